#include "ui/play/solve/step-order.h"

static PmGrid conclusions_of(const PmStep *step) {
  return pm_grid_union(&step->candidates[PM_ROLE_PLACE], &step->candidates[PM_ROLE_REMOVE]);
}

/* A word such as "r4" stands for a whole row, so the list narrows as a cell's name is typed. */
static bool concludes(const PmStep *step, const char *word) {
  const PmGrid conclusions = conclusions_of(step);
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, conclusions.cells[cell]) {
      g_autofree char *name = pm_notate_cells(pm_cells_of(cell));
      if ((word[0] == '0' + digit && !word[1]) ||
          (word[1] && g_ascii_strncasecmp(name, word, strlen(word)) == 0))
        return true;
    }
  return false;
}

static bool matches(const PmStep *step, char *const *words) {
  for (; *words; words++)
    if (!g_str_match_string(*words, pm_technique_name(step->technique), TRUE) &&
        !concludes(step, *words))
      return false;
  return true;
}

typedef struct {
  PmStepOrder order;
  int rank[PM_N_TECHNIQUES]; /* By a technique's easiest step. */
} Sorting;

static int key_of(const PmFoundStep *found, const Sorting *sorting) {
  const PmStep *step = found->shown->step;
  switch (sorting->order) {
  case PM_ORDER_FILLED:
    return -found->filled;
  case PM_ORDER_REMOVED:
    return -found->removed;
  case PM_ORDER_CELL:
    return pm_cells_first(
        pm_step_cells(step, pm_step_digits(step, PM_ROLE_PLACE) ? PM_ROLE_PLACE : PM_ROLE_REMOVE));
  default:
    return sorting->rank[step->technique];
  }
}

static int compare(gconstpointer first, gconstpointer second, gpointer sorting) {
  return key_of(*(const PmFoundStep *const *)first, sorting) -
         key_of(*(const PmFoundStep *const *)second, sorting);
}

GPtrArray *pm_order_steps(const GPtrArray *found, const char *filter, PmStepOrder order) {
  g_auto(GStrv) words = g_str_tokenize_and_fold(filter, NULL, NULL);
  GPtrArray *steps = g_ptr_array_new();
  Sorting sorting = {order};
  for (guint i = 0; i < found->len; i++) {
    const PmStep *step = ((const PmFoundStep *)found->pdata[i])->shown->step;
    if (!sorting.rank[step->technique])
      sorting.rank[step->technique] = (int)i + 1;
    if (matches(step, words))
      g_ptr_array_add(steps, found->pdata[i]);
  }
  g_ptr_array_sort_with_data(steps, compare, &sorting);
  return steps;
}
