#include "engine/learn/drill.h"

#include "engine/formats/reader.h"
#include "engine/generate/examples.h"
#include "engine/generate/request.h"
#include "engine/logic/direct.h"
#include "engine/logic/path.h"

#define SECONDS_FOR_A_SECOND_TRY 1.5

enum {
  FEWEST_OPENING_STRIKES = 2,
  MOST_OPENING_STRIKES = 3,
};

static PmBoard board_of(const PmRecord *record) {
  PmBoard board;
  pm_board_init(&board, &record->puzzle, &record->position);
  board.unique = true;
  return board;
}

static PmDrill *drill_at(const PmRecord *record, PmTechniqueSet techniques, const PmLimit *limit) {
  const PmBoard board = board_of(record);
  PmStep *step = pm_next_step_among(&board, techniques, PM_NO_CEILING, limit);
  if (!step)
    return NULL;
  pm_step_add_direct_removals(step, &board);
  PmDrill *drill = g_atomic_rc_box_new(PmDrill);
  *drill = (PmDrill){pm_record_copy(record), board, step};
  return drill;
}

PmDrill *pm_drill_new_example(PmTechnique technique, const PmLimit *limit) {
  g_autoptr(GBytes) examples = pm_examples_text();
  g_autoptr(PmReading) reading = pm_read_bytes(examples, PM_STANDARD_RULES, NULL, NULL);
  for (guint i = 0; reading && i < reading->records->len; i++) {
    const PmRecord *record = reading->records->pdata[i];
    if (g_strcmp0(record->title, pm_technique_id(technique)) == 0)
      return drill_at(record, PM_TECHNIQUE_BIT(technique), limit);
  }
  return NULL;
}

static PmRecord *shuffle_example(PmTechnique technique, guint64 seed) {
  PmRandom random = pm_random_new(seed, 0);
  PmBoard board;
  if (!pm_example_shuffled(technique, &random, &board))
    return NULL;
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &board.start);
  const PmGrid left = pm_board_whole_grid(&board);
  PmRecord *record = pm_record_new(&puzzle);
  record->position = (PmPosition){board.values, pm_grid_difference(&board.start, &left)};
  return record;
}

static PmDrill *generate(PmTechnique technique, guint64 seed, double seconds,
                         const PmLimit *limit) {
  PmRequest request = pm_request_new(PM_METHOD_GRADED);
  request.seed = seed;
  request.technique = technique;
  request.at_step = true;
  const PmLimit brief = pm_limit_new(limit ? limit->cancellable : NULL, seconds);
  g_autoptr(PmRecord) record =
      pm_request_run(&request, (PmGeneration){.limit = seconds > 0 ? &brief : limit}, NULL);
  return record ? drill_at(record, PM_TECHNIQUE_BIT(technique), limit) : NULL;
}

static bool is_easiest(const PmDrill *drill, const PmLimit *limit) {
  g_autoptr(PmStep) easiest = pm_next_step(&drill->board, limit);
  return easiest && easiest->technique == drill->step->technique;
}

PmDrill *pm_drill_new(PmTechnique technique, guint64 seed, double patience, const PmLimit *limit) {
  PmDrill *drill = generate(technique, seed, patience, limit);
  if (drill)
    return drill;
  /* With its singles placed, an example may have lost its step. Some also have an easier one. */
  g_autoptr(PmRecord) record = shuffle_example(technique, seed);
  g_autoptr(PmDrill) example = record ? drill_at(record, PM_TECHNIQUE_BIT(technique), limit) : NULL;
  if (!example || !is_easiest(example, limit))
    drill = generate(technique, seed, example ? SECONDS_FOR_A_SECOND_TRY : 0, limit);
  return drill ? drill : g_steal_pointer(&example);
}

static int count_opening_strikes(const PmRecord *record) {
  PmBoard board = board_of(record);
  for (int count = 0;; count++) {
    g_autoptr(PmStep) step = pm_next_step(&board, NULL);
    if (!step || pm_grid_count(&step->candidates[PM_ROLE_PLACE]))
      return count;
    pm_board_apply(&board, step);
  }
}

PmDrill *pm_drill_new_opening(guint64 seed, const PmLimit *limit) {
  PmRequest request = pm_request_new(PM_METHOD_GRADED);
  request.level = PM_LEVEL_MEDIUM;
  for (request.seed = seed;; request.index++) {
    g_autoptr(PmRecord) record = pm_request_run(&request, (PmGeneration){.limit = limit}, NULL);
    if (!record)
      return NULL;
    const int count = count_opening_strikes(record);
    if (count >= FEWEST_OPENING_STRIKES && count <= MOST_OPENING_STRIKES)
      return drill_at(record, PM_ALL_TECHNIQUES, limit);
  }
}

PmDrill *pm_drill_new_after(const PmDrill *drill, const PmGrid *struck, const PmLimit *limit) {
  g_autoptr(PmRecord) record = pm_record_copy(drill->record);
  record->position.struck = pm_grid_union(&record->position.struck, struck);
  return drill_at(record, PM_ALL_TECHNIQUES, limit);
}

PmDrill *pm_drill_ref(PmDrill *drill) {
  return g_atomic_rc_box_acquire(drill);
}

static void clear_drill(gpointer data) {
  PmDrill *drill = data;
  pm_record_free(drill->record);
  pm_step_free(drill->step);
}

void pm_drill_unref(PmDrill *drill) {
  g_atomic_rc_box_release_full(drill, clear_drill);
}
