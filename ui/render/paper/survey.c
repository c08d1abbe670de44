#include "ui/render/paper/survey.h"

#include <glib/gi18n-lib.h>

PmSurvey pm_survey_entries(const GPtrArray *entries, guint first, guint end,
                           const PmPrintOptions *options) {
  PmSurvey survey = {end - first, .common_rules = ~0U, .all_unique = true, .all_rated = true,
                     .easiest = PM_LEVEL_EXTREME};
  for (guint i = first; i < end; i++) {
    const PmPrintEntry *entry = entries->pdata[i];
    const PmRuleSet rules = pm_variants_rule_set(entry->record->puzzle.variants);
    const PmLevel level = pm_level_of(entry->grade.rating.er);
    const bool classic = pm_print_entry_is_classic(entry);
    survey.rules |= rules;
    survey.common_rules &= rules;
    survey.pencilmark |= !classic;
    survey.clue_cells |= !options->pencilled && pm_puzzle_has_clue_cells(&entry->record->puzzle);
    survey.classic |= classic;
    survey.layouts |= pm_print_entry_shows_layout(entry, options);
    survey.all_unique &= entry->grade.verdict == PM_VERDICT_UNIQUE;
    survey.all_rated &= pm_grade_has_level(&entry->grade);
    survey.easiest = MIN(survey.easiest, level);
    survey.hardest = MAX(survey.hardest, level);
  }
  return survey;
}

char *pm_survey_describe(const PmSurvey *survey) {
  g_autofree char *puzzles = g_strdup_printf(
      g_dngettext(GETTEXT_PACKAGE, "%u puzzle", "%u puzzles", survey->count), survey->count);
  if (!survey->all_rated)
    return g_steal_pointer(&puzzles);
  /* Translators: two levels, as in “Easy to Hard” */
  g_autofree char *range = g_strdup_printf(_("%1$s to %2$s"), pm_level_name(survey->easiest),
                                           pm_level_name(survey->hardest));
  return g_strjoin(" · ", puzzles,
                   survey->easiest == survey->hardest ? pm_level_name(survey->easiest) : range,
                   NULL);
}
