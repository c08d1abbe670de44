#include "ui/create/result-card.h"

#include <glib/gi18n.h>

#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/shell.h"
#include "ui/library/add-to-collection.h"
#include "ui/print/print-dialog.h"

struct _PmResultCard {
  GtkBox parent_instance;
  GtkLabel *heading;
  GtkWidget *spinner;
  GtkLabel *figures;
  GtkLabel *origin;
  GtkWidget *command_button;
  PmRatings *ratings;
  PmRecord *record;
  PmAssessment *assessment;
};

G_DEFINE_FINAL_TYPE(PmResultCard, pm_result_card, GTK_TYPE_BOX)

static void show_figures(PmResultCard *self) {
  const PmPuzzle *puzzle = &self->record->puzzle;
  const PmGrid open = pm_position_open_candidates(&(PmPosition){0}, puzzle);
  const int givens = pm_values_count(&puzzle->givens), count = pm_grid_count(&open);
  const int effort = pm_assessment_get_effort(self->assessment);
  g_autoptr(GString) line = g_string_new(NULL);
  if (pm_assessment_get_rating(self->assessment))
    pm_label_take_part(line, g_strdup(pm_assessment_describe(self->assessment)));
  if (effort)
    pm_label_take_part(line, g_strdup_printf(_("Effort %d"), effort));
  if (givens)
    pm_label_take_part(line, g_strdup_printf(ngettext("%d given", "%d givens", givens), givens));
  pm_label_take_part(line,
                     g_strdup_printf(ngettext("%d candidate", "%d candidates", count), count));
  if (!givens)
    pm_label_take_part(line, g_strdup_printf(_("Minimum size %d"),
                                             pm_rules_min_size(pm_puzzle_rules(puzzle), &open)));
  if (!pm_variants_are_standard(puzzle->variants))
    pm_label_take_part(line, pm_variants_describe(puzzle->variants));
  gtk_label_set_text(self->figures, line->str);
}

static void update(PmResultCard *self) {
  const PmRating *rating = pm_assessment_get_rating(self->assessment);
  g_autofree char *level = rating ? pm_label_rating(rating) : NULL;
  gtk_label_set_text(self->heading, level ? level : pm_assessment_describe(self->assessment));
  gtk_widget_set_visible(self->spinner, pm_assessment_is_busy(self->assessment));
  show_figures(self);
}

void pm_result_card_show(PmResultCard *self, const PmRecord *record) {
  g_clear_pointer(&self->record, pm_record_free);
  gtk_widget_set_visible(GTK_WIDGET(self), record != NULL);
  if (!record) {
    pm_assessment_stop(self->assessment);
    return;
  }
  self->record = pm_record_copy(record);
  g_autofree char *origin = record->origin.method ? pm_label_origin(&record->origin) : NULL;
  gtk_label_set_text(self->origin, origin ? origin : "");
  gtk_widget_set_visible(GTK_WIDGET(self->origin), origin != NULL);
  g_autofree char *command = pm_label_command(&record->origin);
  gtk_widget_set_visible(self->command_button, command != NULL);
  pm_assessment_start(self->assessment, &record->puzzle, PM_PATIENCE_LONG);
}

PmRecord *pm_result_card_dup_record(PmResultCard *self) {
  if (!self->record)
    return NULL;
  PmRecord *record = pm_record_copy(self->record);
  const PmRating *rating = pm_assessment_get_rating(self->assessment);
  if (rating && (rating->kind == PM_RATING_EXACT || !record->rating)) {
    g_free(record->rating);
    record->rating = pm_rating_to_string(rating);
  }
  return record;
}

PmAssessment *pm_result_card_get_assessment(PmResultCard *self) {
  return self->assessment;
}

static GPtrArray *list_record(PmResultCard *self) {
  GPtrArray *records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  g_ptr_array_add(records, pm_result_card_dup_record(self));
  return records;
}

static void play(PmResultCard *self) {
  g_autoptr(PmRecord) record = pm_result_card_dup_record(self);
  pm_shell_play(self, record);
}

static void print(PmResultCard *self) {
  g_autoptr(GPtrArray) records = list_record(self);
  pm_print_dialog_present(self, records);
}

static void add_to_library(PmResultCard *self) {
  g_autoptr(GPtrArray) records = list_record(self);
  pm_add_to_collection(self, _("My Puzzles"), records);
}

static void copy_command(PmResultCard *self) {
  g_autofree char *command = pm_label_command(&self->record->origin);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), command);
  pm_shell_say(self, _("Copied the command that makes this puzzle"));
}

static void bind_models(PmResultCard *self) {
  g_object_set(self->assessment, "ratings", self->ratings, NULL);
}

static void dispose(GObject *object) {
  PmResultCard *self = PM_RESULT_CARD(object);
  g_clear_object(&self->assessment);
  g_clear_pointer(&self->record, pm_record_free);
  G_OBJECT_CLASS(pm_result_card_parent_class)->dispose(object);
}

static void pm_result_card_class_init(PmResultCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_class_take_models(klass, bind_models, PM_MODEL(PmResultCard, ratings, PM_TYPE_RATINGS));
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/result-card.ui");
  gtk_widget_class_bind_template_child(widget_class, PmResultCard, heading);
  gtk_widget_class_bind_template_child(widget_class, PmResultCard, spinner);
  gtk_widget_class_bind_template_child(widget_class, PmResultCard, figures);
  gtk_widget_class_bind_template_child(widget_class, PmResultCard, origin);
  gtk_widget_class_bind_template_child(widget_class, PmResultCard, command_button);
  gtk_widget_class_bind_template_callback(widget_class, copy_command);
  gtk_widget_class_bind_template_callback(widget_class, play);
  gtk_widget_class_bind_template_callback(widget_class, print);
  gtk_widget_class_bind_template_callback(widget_class, add_to_library);
}

static void pm_result_card_init(PmResultCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->assessment = pm_assessment_new(NULL, PM_PRIORITY_SHOWN);
  pm_connect(self->assessment, "changed", update, self);
}
