#include <glib/gi18n.h>
#include <math.h>

#include "app/cli/command.h"
#include "app/cli/logic.h"

typedef struct {
  PmVerdict verdict;
  int candidates;
  PmRating rating;
  PmPathSummary path;
  int hardest[PM_N_TECHNIQUES];
} Result;

typedef enum {
  MEASURE_CANDIDATES,
  MEASURE_ER,
  MEASURE_ED,
  MEASURE_STEPS,
  MEASURE_EFFORT,
  N_MEASURES,
} Measure;

static const struct {
  const char *key;
  double unit;
} measures[N_MEASURES] = {{"candidates", 1}, {"er", 10}, {"ed", 10}, {"steps", 1}, {"effort", 1}};

/* All but the verdicts are of the puzzles that have one solution. */
typedef struct {
  PmTechniqueSet allowed;
  gint64 verdicts[PM_VERDICT_MULTIPLE + 1];
  gint64 lower_bounds;
  gint64 unfinished;
  gint64 levels[PM_N_LEVELS];
  GArray *values[N_MEASURES]; /* Of int. */
  struct {
    gint64 puzzles;
    gint64 steps;
    int hardest;
  } techniques[PM_N_TECHNIQUES];
} Totals;

static bool count_step(const PmStep *step, const PmBoard *before, gpointer data) {
  Result *result = data;
  pm_path_summary_add(&result->path, step);
  result->hardest[step->technique] = MAX(result->hardest[step->technique], step->rating);
  return true;
}

static void *measure_puzzle(const PmTask *task, GError **error) {
  Result *result = g_new0(Result, 1);
  PmBoard board;
  result->verdict = pm_task_prepare(task, &board);
  if (result->verdict != PM_VERDICT_UNIQUE)
    return result;
  const PmGrid grid = pm_board_whole_grid(&board);
  result->candidates = pm_grid_count(&grid);

  if (task->limit.deadline)
    result->rating = pm_task_rate_briefly(task, &board);
  const Totals *totals = task->data;
  result->path.solved = pm_explain_among(&board, totals->allowed, count_step, result, &task->limit);
  if (!task->limit.deadline)
    result->rating = pm_task_rate_after(task, &board, &result->path);
  return result;
}

static void add_result(const PmTask *task, void *data) {
  Totals *totals = task->data;
  const Result *result = data;
  totals->verdicts[result->verdict]++;
  if (result->verdict != PM_VERDICT_UNIQUE)
    return;
  totals->lower_bounds += result->rating.kind != PM_RATING_EXACT;
  totals->unfinished += !result->path.solved;
  totals->levels[pm_level_of(result->rating.er)]++;

  /* With no first step, the bound on the hardest is the bound on the first. */
  const int values[N_MEASURES] = {result->candidates, result->rating.er,
                                  result->rating.ed ? result->rating.ed : result->rating.er,
                                  result->path.n_steps, result->path.effort};
  for (int measure = 0; measure < N_MEASURES; measure++)
    g_array_append_val(totals->values[measure], values[measure]);
  for (int technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    totals->techniques[technique].puzzles += result->path.uses[technique] > 0;
    totals->techniques[technique].steps += result->path.uses[technique];
    totals->techniques[technique].hardest =
        MAX(totals->techniques[technique].hardest, result->hardest[technique]);
  }
}

