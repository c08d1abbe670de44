#include "engine/library/query.h"

#include <string.h>

typedef struct {
  PmEntry *entry;
  const PmEntry *game;
  PmGrade grade;
  int rank;
  char *collation_key;
} Match;

static void append_line(GString *text, const char *line) {
  g_string_append(text, line ? line : "");
  g_string_append_c(text, '\n');
}

static char *fold(const char *text) {
  if (g_str_is_ascii(text))
    return g_ascii_strdown(text, -1);
  g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
  return g_utf8_casefold(normal ? normal : "", -1);
}

static char *searchable_text(const Match *match) {
  g_autoptr(GString) text = g_string_new(NULL);
  const PmRecord *record = match->entry->record;
  append_line(text, pm_entry_title(match->entry));
  if (record) {
    g_autofree char *rules = !pm_variants_are_standard(record->puzzle.variants)
                                 ? pm_variants_describe(record->puzzle.variants)
                                 : NULL;
    append_line(text, record->author);
    append_line(text, record->rating);
    append_line(text, rules);
  }
  if (pm_grade_has_level(&match->grade))
    append_line(text, pm_level_name(pm_level_of(match->grade.rating.er)));
  return fold(text->str);
}

static bool is_its_number(const PmEntry *entry, const char *word) {
  guint64 number = 0;
  if (!entry->record || !g_ascii_string_to_unsigned(word, 10, 0, G_MAXUINT64, &number, NULL))
    return false;
  return (entry->number && number == entry->number) ||
         (entry->record->origin.method && number == entry->record->origin.seed);
}

static bool has_words(const Match *match, char **words) {
  g_autofree char *text = *words ? searchable_text(match) : NULL;
  for (; *words; words++)
    if (!strstr(text, *words) && !is_its_number(match->entry, *words))
      return false;
  return true;
}

static bool is_shown(const Match *match, PmShow show) {
  switch (show) {
  case PM_SHOW_UNPLAYED:
    return !match->game;
  case PM_SHOW_UNFINISHED:
    return match->game && !pm_entry_is_finished(match->game);
  case PM_SHOW_FINISHED:
    return match->game && pm_entry_is_finished(match->game);
  case PM_SHOW_FLAWED:
    return match->grade.verdict == PM_VERDICT_NONE || match->grade.verdict == PM_VERDICT_MULTIPLE;
  default:
    return true;
  }
}

static bool has_level(const PmGrade *grade, guint levels) {
  return !levels || (pm_grade_has_level(grade) && levels & 1U << pm_level_of(grade->rating.er));
}

/* The lowest comes first. */
static int rank_of(const Match *match, PmSort sort) {
  const bool rated = pm_grade_is_rated(&match->grade);
  switch (sort) {
  case PM_SORT_TITLE:
    return pm_entry_title(match->entry) ? 0 : G_MAXINT;
  case PM_SORT_EASIEST:
    return rated ? match->grade.rating.er : G_MAXINT;
  case PM_SORT_HARDEST:
    return rated ? -match->grade.rating.er : G_MAXINT;
  case PM_SORT_CANDIDATES:
    return match->entry->record ? pm_count_open_candidates(&match->entry->record->puzzle)
                                : G_MAXINT;
  case PM_SORT_PROGRESS:
    return match->game ? -pm_entry_percent(match->game) : G_MAXINT;
  default:
    return 0;
  }
}

static int compare_matches(gconstpointer one, gconstpointer other) {
  const Match *a = one;
  const Match *b = other;
  if (a->rank != b->rank)
    return a->rank < b->rank ? -1 : 1;
  return g_strcmp0(a->collation_key, b->collation_key);
}

/* As for files, so that “Puzzle 9” comes before “Puzzle 10”. */
static char *collation_key_of(const char *title) {
  g_autofree char *folded = title ? fold(title) : NULL;
  return folded ? g_utf8_collate_key_for_filename(folded, -1) : NULL;
}

GPtrArray *pm_query_run(const PmQuery *query, const GPtrArray *entries,
                        const PmCatalogue *catalogue, PmGrades *grades) {
  g_autofree char *folded = fold(query->words ? query->words : "");
  g_auto(GStrv) words = g_strsplit(g_strstrip(folded), " ", -1);
  g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(Match));
  for (guint i = 0; i < entries->len; i++) {
    Match match = {entries->pdata[i], pm_catalogue_game_of(catalogue, entries->pdata[i])};
    pm_grades_get(grades, match.entry->key, &match.grade);
    if (!has_level(&match.grade, query->levels) || !is_shown(&match, query->show) ||
        !has_words(&match, words))
      continue;
    match.rank = rank_of(&match, query->sort);
    if (query->sort == PM_SORT_TITLE)
      match.collation_key = collation_key_of(pm_entry_title(match.entry));
    g_array_append_val(matches, match);
  }
  g_array_sort(matches, compare_matches);

  GPtrArray *answer = pm_entries_new();
  for (guint i = 0; i < matches->len; i++) {
    g_ptr_array_add(answer, pm_entry_ref(g_array_index(matches, Match, i).entry));
    g_free(g_array_index(matches, Match, i).collation_key);
  }
  return answer;
}

bool pm_query_needs_grades(const PmQuery *query) {
  return (query->words && *query->words) || query->levels || query->show == PM_SHOW_FLAWED ||
         query->sort == PM_SORT_EASIEST || query->sort == PM_SORT_HARDEST;
}
