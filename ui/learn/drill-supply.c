#include "ui/learn/drill-supply.h"

#include "engine/core/random.h"
#include "ui/common/job.h"

/* How long the generator gets before a shuffled example will do, in seconds. */
#define WHILE_THE_PLAYER_WAITS 0.3
#define IN_THE_BACKGROUND 8.0

typedef struct {
  PmTechnique technique;
  double patience;
  PmDrill *before;
  PmGrid struck;
} Order;

static void free_order(gpointer data) {
  g_autofree Order *order = data;
  g_clear_pointer(&order->before, pm_drill_unref);
}

static gpointer make_drill(gpointer input, const PmLimit *limit, GError **error) {
  const Order *order = input;
  return pm_drill_new(order->technique, pm_random_fresh_seed(), order->patience, limit);
}

static gpointer make_opening(gpointer unused, const PmLimit *limit, GError **error) {
  return pm_drill_new_opening(pm_random_fresh_seed(), limit);
}

static gpointer make_sequel(gpointer input, const PmLimit *limit, GError **error) {
  const Order *order = input;
  return pm_drill_new_after(order->before, &order->struck, limit);
}

static void on_stocked(gpointer owner, gpointer order, gpointer drill, const GError *error) {
  PmDrillSupply *supply = owner;
  supply->spare = drill ? pm_drill_ref(drill) : NULL;
}

static void restock(PmDrillSupply *supply) {
  static const PmJobType job = {make_drill, on_stocked, free_order, (GDestroyNotify)pm_drill_unref};
  const Order order = {supply->technique, IN_THE_BACKGROUND};
  if (!supply->spare && !supply->stocking)
    pm_job_start(&supply->stocking, &job, supply, g_memdup2(&order, sizeof order));
}

static void on_fetched(gpointer owner, gpointer order, gpointer drill, const GError *error) {
  const PmDrillSupply *supply = owner;
  g_return_if_fail(drill);
  supply->deliver(supply->owner, drill);
}

static void on_first_fetched(gpointer supply, gpointer order, gpointer drill, const GError *error) {
  restock(supply);
  on_fetched(supply, order, drill, error);
}

void pm_drill_supply_request(PmDrillSupply *supply, PmTechnique technique) {
  static const PmJobType job = {make_drill, on_first_fetched, free_order,
                                (GDestroyNotify)pm_drill_unref};
  if (technique != supply->technique)
    pm_drill_supply_stop(supply);
  supply->technique = technique;
  pm_job_cancel(&supply->fetching);
  g_autoptr(PmDrill) spare = g_steal_pointer(&supply->spare);
  const Order order = {technique, WHILE_THE_PLAYER_WAITS};
  if (spare)
    on_first_fetched(supply, NULL, spare, NULL);
  else
    pm_job_start(&supply->fetching, &job, supply, g_memdup2(&order, sizeof order));
}

void pm_drill_supply_request_opening(PmDrillSupply *supply) {
  static const PmJobType job = {make_opening, on_fetched, NULL, (GDestroyNotify)pm_drill_unref};
  pm_job_start(&supply->fetching, &job, supply, NULL);
}

void pm_drill_supply_request_after(PmDrillSupply *supply, PmDrill *drill, const PmGrid *struck) {
  static const PmJobType job = {make_sequel, on_fetched, free_order,
                                (GDestroyNotify)pm_drill_unref};
  const Order order = {.before = pm_drill_ref(drill), .struck = *struck};
  pm_job_start(&supply->fetching, &job, supply, g_memdup2(&order, sizeof order));
}

void pm_drill_supply_stop(PmDrillSupply *supply) {
  pm_job_cancel(&supply->fetching);
  pm_job_cancel(&supply->stocking);
  g_clear_pointer(&supply->spare, pm_drill_unref);
}
