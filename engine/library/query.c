#include "engine/library/query.h"

#include <string.h>

#include "engine/library/collection.h"
#include "engine/library/search-terms.h"

#define UNRANKED G_MAXINT

typedef struct {
  PmEntry *entry;
  const PmEntry *game;
  PmGrade grade;
  bool repeats;
  int rank;
  char *collation_key;
} Match;

static bool has_terms(const char *description, PmTechniqueSet techniques, GStrv terms) {
  g_autoptr(GString) text = g_string_new(description);
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
    if (techniques & PM_TECHNIQUE_BIT(technique))
      g_string_append(g_string_append_c(text, '\n'), pm_technique_name(technique));
  return pm_search_terms_match(terms, text->str);
}

static bool is_shown(const Match *match, PmShowFilter show) {
  switch (show) {
  case PM_SHOW_UNPLAYED:
    return !match->game;
  case PM_SHOW_UNFINISHED:
    return match->game && !pm_entry_is_finished(match->game);
  case PM_SHOW_FINISHED:
    return match->game && pm_entry_is_finished(match->game);
  case PM_SHOW_FLAWED:
    return match->grade.verdict == PM_VERDICT_NONE || match->grade.verdict == PM_VERDICT_MULTIPLE;
  case PM_SHOW_REPEATS:
    return match->repeats;
  default:
    return true;
  }
}

static bool has_level(const PmGrade *grade, guint levels) {
  return !levels || (pm_grade_has_level(grade) && levels & 1U << pm_level_of(grade->rating.er));
}

/* The lowest comes first. */
static int rank_of(const Match *match, PmSort sort, guint index) {
  const PmRecord *record = match->entry->record;
  switch (sort) {
  case PM_SORT_TITLE:
    return 0;
  case PM_SORT_RATING:
    return pm_grade_is_rated(&match->grade) ? match->grade.rating.er : UNRANKED;
  case PM_SORT_EFFORT:
    return match->grade.effort ? match->grade.effort : UNRANKED;
  case PM_SORT_CANDIDATES:
    return record ? pm_count_open_candidates(&record->puzzle) : UNRANKED;
  case PM_SORT_PROGRESS:
    return match->game ? -pm_entry_percent(match->game) : 1;
  default:
    return (int)index;
  }
}

static int compare_matches(gconstpointer one, gconstpointer other, gpointer reversed) {
  const Match *a = one;
  const Match *b = other;
  const int order = a->rank != b->rank ? (a->rank < b->rank ? -1 : 1)
                                       : g_strcmp0(a->collation_key, b->collation_key);
  return *(const bool *)reversed && a->rank != UNRANKED && b->rank != UNRANKED ? -order : order;
}

/* Of the first line that is shown. As for files, so that “Puzzle 9” comes before “Puzzle 10”. */
static char *collation_key_of(const char *description) {
  g_autofree char *title = g_strndup(description, strcspn(description, "\n"));
  g_autofree char *folded = pm_search_fold(title);
  return g_utf8_collate_key_for_filename(folded, -1);
}

GPtrArray *pm_query_run(const PmQuery *query, const GPtrArray *entries,
                        const PmCatalogue *catalogue, PmGrades *grades, const PmLimit *limit) {
  g_auto(GStrv) terms = pm_search_terms_new(query->words ? query->words : "");
  const bool by_title = query->sort == PM_SORT_TITLE;
  g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(Match));
  g_autoptr(GHashTable) seen =
      g_hash_table_new(pm_collection_record_hash, pm_collection_records_equal);
  for (guint i = 0; i < entries->len && !pm_limit_reached(limit); i++) {
    Match match = {entries->pdata[i], pm_catalogue_game_of(catalogue, entries->pdata[i])};
    pm_grades_get(grades, match.entry->key, &match.grade);
    match.repeats = query->show == PM_SHOW_REPEATS && match.entry->record &&
                    !g_hash_table_add(seen, match.entry->record);
    if (!has_level(&match.grade, query->levels) || !is_shown(&match, query->show))
      continue;
    g_autofree char *description =
        *terms || by_title ? query->describe(match.entry, match.game, &match.grade) : NULL;
    if (*terms && !has_terms(description, match.grade.techniques, terms))
      continue;
    match.rank = rank_of(&match, query->sort, i);
    if (by_title)
      match.collation_key = collation_key_of(description);
    g_array_append_val(matches, match);
  }
  bool reversed = query->reversed;
  g_array_sort_with_data(matches, compare_matches, &reversed);

  GPtrArray *answer = pm_entries_new();
  for (guint i = 0; i < matches->len; i++) {
    g_ptr_array_add(answer, pm_entry_ref(g_array_index(matches, Match, i).entry));
    g_free(g_array_index(matches, Match, i).collation_key);
  }
  return answer;
}

bool pm_query_needs_grades(const PmQuery *query) {
  return (query->words && *query->words) || query->levels || query->show == PM_SHOW_FLAWED ||
         query->sort == PM_SORT_RATING || query->sort == PM_SORT_EFFORT;
}
