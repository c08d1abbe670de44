#include "ui/help/help-window.h"

#include <glib/gi18n.h>

#include "engine/learn/drill.h"
#include "ui/board/sentence.h"
#include "ui/common/dialog.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/help/topics.h"
#include "ui/steps/step-view.h"

struct _PmHelpWindow {
  AdwWindow parent_instance;
  AdwLeaflet *leaflet;
  GtkListBox *contents;
  AdwWindowTitle *title;
  GtkScrolledWindow *scroller;
  GtkBox *sections;
  GtkWidget *figure;
  PmBoardPicture *picture;
  PmStepView *caption;

  PmRecord *example;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmHelpWindow, pm_help_window, ADW_TYPE_WINDOW)

static void add_label(PmHelpWindow *self, const char *text, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, NULL);
  gtk_widget_add_css_class(label, style);
  gtk_box_append(self->sections, label);
}

static void draw_example(PmHelpWindow *self) {
  if (!self->example)
    return;
  PmScene *scene = pm_board_picture_edit_scene(self->picture);
  pm_scene_init_position(scene, &self->example->puzzle, &self->example->position);
  pm_step_view_add_to_scene(self->caption, scene);
  scene->labelled = true;
}

static void forget_example(PmHelpWindow *self) {
  pm_job_cancel(&self->job);
  g_clear_pointer(&self->example, pm_record_free);
}

static gpointer find_example(gpointer id, const PmLimit *limit, GError **error) {
  PmTechnique technique;
  return pm_technique_from_id(id, &technique, error) ? pm_drill_new_example(technique, limit)
                                                     : NULL;
}

static void on_found(gpointer owner, gpointer id, gpointer result, const GError *error) {
  PmHelpWindow *self = owner;
  const PmDrill *example = result;
  if (!example)
    return;
  g_autoptr(PmShownStep) shown = pm_shown_step_new(example->step);
  self->example = pm_record_copy(example->record);
  gtk_widget_show(self->figure);
  pm_step_view_show(self->caption, shown);
}

static void begin_page(PmHelpWindow *self, const char *title, const char *example) {
  static const PmJobType job = {find_example, on_found, g_free, (GDestroyNotify)pm_drill_unref};
  GtkWidget *old;
  while ((old = gtk_widget_get_first_child(GTK_WIDGET(self->sections))))
    gtk_box_remove(self->sections, old);
  adw_window_title_set_title(self->title, title);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  gtk_widget_hide(self->figure);
  forget_example(self);
  if (example)
    pm_job_start(&self->job, &job, self, g_strdup(example));
}

static void show_topic(PmHelpWindow *self, const PmHelpTopic *topic) {
  begin_page(self, _(topic->title), topic->example);
  for (const PmHelpSection *section = topic->sections; section->heading; section++) {
    add_label(self, _(section->heading), "title-4");
    add_label(self, _(section->text), "paragraph");
  }
}

static void on_selected(PmHelpWindow *self, GtkListBoxRow *row) {
  if (!row || gtk_widget_in_destruction(GTK_WIDGET(self)))
    return;
  int count;
  show_topic(self, &pm_help_topics(&count)[gtk_list_box_row_get_index(row)]);
}

static void go_to_lessons(PmHelpWindow *self) {
  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
  gtk_widget_activate_action(GTK_WIDGET(parent), "win.page", "s", "learn");
  gtk_window_close(GTK_WINDOW(self));
}

static void go_to_page(PmHelpWindow *self) {
  adw_leaflet_navigate(self->leaflet, ADW_NAVIGATION_DIRECTION_FORWARD);
}

static void go_to_contents(PmHelpWindow *self) {
  adw_leaflet_navigate(self->leaflet, ADW_NAVIGATION_DIRECTION_BACK);
}

static GtkWidget *new_line(const char *text) {
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                      PANGO_ELLIPSIZE_END, NULL);
}

static void list_contents(PmHelpWindow *self) {
  int count;
  const PmHelpTopic *topics = pm_help_topics(&count);
  for (int i = 0; i < count; i++)
    gtk_list_box_append(self->contents, new_line(_(topics[i].title)));
  gtk_list_box_select_row(self->contents, gtk_list_box_get_row_at_index(self->contents, 0));
}

void pm_help_present(GtkWindow *parent) {
  GtkWindow *window = NULL;
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; !window && i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWindow) each = g_list_model_get_item(windows, i);
    window = PM_IS_HELP_WINDOW(each) ? each : NULL;
  }
  pm_dialog_present(window ? window
                           : g_object_new(PM_TYPE_HELP_WINDOW, "transient-for", parent, NULL));
}

static void dispose(GObject *object) {
  forget_example(PM_HELP_WINDOW(object));
  G_OBJECT_CLASS(pm_help_window_parent_class)->dispose(object);
}

static void pm_help_window_class_init(PmHelpWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure(PM_TYPE_BOARD_PICTURE);
  g_type_ensure(PM_TYPE_STEP_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "help/help-window.ui");
  gtk_widget_class_bind_template_child(widget_class, PmHelpWindow, leaflet);
  gtk_widget_class_bind_template_child(widget_class, PmHelpWindow, contents);
  gtk_widget_class_bind_template_child(widget_class, PmHelpWindow, title);
  gtk_widget_class_bind_template_child(widget_class, PmHelpWindow, scroller);
  gtk_widget_class_bind_template_child(widget_class, PmHelpWindow, sections);
  gtk_widget_class_bind_template_child(widget_class, PmHelpWindow, figure);
  gtk_widget_class_bind_template_child(widget_class, PmHelpWindow, picture);
  gtk_widget_class_bind_template_child(widget_class, PmHelpWindow, caption);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
  gtk_widget_class_bind_template_callback(widget_class, go_to_page);
  gtk_widget_class_bind_template_callback(widget_class, go_to_lessons);
  gtk_widget_class_bind_template_callback(widget_class, go_to_contents);
  gtk_widget_class_bind_template_callback(widget_class, draw_example);
}

static void pm_help_window_init(PmHelpWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  pm_board_picture_keep_square(self->picture);
  pm_sentences_refer_to(GTK_WIDGET(self), self->picture);
  list_contents(self);
}
