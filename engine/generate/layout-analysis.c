/* The anomalies are a smallest vertex cover of the graph of clashes. The search is for its
 * complement: the most givens that can stay. */
#include "engine/generate/layout-analysis.h"

enum {
  MOST_IN_PURE_LAYOUT = 3 * PM_DIGITS,
  N_PARTITIONS = 4,
};

/* Each of a box's rows, a box's columns, a digit's bands and a digit's stacks splits the givens
 * into 27 groups, and a pure layout keeps at most one of a group. */
typedef struct {
  PmClashes clashes;
  PmCellSet groups[N_PARTITIONS][MOST_IN_PURE_LAYOUT];
} Graph;

static int candidate_of(const PmValues *givens, int cell) {
  return pm_candidate(cell, givens->cells[cell]);
}

PmLayoutRules pm_layout_broken_rules(const PmValues *givens, int cell, PmCellSet others) {
  PmLayoutRules broken = PM_LAYOUT_NO_RULE;
  PM_FOR_EACH_CELL (other, others)
    broken |= pm_layout_clash(candidate_of(givens, cell), candidate_of(givens, other));
  return broken;
}

static void graph_init(Graph *graph, const PmValues *givens) {
  *graph = (Graph){0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (givens->cells[cell])
      pm_cells_add(&graph->clashes.givens, cell);

  PM_FOR_EACH_CELL (cell, graph->clashes.givens) {
    const int box = pm_cell_box(cell), slot = pm_cell_slot(cell), digit = givens->cells[cell] - 1;
    const int numbers[N_PARTITIONS] = {3 * box + slot / 3, 3 * box + slot % 3, 3 * digit + box / 3,
                                       3 * digit + box % 3};
    for (int i = 0; i < N_PARTITIONS; i++) {
      PmCellSet *group = &graph->groups[i][numbers[i]];
      PM_FOR_EACH_CELL (other, *group) {
        pm_cells_add(&graph->clashes.with[cell], other);
        pm_cells_add(&graph->clashes.with[other], cell);
      }
      pm_cells_add(group, cell);
    }
  }
}

/* The partition that has the fewest groups among the cells bounds how many of them can stay.
 * Returns that bound, and the partition's smallest group. */
static int find_tightest_group(const Graph *graph, PmCellSet cells, PmCellSet *tightest) {
  int bound = G_MAXINT, tightest_size = 0;
  for (int i = 0; i < N_PARTITIONS; i++) {
    int n_groups = 0, smallest_size = G_MAXINT;
    PmCellSet smallest = {0};
    for (int j = 0; j < MOST_IN_PURE_LAYOUT; j++) {
      const PmCellSet group = pm_cells_and(graph->groups[i][j], cells);
      if (pm_cells_empty(group))
        continue;
      n_groups++;
      const int size = pm_cells_count(group);
      if (size < smallest_size) {
        smallest_size = size;
        smallest = group;
      }
    }
    if (n_groups < bound || (n_groups == bound && smallest_size < tightest_size)) {
      bound = n_groups;
      tightest_size = smallest_size;
      *tightest = smallest;
    }
  }
  return bound;
}

static PmCellSet after_keeping(const Graph *graph, PmCellSet cells, int cell) {
  return pm_cells_minus(cells, pm_cells_or(graph->clashes.with[cell], pm_cells_of(cell)));
}

/* Whether `wanted` of the cells are free of clashes among themselves. */
static bool can_keep(const Graph *graph, PmCellSet cells, int wanted) {
  /* Nothing is lost by keeping a given that has at most one clash. */
  PM_FOR_EACH_CELL (cell, cells)
    if (pm_cells_count(pm_cells_and(graph->clashes.with[cell], cells)) <= 1) {
      cells = after_keeping(graph, cells, cell);
      wanted--;
    }
  if (wanted <= 0)
    return true;

  PmCellSet group = {0};
  if (find_tightest_group(graph, cells, &group) < wanted)
    return false;
  PM_FOR_EACH_CELL (cell, group)
    if (can_keep(graph, after_keeping(graph, cells, cell), wanted - 1))
      return true;
  return can_keep(graph, pm_cells_minus(cells, group), wanted);
}

static int count_most_kept(const Graph *graph) {
  int most = MIN(pm_cells_count(graph->clashes.givens), MOST_IN_PURE_LAYOUT);
  while (!can_keep(graph, graph->clashes.givens, most))
    most--;
  return most;
}

static PmCellSet find_anomalies(const Graph *graph) {
  PmCellSet anomalies = graph->clashes.givens, undecided = anomalies;
  int wanted = count_most_kept(graph);
  PM_FOR_EACH_CELL (cell, undecided) {
    pm_cells_remove(&undecided, cell);
    if (can_keep(graph, undecided, wanted))
      continue;
    pm_cells_remove(&anomalies, cell);
    undecided = after_keeping(graph, undecided, cell);
    wanted--;
  }
  return anomalies;
}

PmClashes pm_layout_find_clashes(const PmValues *givens) {
  Graph graph;
  graph_init(&graph, givens);
  return graph.clashes;
}

int pm_layout_count_anomalies(const PmValues *givens) {
  Graph graph;
  graph_init(&graph, givens);
  return pm_cells_count(graph.clashes.givens) - count_most_kept(&graph);
}

PmLayoutAnalysis pm_layout_analyse(const PmValues *givens) {
  Graph graph;
  graph_init(&graph, givens);
  PmLayoutAnalysis analysis = {.clashes = graph.clashes, .anomalies = find_anomalies(&graph)};
  for (int cell = 0; cell < PM_CELLS; cell++)
    analysis.n_clashes += pm_cells_count(graph.clashes.with[cell]);
  analysis.n_clashes /= 2;

  PmValues pure = *givens;
  PM_FOR_EACH_CELL (cell, analysis.anomalies)
    pure.cells[cell] = 0;
  PmSquare slots[PM_LAYOUT_SQUARES];
  pm_layout_find_slots(&pure, slots);
  for (int square = 0; square < PM_LAYOUT_SQUARES; square++)
    analysis.fitting[square] = pm_arrangements_fitting(slots[square]);
  return analysis;
}
