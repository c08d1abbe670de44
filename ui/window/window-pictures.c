/* The visible page's puzzle on paper, and as an image. */
#include <glib/gi18n.h>

#include "ui/common/files.h"
#include "ui/common/job.h"
#include "ui/common/shell.h"
#include "ui/library/books.h"
#include "ui/play/play-page.h"
#include "ui/print/print-dialog.h"
#include "ui/render/paper/document.h"
#include "ui/window/window-private.h"

typedef struct {
  GPtrArray *entries;
  PmDocumentType type;
} Picture;

/* The page's puzzle, or none. */
static GPtrArray *dup_records(PmWindow *self) {
  GPtrArray *records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  PmRecord *record = pm_page_dup_record(pm_window_get_page(self));
  if (record)
    g_ptr_array_add(records, record);
  return records;
}

static const PmAnnotations *get_annotations(PmWindow *self) {
  const PmGame *game = pm_session_get_game(self->session);
  return game && PM_IS_PLAY_PAGE(pm_window_get_page(self)) ? pm_game_state(game)->annotations
                                                           : NULL;
}

static void print(GSimpleAction *action, GVariant *unused, gpointer self) {
  if (pm_page_print(pm_window_get_page(self)))
    return;
  g_autoptr(GPtrArray) records = dup_records(self);
  pm_let_keep_booklet(pm_print_dialog_present_annotated(self, records, get_annotations(self)));
}

/* In the light palette whatever the theme, as it is bound for a document or a message. */
static gpointer draw(gpointer input, const PmLimit *limit, GError **error) {
  const Picture *picture = input;
  PmScene scene;
  const PmPrintEntry *entry = picture->entries->pdata[0];
  const PmPrintOptions options = {.pencilled = pm_print_entry_is_classic(entry)};
  pm_print_entry_compose(entry, &options, &scene);
  return pm_document_write_image(&scene, PM_PALETTE_LIGHT, picture->type, error);
}

static void free_picture(gpointer picture) {
  g_ptr_array_unref(((Picture *)picture)->entries);
  g_free(picture);
}

static void start_drawing(PmWindow *self, const PmJobType *job, PmDocumentType type) {
  g_autoptr(GPtrArray) records = dup_records(self);
  if (records->len == 0)
    return;
  const Picture picture = {pm_print_entries_new(records, get_annotations(self)), type};
  pm_job_start(&self->picturing, job, self, g_memdup2(&picture, sizeof picture));
}

static void copy_drawn(gpointer self, gpointer picture, gpointer png, const GError *error) {
  if (png) {
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(self), content);
  }
  pm_shell_say(self, "%s", png ? _("Copied") : error->message);
}

static void export_drawn(gpointer self, gpointer input, gpointer bytes, const GError *error) {
  const Picture *picture = input;
  const PmPrintEntry *entry = picture->entries->pdata[0];
  g_autofree char *name =
      pm_suggest_file_name(entry->record->title, pm_document_extension(picture->type));
  if (bytes)
    pm_save_bytes_as(self, _("Export an Image"), name, bytes, NULL);
  else
    pm_shell_say(self, "%s", error->message);
}

static void copy_image(GSimpleAction *action, GVariant *unused, gpointer self) {
  static const PmJobType job = {draw, copy_drawn, free_picture, (GDestroyNotify)g_bytes_unref};
  start_drawing(self, &job, PM_DOCUMENT_PNG);
}

static void export_image(GSimpleAction *action, GVariant *extension, gpointer self) {
  static const PmJobType job = {draw, export_drawn, free_picture, (GDestroyNotify)g_bytes_unref};
  const bool svg = g_str_equal(g_variant_get_string(extension, NULL), "svg");
  start_drawing(self, &job, svg ? PM_DOCUMENT_SVG : PM_DOCUMENT_PNG);
}

void pm_window_add_picture_actions(PmWindow *self) {
  static const GActionEntry entries[] = {
      {"print", print},
      {"copy-image", copy_image},
      {"export-image", export_image, "s"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
