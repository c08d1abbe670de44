#include "engine/library/graded-text.h"

#include "engine/core/csv.h"
#include "engine/formats/writer.h"

const char *pm_verdict_word(PmVerdict verdict) {
  static const char *const words[] = {
      [PM_VERDICT_UNKNOWN] = "unknown",
      [PM_VERDICT_NONE] = "none",
      [PM_VERDICT_UNIQUE] = "unique",
      [PM_VERDICT_MULTIPLE] = "multiple",
  };
  return words[verdict];
}

static const char *certain_level(const PmRating *rating) {
  const PmLevel level = pm_level_of(rating->er);
  return rating->kind == PM_RATING_EXACT || level == PM_LEVEL_EXTREME ? pm_level_id(level) : NULL;
}

void pm_json_set_rating(JsonObject *object, const PmRating *rating) {
  g_autofree char *text = pm_rating_to_string(rating);
  json_object_set_string_member(object, "rating", text);
  json_object_set_string_member(object, "level", certain_level(rating));
}

void pm_json_set_depth(JsonObject *object, PmDepth depth) {
  json_object_set_int_member(object, "depth", depth.levels);
  json_object_set_boolean_member(object, "depth_exact", depth.exact);
}

char *pm_graded_to_csv(const PmRecord *record, const PmGrade *grade) {
  const bool rated = pm_grade_is_rated(grade);
  g_autofree char *puzzle = pm_puzzle_to_line(&record->puzzle);
  g_autofree char *rules = pm_variants_to_string(record->puzzle.variants);
  g_autofree char *rating = rated ? pm_rating_to_string(&grade->rating) : NULL;
  const char *const fields[] = {
      puzzle,
      rules,
      record->title,
      record->author,
      record->rating ? record->rating : rating,
      rated ? certain_level(&grade->rating) : NULL,
      pm_verdict_word(grade->verdict),
  };
  GString *row = g_string_new(NULL);
  pm_csv_append_row(row, fields, G_N_ELEMENTS(fields));
  return g_string_free(g_string_truncate(row, row->len - 1), FALSE);
}

char *pm_graded_to_json(const PmRecord *record, const PmGrade *grade) {
  g_autoptr(JsonObject) object = pm_record_to_json(record);
  json_object_set_string_member(object, "verdict", pm_verdict_word(grade->verdict));
  if (pm_grade_is_rated(grade))
    pm_json_set_rating(object, &grade->rating);
  if (pm_grade_has_depth(grade))
    pm_json_set_depth(object, grade->depth);
  if (grade->effort)
    json_object_set_int_member(object, "effort", grade->effort);
  return pm_json_to_line(object);
}
