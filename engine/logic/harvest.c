#include "engine/logic/harvest.h"

static guint hash_outcome(gconstpointer data) {
  const PmStep *step = data;
  guint hash = step->technique;
  for (int cell = 0; cell < PM_CELLS; cell++)
    hash = hash * 31 + step->candidates[PM_ROLE_REMOVE].cells[cell] +
           step->candidates[PM_ROLE_PLACE].cells[cell] * 521;
  return hash;
}

static gboolean same_outcome(gconstpointer first, gconstpointer second) {
  const PmStep *a = first;
  const PmStep *b = second;
  return a->technique == b->technique &&
         pm_grid_equal(&a->candidates[PM_ROLE_PLACE], &b->candidates[PM_ROLE_PLACE]) &&
         pm_grid_equal(&a->candidates[PM_ROLE_REMOVE], &b->candidates[PM_ROLE_REMOVE]);
}

void pm_harvest_init(PmHarvest *harvest, const PmRules *rules, PmTechniqueSet techniques,
                     int ceiling, const PmLimit *limit) {
  /* Field by field, to spare the clearing of a whole step. */
  harvest->rules = rules;
  harvest->techniques = techniques;
  harvest->ceiling = ceiling;
  harvest->limit = limit;
  harvest->found = false;
  harvest->cost = 0;
  harvest->best.branches = NULL;
  harvest->sum = NULL;
  harvest->all = NULL;
  harvest->index = NULL;
}

void pm_harvest_keep_all(PmHarvest *harvest) {
  harvest->all = g_ptr_array_new_with_free_func((GDestroyNotify)pm_step_free);
  harvest->index = g_hash_table_new(hash_outcome, same_outcome);
}

void pm_harvest_clear(PmHarvest *harvest) {
  pm_step_clear(&harvest->best);
  g_clear_pointer(&harvest->index, g_hash_table_unref);
  g_clear_pointer(&harvest->all, g_ptr_array_unref);
}

static void move_step(PmStep *to, PmStep *from) {
  pm_step_clear(to);
  *to = *from;
  from->branches = NULL;
}

static void add_conclusions(PmStep *sum, const PmStep *step) {
  for (int role = PM_ROLE_PLACE; role <= PM_ROLE_REMOVE; role++)
    for (int cell = 0; cell < PM_CELLS; cell++)
      sum->candidates[role].cells[cell] |= step->candidates[role].cells[cell];
  sum->rating = MAX(sum->rating, step->rating);
}

/* Of steps with one outcome, the easiest stays. */
static void keep_among_all(PmHarvest *harvest, PmStep *step, int cost) {
  gpointer key = NULL;
  gpointer kept_cost = NULL;
  PmStep *kept = NULL;
  if (g_hash_table_lookup_extended(harvest->index, step, &key, &kept_cost)) {
    kept = key;
    if (step->rating > kept->rating ||
        (step->rating == kept->rating && cost >= GPOINTER_TO_INT(kept_cost)))
      return;
  } else {
    kept = g_new0(PmStep, 1);
    g_ptr_array_add(harvest->all, kept);
  }
  move_step(kept, step);
  g_hash_table_insert(harvest->index, kept, GINT_TO_POINTER(cost));
}

void pm_harvest_offer(PmHarvest *harvest, PmStep *step, int cost) {
  step->rules = harvest->rules;
  if (!pm_harvest_wants(harvest, step->technique, step->rating, cost)) {
    pm_step_clear(step);
  } else if (harvest->sum) {
    add_conclusions(harvest->sum, step);
    pm_step_clear(step);
  } else if (harvest->all) {
    keep_among_all(harvest, step, cost);
    pm_step_clear(step);
  } else {
    move_step(&harvest->best, step);
    harvest->found = true;
    harvest->ceiling = step->rating;
    harvest->cost = cost;
  }
}
