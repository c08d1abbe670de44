#include "ui/create/result-card.h"

#include <glib/gi18n.h>

#include "engine/generate/style.h"
#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/shell.h"
#include "ui/library/add-to-collection.h"
#include "ui/library/books.h"
#include "ui/print/print-dialog.h"
#include "ui/render/scene.h"

struct _PmResultCard {
  GtkBox parent_instance;
  GtkLabel *heading;
  GtkWidget *spinner;
  GtkLabel *figures;
  GtkLabel *meanings;
  GtkLabel *origin;
  GtkWidget *command_button;
  PmRatings *ratings;
  PmRecord *record;
  PmAssessment *assessment;
};

G_DEFINE_FINAL_TYPE(PmResultCard, pm_result_card, GTK_TYPE_BOX)

typedef struct {
  GString *line;
  GString *meanings; /* Markup. */
} Figures;

/* Takes the figure. */
static void explain(Figures *figures, char *figure, const char *meaning) {
  g_autofree char *markup = g_markup_printf_escaped(
      "%s<b>%s</b>\n%s", figures->meanings->len ? "\n\n" : "", figure, meaning);
  g_string_append(figures->meanings, markup);
  g_free(figure);
}

static void add_figure(Figures *figures, char *figure, const char *meaning) {
  pm_label_add_part(figures->line, figure);
  explain(figures, figure, meaning);
}

static void show_figures(PmResultCard *self) {
  const PmPuzzle *puzzle = &self->record->puzzle;
  const PmGrid open = pm_position_open_candidates(&(PmPosition){0}, puzzle);
  const int givens = pm_values_count(&puzzle->givens), count = pm_grid_count(&open);
  const int n_clues = pm_cells_count(pm_clue_cells(&puzzle->offered));
  const int effort = pm_assessment_get_effort(self->assessment);
  const PmRating *rating = pm_assessment_get_rating(self->assessment);
  const PmDepth *depth = pm_assessment_get_depth(self->assessment);
  g_autoptr(GString) line = g_string_new(NULL);
  g_autoptr(GString) meanings = g_string_new(NULL);
  Figures figures = {line, meanings};
  if (rating) {
    pm_label_add_part(line, pm_assessment_describe(self->assessment));
    explain(&figures, pm_label_rating(rating),
            _("The level, and the rating of the hardest step: from 1.0 for the plainest single to "
              "over 9 for long forcing chains."));
  }
  if (depth)
    add_figure(&figures, pm_label_depth(*depth), pm_label_depth_meaning());
  if (effort)
    add_figure(&figures, g_strdup_printf(_("Effort %d"), effort),
               _("All the steps added up. A step counts double for each point of its rating."));
  if (givens)
    add_figure(&figures, g_strdup_printf(ngettext("%d given", "%d givens", givens), givens),
               _("Digits that are placed from the start."));
  if (pm_puzzle_has_clue_cells(puzzle))
    add_figure(&figures,
               g_strdup_printf(ngettext("%d clue cell", "%d clue cells", n_clues), n_clues),
               _("Cells that offer only some digits. The others are open to all nine."));
  add_figure(&figures, g_strdup_printf(ngettext("%d candidate", "%d candidates", count), count),
             _("The digits that the cells offer at the start, out of 729."));
  if (!givens)
    add_figure(
        &figures,
        g_strdup_printf(_("Minimum size %d"), pm_rules_min_size(pm_puzzle_rules(puzzle), &open)),
        _("The fewest candidates in a cell, or places for a digit in a row, column or box. From 2 "
          "up, no digit can be placed at once."));
  if (!pm_variants_are_standard(puzzle->variants))
    pm_label_take_part(line, pm_variants_describe(puzzle->variants));
  if (self->record->origin.method)
    explain(&figures, g_strdup(_("Seed")),
            _("The same seed, number and options always give the same puzzle"));
  gtk_label_set_text(self->figures, line->str);
  gtk_label_set_markup(self->meanings, meanings->str);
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
  pm_let_keep_booklet(pm_print_dialog_present(self, records));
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
  gtk_widget_class_bind_template_child(widget_class, PmResultCard, meanings);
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
