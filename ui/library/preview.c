#include "ui/library/preview.h"

#include <glib/gi18n.h>

#include "engine/library/bin.h"
#include "engine/library/collection-store.h"
#include "ui/board/board-picture.h"
#include "ui/common/assessment.h"
#include "ui/common/board-layout.h"
#include "ui/common/job.h"
#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/library/entry-list.h"
#include "ui/library/entry-words.h"
#include "ui/library/library.h"
#include "ui/steps/solving-path.h"

struct _PmPreview {
  GtkBox parent_instance;
  GtkWidget *back, *menu_button, *commands, *bin_commands, *layout;
  GtkButton *play_button;
  GtkLabel *heading, *level, *techniques, *facts, *origin;
  PmEntryList *contents;
  PmBoardPicture *picture;
  PmSolvingPath *path;

  PmLibrary *library;
  PmRatings *ratings;
  PmEntry *entry;
  PmAssessment *assessment;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE(PmPreview, pm_preview, GTK_TYPE_BOX)

static void draw(PmPreview *self) {
  const PmRecord *record = self->entry ? self->entry->record : NULL;
  PmScene *scene = pm_board_picture_edit_scene(self->picture);
  if (!record || pm_solving_path_compose(self->path, scene))
    return;
  pm_scene_init_position(scene, &record->puzzle, &record->position);
  scene->large_candidates = true;
  if (pm_puzzle_is_classic(&record->puzzle) && pm_values_count(&record->puzzle.givens))
    scene->candidates = (PmGrid){0};
}

/* Takes the text. A label without any is hidden. */
static void fill(GtkLabel *label, char *text) {
  gtk_label_set_text(label, text);
  gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
  g_free(text);
}

static void show_words(PmPreview *self) {
  const PmEntry *entry = self->entry;
  const PmEntry *game = pm_catalogue_game_of(pm_library_get_catalogue(self->library), entry);
  PmGrade grade;
  pm_grades_get(pm_library_get_grades(self->library), entry->key, &grade);
  GString *level = g_string_new(NULL);
  pm_label_take_part(level, pm_entry_level(entry, &grade));
  pm_label_take_part(level, pm_grade_has_depth(&grade) ? pm_label_depth(grade.depth) : NULL);
  pm_label_take_part(level, grade.effort ? g_strdup_printf(_("Effort %d"), grade.effort) : NULL);
  fill(self->heading, pm_entry_heading(entry));
  fill(self->level, g_string_free(level, FALSE));
  fill(self->techniques, pm_label_techniques(grade.techniques, PM_N_TECHNIQUES));
  fill(self->facts, pm_entry_details(entry, game, &(PmGrade){0}));
  fill(self->origin, entry->record && entry->record->origin.method
                         ? pm_label_origin(&entry->record->origin)
                         : NULL);
  gtk_button_set_label(self->play_button,
                       game && !pm_entry_is_finished(game) ? _("C_ontinue") : _("_Play"));
}

static void on_assessed(PmPreview *self) {
  if (pm_assessment_get_outcome(self->assessment)->verdict == PM_VERDICT_UNIQUE)
    pm_solving_path_show(self->path, &self->entry->record->puzzle);
}

static gpointer load_deleted(gpointer id, const PmLimit *limit, GError **error) {
  g_autofree char *root = pm_store_default_root();
  g_autofree char *bin = pm_bin_root(root);
  g_autoptr(PmCollection) collection = pm_collections_load(bin, id, error);
  return collection ? g_ptr_array_ref(collection->puzzles) : pm_entries_new();
}

static void on_loaded(gpointer self, gpointer id, gpointer puzzles, const GError *error) {
  pm_entry_list_set_entries(PM_PREVIEW(self)->contents, puzzles);
}

static void on_contents_scrolled(PmPreview *self) {
  g_autoptr(GPtrArray) in_view = pm_entry_list_dup_in_view(self->contents);
  if (in_view->len)
    pm_ratings_set_list(self->ratings, PM_RATE_IN_VIEW, in_view);
}

static void restart_work(PmPreview *self) {
  static const PmJobType job = {load_deleted, on_loaded, g_free, (GDestroyNotify)g_ptr_array_unref};
  g_autoptr(GPtrArray) none = pm_entries_new();
  pm_job_cancel(&self->loading);
  pm_entry_list_set_entries(self->contents, none);
  pm_assessment_stop(self->assessment);
  pm_solving_path_show(self->path, NULL);
  draw(self);
  if (!self->entry || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  if (self->entry->record)
    pm_assessment_start(self->assessment, &self->entry->record->puzzle, PM_PATIENCE_LONG);
  else
    pm_job_start(&self->loading, &job, self, g_strdup(self->entry->id.text));
}

void pm_preview_show(PmPreview *self, PmEntry *entry, bool in_bin) {
  g_autoptr(PmEntry) before = self->entry;
  self->entry = entry ? pm_entry_ref(entry) : NULL;
  const bool same_puzzle = entry && before && entry->record && entry->key == before->key;
  if (entry != before && same_puzzle)
    draw(self);
  else if (entry != before)
    restart_work(self);
  if (!entry)
    return;
  gtk_widget_set_visible(self->commands, !in_bin);
  gtk_widget_set_visible(self->menu_button, !in_bin);
  gtk_widget_set_visible(self->bin_commands, in_bin);
  gtk_widget_set_visible(self->layout, entry->record != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->contents), !entry->record);
  pm_entry_list_set_entries(self->contents, pm_entry_list_get_entries(self->contents));
  show_words(self);
}

void pm_preview_set_has_back_button(PmPreview *self, bool has_one) {
  gtk_widget_set_visible(self->back, has_one);
}

static gboolean grab_focus(GtkWidget *widget) {
  PmPreview *self = PM_PREVIEW(widget);
  return gtk_widget_grab_focus(gtk_widget_get_visible(self->commands)
                                   ? GTK_WIDGET(self->play_button)
                                   : gtk_widget_get_first_child(self->bin_commands));
}

static void bind_models(PmPreview *self) {
  g_object_set(self->assessment, "ratings", self->ratings, NULL);
  pm_pass_models(self, self->contents);
  pm_connect(self->contents, "scrolled", on_contents_scrolled, self);
  g_signal_connect_after(self, "map", G_CALLBACK(restart_work), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(restart_work), NULL);
}

static void dispose(GObject *object) {
  PmPreview *self = PM_PREVIEW(object);
  pm_job_cancel(&self->loading);
  g_clear_object(&self->assessment);
  g_clear_pointer(&self->entry, pm_entry_unref);
  G_OBJECT_CLASS(pm_preview_parent_class)->dispose(object);
}

#define BIND(child) gtk_widget_class_bind_template_child(widget_class, PmPreview, child)

static void pm_preview_class_init(PmPreviewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  pm_class_take_models(klass, bind_models, PM_MODEL(PmPreview, library, PM_TYPE_LIBRARY),
                       PM_MODEL(PmPreview, ratings, PM_TYPE_RATINGS));
  g_type_ensure(PM_TYPE_BOARD_LAYOUT);
  g_type_ensure(PM_TYPE_BOARD_PICTURE);
  g_type_ensure(PM_TYPE_ENTRY_LIST);
  g_type_ensure(PM_TYPE_SOLVING_PATH);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "library/preview.ui");
  BIND(back);
  BIND(menu_button);
  BIND(commands);
  BIND(bin_commands);
  BIND(layout);
  BIND(play_button);
  BIND(heading);
  BIND(level);
  BIND(techniques);
  BIND(facts);
  BIND(origin);
  BIND(contents);
  BIND(picture);
  BIND(path);
}

static void pm_preview_init(PmPreview *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Preview"), -1);
  self->assessment = pm_assessment_new(NULL, PM_PRIORITY_SHOWN);
  pm_solving_path_begin_unsolved(self->path);
  pm_connect(self->assessment, "changed", on_assessed, self);
  pm_connect(self->path, "changed", draw, self);
}
