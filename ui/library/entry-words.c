#include "ui/library/entry-words.h"

#include <glib/gi18n.h>

#include "ui/common/labels.h"
#include "ui/render/grade-words.h"

char *pm_label_puzzles(guint count) {
  return g_strdup_printf(ngettext("%'u puzzle", "%'u puzzles", count), count);
}

char *pm_label_hints(int count) {
  return count ? g_strdup_printf(ngettext("%d hint", "%d hints", count), count)
               : g_strdup(_("No hints"));
}

char *pm_label_day(gint64 unix_time) {
  g_autoptr(GDateTime) then = g_date_time_new_from_unix_local(unix_time);
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  if (!then)
    return g_strdup("");
  if (g_date_time_get_year(then) != g_date_time_get_year(now))
    /* xgettext:no-c-format Translators: a date, as for g_date_time_format() */
    return g_date_time_format(then, _("%-d %b %Y"));
  const int days = g_date_time_get_day_of_year(now) - g_date_time_get_day_of_year(then);
  if (days == 0 || days == 1)
    return g_strdup(days ? _("Yesterday") : _("Today"));
  /* xgettext:no-c-format Translators: a date of this year, as for g_date_time_format() */
  return g_date_time_format(then, _("%-d %b"));
}

char *pm_entry_heading(const PmEntry *entry) {
  const char *title = pm_entry_title(entry);
  if (title && *title)
    return g_strdelimit(g_strdup(title), "\t\r\n", ' ');
  if (entry->number)
    return g_strdup_printf(_("Puzzle %u"), entry->number);
  if (!entry->record)
    return g_strdup(_("Collection"));
  return g_strdup(pm_puzzle_is_classic(&entry->record->puzzle) ? _("Classic Puzzle")
                                                               : _("Pencilmark Puzzle"));
}

static char *label_grade(const PmEntry *entry, PmGrades *grades) {
  PmGrade grade;
  pm_grades_get(grades, entry->key, &grade);
  const bool waiting = !pm_grade_is_rated(&grade) &&
                       pm_grade_can_improve(&grade, PM_GRADE_RATING, PM_PATIENCE_BRIEF);
  return waiting ? g_strdup(_("Rating…")) : pm_label_grade(&grade);
}

static char *label_size(const PmPuzzle *puzzle) {
  if (pm_puzzle_is_classic(puzzle)) {
    const int givens = pm_values_count(&puzzle->givens);
    return g_strdup_printf(ngettext("%d given", "%d givens", givens), givens);
  }
  const int count = pm_count_open_candidates(puzzle);
  return g_strdup_printf(ngettext("%d candidate", "%d candidates", count), count);
}

char *pm_entry_facts(const PmEntry *entry, PmGrades *grades) {
  if (!entry->record)
    return pm_label_puzzles(entry->count);
  const PmPuzzle *puzzle = &entry->record->puzzle;
  GString *line = g_string_new(NULL);
  pm_label_take_part(line, label_grade(entry, grades));
  pm_label_take_part(line, label_size(puzzle));
  pm_label_take_part(line, !pm_variants_are_standard(puzzle->variants)
                               ? pm_variants_describe(puzzle->variants)
                               : NULL);
  pm_label_add_part(line, entry->record->author);
  return g_strdelimit(g_string_free(line, FALSE), "\t\r\n", ' ');
}

char *pm_game_entry_standing(const PmEntry *game) {
  const bool finished = pm_entry_is_finished(game);
  g_autofree char *time = pm_label_duration(finished ? game->solved_ms : game->elapsed_ms);
  GString *line = g_string_new(game->stamp ? NULL : _("Not saved"));
  if (!finished) {
    pm_label_take_part(line, g_strdup_printf(_("%d%% filled"), pm_entry_percent(game)));
    pm_label_add_part(line, time);
  } else if (game->revealed) {
    pm_label_add_part(line, _("Solved with help"));
  } else {
    pm_label_take_part(line, g_strdup_printf(_("Solved in %s"), time));
  }
  pm_label_take_part(line, game->hints ? pm_label_hints(game->hints) : NULL);
  pm_label_take_part(line, pm_label_day(game->played_at));
  return g_string_free(line, FALSE);
}
