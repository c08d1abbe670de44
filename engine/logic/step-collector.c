#include "engine/logic/step-collector.h"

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

void pm_step_collector_init(PmStepCollector *collector, const PmRules *rules,
                            PmTechniqueSet techniques, int ceiling, const PmLimit *limit) {
  /* Field by field, to spare the clearing of a whole step. */
  collector->rules = rules;
  collector->techniques = techniques;
  collector->ceiling = ceiling;
  collector->limit = limit;
  collector->changes = pm_changes_all();
  collector->chains = NULL;
  collector->found = false;
  collector->cost = 0;
  collector->best.branches = NULL;
  collector->best.prices = NULL;
  collector->sum = NULL;
  collector->all = NULL;
  collector->index = NULL;
}

void pm_step_collector_keep_every_pattern(PmStepCollector *collector) {
  collector->all = g_ptr_array_new_with_free_func((GDestroyNotify)pm_step_free);
}

void pm_step_collector_keep_all(PmStepCollector *collector) {
  pm_step_collector_keep_every_pattern(collector);
  collector->index = g_hash_table_new(hash_outcome, same_outcome);
}

void pm_step_collector_clear(PmStepCollector *collector) {
  pm_step_clear(&collector->best);
  g_clear_pointer(&collector->index, g_hash_table_unref);
  g_clear_pointer(&collector->all, g_ptr_array_unref);
}

static void move_step(PmStep *to, PmStep *from) {
  pm_step_clear(to);
  *to = *from;
  from->branches = NULL;
  from->prices = NULL;
}

static void add_conclusions(PmStep *sum, const PmStep *step) {
  for (int role = PM_ROLE_PLACE; role <= PM_ROLE_REMOVE; role++)
    for (int cell = 0; cell < PM_CELLS; cell++)
      sum->candidates[role].cells[cell] |= step->candidates[role].cells[cell];
  sum->rating = MAX(sum->rating, step->rating);
}

/* Of steps with one outcome, the easiest stays. */
static void keep_among_all(PmStepCollector *collector, PmStep *step, int cost) {
  gpointer key = NULL;
  gpointer kept_cost = NULL;
  PmStep *kept = NULL;
  if (g_hash_table_lookup_extended(collector->index, step, &key, &kept_cost)) {
    kept = key;
    if (step->rating > kept->rating ||
        (step->rating == kept->rating && cost >= GPOINTER_TO_INT(kept_cost)))
      return;
  } else {
    kept = g_new0(PmStep, 1);
    g_ptr_array_add(collector->all, kept);
  }
  move_step(kept, step);
  g_hash_table_insert(collector->index, kept, GINT_TO_POINTER(cost));
}

void pm_step_collector_offer(PmStepCollector *collector, PmStep *step, int cost) {
  step->rules = collector->rules;
  if (!pm_step_collector_wants(collector, step->technique, step->rating, cost)) {
    pm_step_clear(step);
  } else if (collector->sum) {
    add_conclusions(collector->sum, step);
    pm_step_clear(step);
  } else if (collector->index) {
    keep_among_all(collector, step, cost);
    pm_step_clear(step);
  } else if (collector->all) {
    g_ptr_array_add(collector->all, pm_step_copy(step));
    pm_step_clear(step);
  } else {
    move_step(&collector->best, step);
    collector->found = true;
    collector->ceiling = step->rating;
    collector->cost = cost;
  }
}