static int compare_ints(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

static JsonObject *add_group(JsonObject *parent, const char *key) {
  JsonObject *group = json_object_new();
  json_object_set_object_member(parent, key, group);
  return group;
}

static void set_value(JsonObject *group, const char *key, int value, double unit) {
  if (unit > 1)
    json_object_set_double_member(group, key, value / unit);
  else
    json_object_set_int_member(group, key, value);
}

static void describe_values(JsonObject *group, GArray *values, double unit) {
  g_array_sort(values, compare_ints);
  double sum = 0;
  for (guint i = 0; i < values->len; i++)
    sum += g_array_index(values, int, i);
  set_value(group, "min", g_array_index(values, int, 0), unit);
  set_value(group, "median", g_array_index(values, int, (values->len - 1) / 2), unit);
  json_object_set_double_member(group, "mean", round(10 * sum / values->len / unit) / 10);
  set_value(group, "max", g_array_index(values, int, values->len - 1), unit);
}

static JsonObject *describe_totals(const Totals *totals) {
  JsonObject *report = json_object_new();
  gint64 puzzles = 0;
  for (gsize verdict = 0; verdict < G_N_ELEMENTS(totals->verdicts); verdict++)
    puzzles += totals->verdicts[verdict];
  json_object_set_int_member(report, "puzzles", puzzles);
  JsonObject *group = add_group(report, "verdicts");
  for (gsize verdict = 0; verdict < G_N_ELEMENTS(totals->verdicts); verdict++)
    json_object_set_int_member(group, pm_verdict_word(verdict), totals->verdicts[verdict]);
  json_object_set_int_member(report, "lower_bounds", totals->lower_bounds);
  json_object_set_int_member(report, "unfinished", totals->unfinished);

  for (int measure = 0; measure < N_MEASURES && totals->verdicts[PM_VERDICT_UNIQUE]; measure++)
    describe_values(add_group(report, measures[measure].key), totals->values[measure],
                    measures[measure].unit);
  group = add_group(report, "levels");
  for (int level = 0; level < PM_N_LEVELS; level++)
    json_object_set_int_member(group, pm_level_id(level), totals->levels[level]);

  JsonObject *techniques = add_group(report, "techniques");
  for (int technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    if (!totals->techniques[technique].steps)
      continue;
    group = add_group(techniques, pm_technique_id(technique));
    json_object_set_int_member(group, "puzzles", totals->techniques[technique].puzzles);
    json_object_set_int_member(group, "steps", totals->techniques[technique].steps);
    set_value(group, "hardest", totals->techniques[technique].hardest, 10);
  }
  return report;
}

static void append_number(GString *text, JsonNode *node) {
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  const char *format = json_node_get_value_type(node) == G_TYPE_DOUBLE ? "%.1f" : "%.0f";
  g_string_append(text, g_ascii_formatd(number, sizeof number, format, json_node_get_double(node)));
}

static void append_pair(JsonObject *group, const char *key, JsonNode *node, gpointer text) {
  g_string_append_printf(text, " %s=", key);
  append_number(text, node);
}

/* The text is the JSON laid flat: a line for each number or group, and for each technique. */
static void append_line(JsonObject *parent, const char *key, JsonNode *node, gpointer data) {
  GString *text = data;
  if (g_str_equal(key, "techniques")) {
    json_object_foreach_member(json_node_get_object(node), append_line, text);
    return;
  }
  g_string_append_printf(text, "%s%-26s", text->len ? "\n" : "", key);
  if (JSON_NODE_HOLDS_OBJECT(node))
    json_object_foreach_member(json_node_get_object(node), append_pair, text);
  else
    append_number(g_string_append_c(text, ' '), node);
}

static bool print_totals(const PmCli *cli, const Totals *totals) {
  g_autoptr(JsonObject) report = describe_totals(totals);
  if (cli->json) {
    g_autofree char *line = pm_json_to_line(report);
    return pm_output_line(cli, line);
  }
  g_autoptr(GString) text = g_string_new(NULL);
  json_object_foreach_member(report, append_line, text);
  return pm_output_line(cli, text->str);
}

static PmStatus run(PmCli *cli) {
  g_auto(GStrv) without = NULL;
  const GOptionEntry entries[] = {PM_WITHOUT_OPTION(&without), G_OPTION_ENTRY_NULL};
  if (!pm_cli_parse(cli, entries))
    return PM_STATUS_USAGE;
  Totals totals = {0};
  g_autoptr(GError) error = NULL;
  if (!pm_techniques_without(without, &totals.allowed, &error))
    return pm_cli_usage_error("%s", error->message);
  for (int measure = 0; measure < N_MEASURES; measure++)
    totals.values[measure] = g_array_new(FALSE, FALSE, sizeof(int));
  const PmStatus status = pm_job_run(cli, &(PmJob){measure_puzzle, add_result, .data = &totals});
  const bool printed = print_totals(cli, &totals);
  for (int measure = 0; measure < N_MEASURES; measure++)
    g_array_unref(totals.values[measure]);
  return printed ? status : PM_STATUS_FAILED;
}

const PmCommand pm_command_stats = {
    "stats", N_("[FILE…]"), N_("Sum up the ratings, candidates and techniques of all the puzzles"),
    run};
