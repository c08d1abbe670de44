#include "ui/library/entry-words.h"

#include <glib/gi18n.h>

#include "engine/generate/style.h"
#include "ui/common/labels.h"
#include "ui/render/grade-words.h"
#include "ui/render/scene.h"

enum {
  TECHNIQUES_IN_A_ROW = 2
};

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

char *pm_label_techniques(PmTechniqueSet techniques, int most) {
  GString *names = g_string_new(NULL);
  for (; techniques && most > 0; most--) {
    PmTechnique hardest = PM_N_TECHNIQUES;
    for (PmTechnique each = 0; each < PM_N_TECHNIQUES; each++)
      if (techniques & PM_TECHNIQUE_BIT(each) &&
          (hardest == PM_N_TECHNIQUES ||
           pm_technique_lowest_rating(each) > pm_technique_lowest_rating(hardest)))
        hardest = each;
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", pm_technique_name(hardest));
    techniques &= ~PM_TECHNIQUE_BIT(hardest);
  }
  return g_string_free(names, FALSE);
}

/* Three consonants from the puzzle's fingerprint: they spell no word, and are no number. */
static char *code_of(guint64 key) {
  static const char letters[] = "BCDFGHJKLMNPQRSTVWXZ";
  const guint64 base = sizeof letters - 1;
  return g_strdup_printf("%c%c%c", letters[key % base], letters[key / base % base],
                         letters[key / base / base % base]);
}

char *pm_entry_heading(const PmEntry *entry) {
  const char *title = pm_entry_title(entry);
  if (title && *title)
    return g_strdelimit(g_strdup(title), "\t\r\n", ' ');
  if (entry->place)
    return g_strdup_printf(_("Puzzle %u"), entry->place);
  if (!entry->record)
    return g_strdup(_("Collection"));
  g_autofree char *code = code_of(entry->key);
  /* Translators: %s is a code of three letters */
  return g_strdup_printf(pm_puzzle_is_classic(&entry->record->puzzle)       ? _("Classic %s")
                         : pm_puzzle_has_clue_cells(&entry->record->puzzle) ? _("Clue Cells %s")
                                                                            : _("Pencilmarks %s"),
                         code);
}

char *pm_entry_level(const PmEntry *entry, const PmGrade *grade) {
  if (!entry->record)
    return pm_label_puzzles(entry->count);
  const bool waiting =
      !pm_grade_is_rated(grade) && pm_grade_can_improve(grade, PM_GRADE_RATING, PM_PATIENCE_BRIEF);
  return waiting ? g_strdup(_("Rating…")) : pm_label_grade(grade);
}

static char *label_size(const PmPuzzle *puzzle) {
  if (pm_puzzle_is_classic(puzzle)) {
    const int givens = pm_values_count(&puzzle->givens);
    return g_strdup_printf(ngettext("%d given", "%d givens", givens), givens);
  }
  if (pm_puzzle_has_clue_cells(puzzle)) {
    const int clues = pm_cells_count(pm_clue_cells(&puzzle->offered));
    return g_strdup_printf(ngettext("%d clue cell", "%d clue cells", clues), clues);
  }
  const int count = pm_count_open_candidates(puzzle);
  return g_strdup_printf(ngettext("%d candidate", "%d candidates", count), count);
}

char *pm_entry_facts(const PmEntry *entry) {
  if (!entry->record)
    return g_strdup(_("Collection"));
  const PmPuzzle *puzzle = &entry->record->puzzle;
  GString *line = g_string_new(NULL);
  pm_label_take_part(line, label_size(puzzle));
  pm_label_take_part(line, !pm_variants_are_standard(puzzle->variants)
                               ? pm_variants_describe(puzzle->variants)
                               : NULL);
  pm_label_add_part(line, entry->record->author);
  return g_strdelimit(g_string_free(line, FALSE), "\t\r\n", ' ');
}

char *pm_entry_details(const PmEntry *entry, const PmEntry *game, const PmGrade *grade) {
  GString *line = g_string_new(NULL);
  if (entry->record && entry->name)
    /* Translators: the collection from which a puzzle was deleted */
    pm_label_take_part(line, g_strdup_printf(_("From “%s”"), entry->name));
  else if (game)
    pm_label_take_part(line, pm_game_entry_standing(game));
  pm_label_take_part(line, pm_label_techniques(grade->techniques, TECHNIQUES_IN_A_ROW));
  pm_label_take_part(line, pm_entry_facts(entry));
  return g_strdelimit(g_string_free(line, FALSE), "\t\r\n", ' ');
}

char *pm_entry_describe(const PmEntry *entry, const PmEntry *game, const PmGrade *grade) {
  g_autofree char *heading = pm_entry_heading(entry);
  g_autofree char *level = pm_entry_level(entry, grade);
  g_autofree char *details = pm_entry_details(entry, game, grade);
  g_autofree char *place = entry->place ? g_strdup_printf(_("Puzzle %u"), entry->place) : NULL;
  return g_strjoin("\n", heading, level, details, place, NULL);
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
