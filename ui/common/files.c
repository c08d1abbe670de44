#include "ui/common/files.h"

#include <glib/gi18n.h>

#include "engine/store/write.h"
#include "ui/common/job.h"
#include "ui/common/shell.h"

enum {
  LONGEST_NAME = 50
};

typedef struct {
  GtkWidget *widget;
  PmFileChosen chosen;
  gpointer data;
  GDestroyNotify free_data;
} Choice;

static void on_response(GtkNativeDialog *dialog, int response, gpointer data) {
  g_autofree Choice *choice = data;
  g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog));
  if (response == GTK_RESPONSE_ACCEPT && file && pm_shell_of(choice->widget))
    choice->chosen(choice->widget, file, choice->data);
  if (choice->free_data)
    choice->free_data(choice->data);
  g_object_unref(choice->widget);
  g_object_unref(dialog);
}

void pm_choose_file(gpointer widget, const char *title, const char *suggested_name,
                    PmFileChosen chosen, gpointer data, GDestroyNotify free_data) {
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, GTK_WINDOW(gtk_widget_get_root(widget)),
      suggested_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  if (suggested_name)
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), suggested_name);

  Choice *choice = g_new(Choice, 1);
  *choice = (Choice){g_object_ref(widget), chosen, data, free_data};
  g_signal_connect(dialog, "response", G_CALLBACK(on_response), choice);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

typedef struct {
  GtkWidget *widget;
  GFile *file;
  GBytes *bytes;
  char *remark;
  GCancellable *job; /* Never cancelled: a write is finished even if the window closes. */
} Writing;

static void clear_writing(gpointer data) {
  Writing *writing = data;
  g_object_unref(writing->widget);
  g_clear_object(&writing->file);
  g_bytes_unref(writing->bytes);
  g_free(writing->remark);
}

static void release_writing(gpointer writing) {
  g_rc_box_release_full(writing, clear_writing);
}

bool pm_file_write(GFile *file, GBytes *bytes, GError **error) {
  gsize length = 0;
  const char *contents = g_bytes_get_data(bytes, &length);
  g_autofree char *path = g_file_get_path(file);
  /* GIO's replace can leave a file cut short when the disk fills, so it is for remote files only.
   */
  return path ? pm_write_file(path, bytes, error)
              : g_file_replace_contents(file, contents, length, NULL, FALSE, G_FILE_CREATE_NONE,
                                        NULL, NULL, error);
}

char *pm_file_describe_writing(GFile *file, const GError *error) {
  g_autofree char *name = pm_file_display_name(file);
  return error ? g_strdup_printf(_("Could not save “%1$s”. %2$s"), name, error->message)
               : g_strdup_printf(_("Saved “%s”"), name);
}

static gpointer write_file(gpointer input, const PmLimit *limit, GError **error) {
  const Writing *writing = input;
  pm_file_write(writing->file, writing->bytes, error);
  return NULL;
}

static void on_written(gpointer widget, gpointer input, gpointer result, const GError *error) {
  const Writing *writing = input;
  g_autofree char *name = pm_file_display_name(writing->file);
  g_autofree char *outcome = pm_file_describe_writing(writing->file, error);
  if (!error && writing->remark)
    pm_shell_say(widget, _("Saved “%1$s”. %2$s"), name, writing->remark);
  else
    pm_shell_say(widget, "%s", outcome);
}

static void on_target_chosen(GtkWidget *widget, GFile *file, gpointer data) {
  static const PmJobType job = {write_file, on_written, release_writing};
  Writing *writing = g_rc_box_acquire(data);
  writing->file = g_object_ref(file);
  pm_job_start(&writing->job, &job, widget, writing);
}

void pm_save_bytes_as(gpointer widget, const char *title, const char *suggested_name, GBytes *bytes,
                      const char *remark) {
  Writing *writing = g_rc_box_new(Writing);
  *writing = (Writing){g_object_ref(widget), NULL, g_bytes_ref(bytes), g_strdup(remark)};
  pm_choose_file(widget, title, suggested_name, on_target_chosen, writing, release_writing);
}

char *pm_suggest_file_name(const char *title, const char *extension) {
  const char *whole = title && *title ? title : C_("file name", "Puzzle");
  g_autofree char *stem = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), LONGEST_NAME));
  return g_strconcat(g_strdelimit(stem, "/\\:.\t\n", '-'), ".", extension, NULL);
}

char *pm_file_display_name(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  return g_filename_display_name(name ? name : "");
}
