#include <glib/gi18n-lib.h>

#include "engine/formats/json.h"
#include "engine/logic/depth.h"
#include "engine/logic/describe.h"
#include "engine/logic/eureka.h"
#include "engine/logic/path.h"
#include "engine/logic/rating.h"
#include "engine/logic/short-path.h"
#include "engine/logic/truths.h"
#include "engine/public/objects.h"

struct PencilmarkRating {
  int tenths;
  char *text;
};

struct PencilmarkStep {
  PmTechnique technique;
  int tenths;
  char *text;
  char *json;
  char *eureka;
  int size;
};

typedef struct {
  GPtrArray *steps;
  guint max_steps;
} Path;

int pencilmark_solve(const PencilmarkPuzzle *puzzle, const PencilmarkLimit *limit, char **solution,
                     GError **error) {
  g_return_val_if_fail(puzzle, -1);
  const PmRecord *record = puzzle->record;
  const PmGrid grid = pm_position_candidates(&record->position, &record->puzzle);
  const PmTally tally = pm_count_solutions(pm_puzzle_rules(&record->puzzle), &grid, 2,
                                           PM_SOLVER_AUTO, pm_public_limit(limit));
  const bool failed = pm_limit_set_error_if_reached(pm_public_limit(limit), error);
  if (solution)
    *solution = tally.count && !failed ? pm_values_to_line(&tally.solutions[0]) : NULL;
  return failed ? -1 : (int)tally.count;
}

static bool prepare(PmBoard *board, const PmRecord *record, const PmLimit *limit, GError **error) {
  const PmVerdict verdict = pm_board_prepare(board, &record->puzzle, &record->position, limit);
  if (pm_limit_set_error_if_reached(limit, error))
    return false;
  if (verdict != PM_VERDICT_UNIQUE)
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        verdict == PM_VERDICT_NONE ? _("The puzzle has no solution")
                                                   : _("The puzzle has several solutions"));
  return verdict == PM_VERDICT_UNIQUE;
}

PencilmarkRating *pencilmark_rate(const PencilmarkPuzzle *puzzle, const PencilmarkLimit *limit,
                                  GError **error) {
  g_return_val_if_fail(puzzle, NULL);
  PmBoard board;
  if (!prepare(&board, puzzle->record, pm_public_limit(limit), error))
    return NULL;
  const PmRating found = pm_rate(&board, PM_NO_CEILING, pm_public_limit(limit));
  if (pm_limit_set_error_if_reached(pm_public_limit(limit), error))
    return NULL;
  PencilmarkRating *rating = g_new(PencilmarkRating, 1);
  *rating = (PencilmarkRating){found.er, pm_rating_to_string(&found)};
  return rating;
}

int pencilmark_rate_depth(const PencilmarkPuzzle *puzzle, const PencilmarkLimit *limit,
                          GError **error) {
  g_return_val_if_fail(puzzle, -1);
  PmBoard board;
  if (!prepare(&board, puzzle->record, pm_public_limit(limit), error))
    return -1;
  const PmGrid grid = pm_board_whole_grid(&board);
  const PmDepth depth = pm_depth(board.rules, &grid, pm_public_limit(limit));
  return pm_limit_set_error_if_reached(pm_public_limit(limit), error) ? -1 : depth.levels;
}

void pencilmark_rating_free(PencilmarkRating *rating) {
  if (rating)
    g_free(rating->text);
  g_free(rating);
}

int pencilmark_rating_get_tenths(const PencilmarkRating *rating) {
  return rating->tenths;
}

const char *pencilmark_rating_get_level(const PencilmarkRating *rating) {
  return pm_level_id(pm_level_of(rating->tenths));
}

const char *pencilmark_rating_get_text(const PencilmarkRating *rating) {
  return rating->text;
}

static bool add_step(const PmStep *found, const PmBoard *before, gpointer data) {
  const Path *path = data;
  g_autoptr(PmText) sentence = pm_step_sentence(found);
  g_autoptr(JsonObject) object = pm_step_to_full_json(found, before);
  const PmTruths truths = pm_step_truths(found, before);
  PencilmarkStep *step = g_new(PencilmarkStep, 1);
  *step = (PencilmarkStep){found->technique,
                           found->rating,
                           g_strdup(sentence->string->str),
                           pm_json_to_line(object),
                           pm_step_to_eureka(found),
                           pm_truths_count(&truths)};
  g_ptr_array_add(path->steps, step);
  return path->steps->len != path->max_steps;
}

static void free_step(gpointer data) {
  PencilmarkStep *step = data;
  g_free(step->text);
  g_free(step->json);
  g_free(step->eureka);
  g_free(step);
}

GPtrArray *pencilmark_explain(const PencilmarkPuzzle *puzzle, guint max_steps,
                              const PencilmarkLimit *limit, GError **error) {
  g_return_val_if_fail(puzzle, NULL);
  PmBoard board;
  if (!prepare(&board, puzzle->record, pm_public_limit(limit), error))
    return NULL;
  g_autoptr(GPtrArray) steps = g_ptr_array_new_with_free_func(free_step);
  pm_explain(&board, add_step, &(Path){steps, max_steps}, pm_public_limit(limit));
  if (pm_limit_set_error_if_reached(pm_public_limit(limit), error))
    return NULL;
  return g_steal_pointer(&steps);
}

GPtrArray *pencilmark_explain_short(const PencilmarkPuzzle *puzzle, const char *const *without,
                                    const PencilmarkLimit *limit, GError **error) {
  g_return_val_if_fail(puzzle, NULL);
  PmTechniqueSet techniques = PM_ALL_TECHNIQUES;
  for (; without && *without; without++) {
    PmTechnique technique = 0;
    if (!pm_technique_from_id(*without, &technique, error))
      return NULL;
    techniques &= ~PM_TECHNIQUE_BIT(technique);
  }
  PmBoard board;
  if (!prepare(&board, puzzle->record, pm_public_limit(limit), error))
    return NULL;
  g_autoptr(GPtrArray) steps = g_ptr_array_new_with_free_func(free_step);
  if (!pm_explain_path(&board, PM_PATH_SHORT, techniques, add_step, &(Path){steps},
                       pm_public_limit(limit)) &&
      pm_limit_set_error_if_reached(pm_public_limit(limit), error))
    return NULL;
  return g_steal_pointer(&steps);
}

const char *pencilmark_step_get_technique(const PencilmarkStep *step) {
  return pm_technique_id(step->technique);
}

int pencilmark_step_get_tenths(const PencilmarkStep *step) {
  return step->tenths;
}

const char *pencilmark_step_get_text(const PencilmarkStep *step) {
  return step->text;
}

int pencilmark_step_get_size(const PencilmarkStep *step) {
  return step->size;
}

const char *pencilmark_step_get_eureka(const PencilmarkStep *step) {
  return step->eureka;
}

const char *pencilmark_step_get_json(const PencilmarkStep *step) {
  return step->json;
}
