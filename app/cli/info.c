#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "app/cli/job.h"
#include "engine/core/error.h"
#include "engine/generate/layout-analysis.h"
#include "engine/generate/minimize.h"
#include "engine/logic/text.h"

/* Proving a very hard puzzle minimal can take hours, which nobody expects of a summary. */
#define DEFAULT_SECONDS 30.0

static int count_open_candidates(const PmGrid *grid, const PmValues *values) {
  int count = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    count += values->cells[cell] ? 0 : pm_digits_count(grid->cells[cell]);
  return count;
}

/* What the givens would eliminate if they never overlapped, less what they do eliminate. */
static int count_redundant_eliminations(const PmPuzzle *puzzle) {
  const PmRules *rules = pm_puzzle_rules(puzzle);
  const PmGrid start = pm_puzzle_candidates(puzzle);
  int attempts = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (puzzle->givens.cells[cell])
      attempts += PM_DIGITS - 1 + pm_cells_count(rules->stated_peers[cell]);
  return attempts - (PM_CANDIDATES - pm_grid_count(&start));
}

/* A puzzle without exactly one solution is not minimal. Null means that time ran out. */
static void add_minimality(JsonObject *facts, const PmTask *task) {
  g_autoptr(GError) error = NULL;
  bool minimal = false;
  const bool known =
      pm_check_minimal(&task->record->puzzle, task->cli->solver, &task->limit, &minimal, &error);
  if (known || g_error_matches(error, PM_ERROR, PM_ERROR_INVALID))
    json_object_set_boolean_member(facts, "minimal", known && minimal);
  else
    json_object_set_null_member(facts, "minimal");
}

/* For each of nine squares, the arrangements that fit. */
static JsonArray *list_arrangements(const PmArrangementSet *fitting) {
  JsonArray *squares = json_array_new();
  for (int square = 0; square < PM_DIGITS; square++) {
    JsonArray *ids = json_array_new();
    PM_FOR_EACH_BIT (arrangement, fitting[square])
      json_array_add_string_element(ids, pm_arrangement_id(arrangement));
    json_array_add_array_element(squares, ids);
  }
  return squares;
}

static void add_layout(JsonObject *facts, const PmValues *givens, bool with_lists) {
  const PmLayoutAnalysis analysis = pm_layout_analyse(givens);
  json_object_set_int_member(facts, "anomalies", pm_cells_count(analysis.anomalies));
  json_object_set_int_member(facts, "clashes", analysis.n_clashes);
  if (!with_lists)
    return;
  JsonArray *cells = json_array_new();
  PM_FOR_EACH_CELL (cell, analysis.anomalies) {
    g_autofree char *name = pm_notate_cells(pm_cells_of(cell));
    json_array_add_string_element(cells, name);
  }
  json_object_set_array_member(facts, "anomaly_cells", cells);
  json_object_set_array_member(facts, "box_arrangements", list_arrangements(analysis.fitting));
  json_object_set_array_member(facts, "digit_arrangements",
                               list_arrangements(&analysis.fitting[pm_digit_square(1)]));
}

static void add_facts(JsonObject *facts, const PmTask *task) {
  const PmPuzzle *puzzle = &task->record->puzzle;
  const PmGrid grid = pm_position_candidates(&task->record->position, puzzle);
  const PmValues values = pm_position_values(&task->record->position, puzzle);
  json_object_set_int_member(facts, "candidates", pm_grid_count(&grid));
  json_object_set_int_member(facts, "open_candidates", count_open_candidates(&grid, &values));
  json_object_set_int_member(facts, "givens", pm_values_count(&puzzle->givens));
  json_object_set_int_member(facts, "min_size", pm_rules_min_size(pm_puzzle_rules(puzzle), &grid));
  add_minimality(facts, task);
  if (pm_puzzle_is_classic(puzzle)) {
    json_object_set_int_member(facts, "redundant_eliminations",
                               count_redundant_eliminations(puzzle));
    add_layout(facts, &puzzle->givens, task->cli->json);
  }
}

static void append_fact(JsonObject *facts, const char *key, JsonNode *node, gpointer data) {
  GString *line = data;
  g_string_append_printf(line, line->len ? " %s=" : "%s=", key);
  if (JSON_NODE_HOLDS_NULL(node))
    g_string_append(line, "unknown");
  else if (json_node_get_value_type(node) == G_TYPE_BOOLEAN)
    g_string_append(line, json_node_get_boolean(node) ? "yes" : "no");
  else
    g_string_append_printf(line, "%" G_GINT64_FORMAT, json_node_get_int(node));
}

static void *describe(const PmTask *task, GError **error) {
  g_autoptr(JsonObject) facts =
      task->cli->json ? pm_record_to_json(task->record) : json_object_new();
  add_facts(facts, task);
  if (task->cli->json)
    return pm_json_to_line(facts);
  GString *line = g_string_new(NULL);
  json_object_foreach_member(facts, append_fact, line);
  return g_string_free(line, FALSE);
}

static PmStatus run(PmCli *cli) {
  cli->time_limit = DEFAULT_SECONDS;
  return pm_cli_parse(cli, NULL) ? pm_job_run(cli, &(PmJob){describe}) : PM_STATUS_USAGE;
}

const PmCommand pm_command_info = {
    "info", N_("[FILE…]"), N_("Count each puzzle’s candidates, and tell whether it is minimal"),
    run};
