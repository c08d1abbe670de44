/* Node c is the header of column c, and the entries of the rows follow in the order they were
 * added. Between searches:
 *
 *  - `up` and `down` join a header and the entries of its enabled rows in a ring, in node order;
 *  - `right` joins the entries of a row in a ring, and never changes;
 *  - a column's `size` counts the entries in its ring;
 *  - every primary column is open, and a secondary one never is, so it is never chosen.
 *
 * A node that a search unlinks keeps its own links, which is all that it takes to undo that. */
#include "engine/search/dlx.h"

enum {
  NODES_BETWEEN_CHECKS = 1024,
  WEIGHT_AT_START = 1,
};

typedef guint16 Link;

typedef struct {
  Link up, down, right, column;
} Node;

typedef struct {
  Link size;
  Link place;   /* In `open`. */
  float weight; /* Grows with each dead end here, and lasts from search to search. */
} Column;

typedef struct {
  Link first;
  bool enabled;
} Row;

struct PmDlx {
  int n_primary, n_columns, n_rows, n_nodes, max_nodes;
  Node *nodes;
  Link *row_of; /* For each node. */
  Column *columns;
  Row *rows;

  Link *open; /* The primary columns not yet covered come first. */
  int n_open;
  Link *covered; /* Of both kinds, the latest last. */
  int n_covered;
  Link *urgent; /* Columns that fell to one row or none, which saves most scans of `open`. */
  int n_urgent;
  int *taken; /* The rows of the partial solution. */
};

typedef struct {
  PmDlx *dlx;
  const PmDlxQuery *query;
  PmDlxResult result;
  bool stopped;
} Search;

PmDlx *pm_dlx_new(int n_primary, int n_secondary, int max_entries) {
  const int n_columns = n_primary + n_secondary;
  g_assert(n_primary >= 0 && n_secondary >= 0 && max_entries >= 0);
  g_assert(n_columns + max_entries < G_MAXUINT16);
  PmDlx *dlx = g_new(PmDlx, 1);
  *dlx = (PmDlx){
      .n_primary = n_primary,
      .n_columns = n_columns,
      .n_nodes = n_columns,
      .max_nodes = n_columns + max_entries,
      .nodes = g_new(Node, n_columns + max_entries),
      .row_of = g_new(Link, n_columns + max_entries),
      .columns = g_new(Column, n_columns),
      .rows = g_new(Row, max_entries),
      .open = g_new(Link, n_columns),
      .n_open = n_primary,
      .covered = g_new(Link, n_columns),
      .urgent = g_new(Link, n_columns + max_entries + 1),
      .taken = g_new(int, n_columns),
  };
  for (int column = 0; column < n_columns; column++) {
    dlx->nodes[column] = (Node){column, column, column, column};
    dlx->columns[column] = (Column){.place = column, .weight = WEIGHT_AT_START};
    dlx->open[column] = column;
  }
  return dlx;
}

void pm_dlx_free(PmDlx *dlx) {
  if (!dlx)
    return;
  g_free(dlx->nodes);
  g_free(dlx->row_of);
  g_free(dlx->columns);
  g_free(dlx->rows);
  g_free(dlx->open);
  g_free(dlx->covered);
  g_free(dlx->urgent);
  g_free(dlx->taken);
  g_free(dlx);
}

static inline void unlink_node(PmDlx *dlx, Node node) {
  dlx->nodes[node.up].down = node.down;
  dlx->nodes[node.down].up = node.up;
  dlx->columns[node.column].size--;
}

static inline void relink_node(PmDlx *dlx, int index) {
  const Node node = dlx->nodes[index];
  dlx->nodes[node.up].down = index;
  dlx->nodes[node.down].up = index;
  dlx->columns[node.column].size++;
}

/* The node's old neighbours may have been disabled since, so it looks for its place again. */
static void insert_node(PmDlx *dlx, int index) {
  Node *node = &dlx->nodes[index];
  node->up = dlx->nodes[node->column].up;
  while (node->up > index)
    node->up = dlx->nodes[node->up].up;
  node->down = dlx->nodes[node->up].down;
  relink_node(dlx, index);
}

int pm_dlx_add_row(PmDlx *dlx, const int *columns, int n_columns, bool enabled) {
  g_assert(n_columns > 0 && dlx->n_nodes + n_columns <= dlx->max_nodes);
  const int row = dlx->n_rows++, first = dlx->n_nodes;
  dlx->rows[row] = (Row){.first = first, .enabled = enabled};
  for (int i = 0; i < n_columns; i++) {
    g_assert(columns[i] >= 0 && columns[i] < dlx->n_columns);
    const int index = dlx->n_nodes++;
    dlx->nodes[index] =
        (Node){.right = i + 1 < n_columns ? index + 1 : first, .column = columns[i]};
    dlx->row_of[index] = row;
    if (enabled)
      insert_node(dlx, index);
  }
  return row;
}

void pm_dlx_set_enabled(PmDlx *dlx, int row, bool enabled) {
  g_assert(row >= 0 && row < dlx->n_rows);
  if (dlx->rows[row].enabled == enabled)
    return;
  dlx->rows[row].enabled = enabled;
  int index = dlx->rows[row].first;
  do {
    if (enabled)
      insert_node(dlx, index);
    else
      unlink_node(dlx, dlx->nodes[index]);
    index = dlx->nodes[index].right;
  } while (index != dlx->rows[row].first);
}

static inline void note_if_urgent(PmDlx *dlx, int column) {
  dlx->urgent[dlx->n_urgent] = column;
  dlx->n_urgent += dlx->columns[column].size <= 1;
}

static inline void close_column(PmDlx *dlx, int column) {
  const int place = dlx->columns[column].place, last = dlx->open[--dlx->n_open];
  dlx->open[place] = last;
  dlx->columns[last].place = place;
  dlx->open[dlx->n_open] = column;
  dlx->columns[column].place = dlx->n_open;
}

/* Takes a column's rows out of their other columns. */
static inline void cover(PmDlx *dlx, int column) {
  dlx->covered[dlx->n_covered++] = column;
  if (column < dlx->n_primary)
    close_column(dlx, column);

  const Node *nodes = dlx->nodes;
  for (int entry = nodes[column].down; entry != column; entry = nodes[entry].down)
    for (int index = nodes[entry].right; index != entry;) {
      const Node node = nodes[index];
      unlink_node(dlx, node);
      note_if_urgent(dlx, node.column);
      index = node.right;
    }
}

/* Undoes the latest cover(). */
static inline void uncover(PmDlx *dlx) {
  const int column = dlx->covered[--dlx->n_covered];
  const Node *nodes = dlx->nodes;
  for (int entry = nodes[column].up; entry != column; entry = nodes[entry].up)
    for (int index = nodes[entry].right; index != entry; index = nodes[index].right)
      relink_node(dlx, index);
  dlx->n_open += column < dlx->n_primary;
}

/* A branch has used up the notes that covering `column` made, and left its own. */
static void renew_notes(PmDlx *dlx, int column) {
  const Node *nodes = dlx->nodes;
  dlx->n_urgent = 0;
  for (int entry = nodes[column].down; entry != column; entry = nodes[entry].down)
    for (int index = nodes[entry].right; index != entry; index = nodes[index].right)
      note_if_urgent(dlx, nodes[index].column);
}

static int heaviest_column(const PmDlx *dlx, bool weighted) {
  int best = dlx->open[0];
  float best_weight = 0, best_size = 1;
  for (int place = 0; place < dlx->n_open; place++) {
    const Column *column = &dlx->columns[dlx->open[place]];
    const float weight = weighted ? column->weight : 1, size = (float)column->size;
    if (weight * best_size > best_weight * size) {
      best = dlx->open[place];
      best_weight = weight;
      best_size = size;
    }
  }
  return best;
}

/* An open column with no row, or else the oldest with one, or else -1. Forgets covered columns. */
static int most_urgent_column(PmDlx *dlx) {
  int n_kept = 0;
  for (int i = 0; i < dlx->n_urgent; i++) {
    const int column = dlx->urgent[i];
    const bool open = dlx->columns[column].place < dlx->n_open;
    if (open & (dlx->columns[column].size == 0))
      return column;
    dlx->urgent[n_kept] = column;
    n_kept += open;
  }
  dlx->n_urgent = n_kept;
  return n_kept ? dlx->urgent[0] : -1;
}

static int choose_column(const Search *search) {
  PmDlx *dlx = search->dlx;
  if (search->query->on_event)
    return heaviest_column(dlx, false);
  const int urgent = most_urgent_column(dlx);
  return urgent >= 0 ? urgent : heaviest_column(dlx, true);
}

static void interrupt(Search *search) {
  search->stopped = search->result.interrupted = true;
}

static inline void report(Search *search, PmDlxEventKind kind, int depth, int column, int row) {
  if (G_LIKELY(!search->query->on_event) || search->stopped)
    return;
  const int size = column < 0 ? 0 : search->dlx->columns[column].size;
  const PmDlxEvent event = {kind, depth, column, size, row};
  if (!search->query->on_event(&event, search->query->data))
    interrupt(search);
}

static void accept_solution(Search *search, int depth) {
  const PmDlxQuery *query = search->query;
  if (query->on_solution)
    query->on_solution(search->dlx->taken, depth, query->data);
  report(search, PM_DLX_SOLUTION, depth, -1, -1);
  if (++search->result.n_solutions == query->max_solutions)
    search->stopped = true;
}

static bool may_try_row(Search *search) {
  const PmDlxQuery *query = search->query;
  const guint64 spent = search->result.n_nodes;
  if (!search->stopped && ((query->max_nodes && spent == query->max_nodes) ||
                           (spent % NODES_BETWEEN_CHECKS == 0 && pm_limit_reached(query->limit))))
    interrupt(search);
  return !search->stopped;
}

static void extend(Search *search, int depth);

/* The entry's own column is covered already. */
static inline void try_row(Search *search, int depth, int entry) {
  PmDlx *dlx = search->dlx;
  const int column = dlx->nodes[entry].column, row = dlx->row_of[entry];
  search->result.n_nodes++;
  dlx->taken[depth] = row;
  report(search, PM_DLX_TRY, depth, column, row);

  const int n_covered = dlx->n_covered;
  for (int index = dlx->nodes[entry].right; index != entry; index = dlx->nodes[index].right)
    cover(dlx, dlx->nodes[index].column);
  extend(search, depth + 1);
  while (dlx->n_covered > n_covered)
    uncover(dlx);
  report(search, PM_DLX_BACKTRACK, depth, column, row);
}

static void extend(Search *search, int depth) {
  PmDlx *dlx = search->dlx;
  if (dlx->n_open == 0) {
    accept_solution(search, depth);
    return;
  }
  const int column = choose_column(search);
  if (dlx->columns[column].size == 0) {
    dlx->columns[column].weight++;
    report(search, PM_DLX_DEAD_END, depth, column, -1);
    return;
  }

  report(search, PM_DLX_CHOOSE, depth, column, -1);
  cover(dlx, column);
  const Node *nodes = dlx->nodes;
  for (int entry = nodes[column].down; entry != column && may_try_row(search);
       entry = nodes[entry].down) {
    if (entry != nodes[column].down)
      renew_notes(dlx, column);
    try_row(search, depth, entry);
  }
  uncover(dlx);
}

PmDlxResult pm_dlx_search(PmDlx *dlx, const PmDlxQuery *query) {
  dlx->n_urgent = 0;
  for (int column = 0; column < dlx->n_primary; column++)
    note_if_urgent(dlx, column);
  Search search = {.dlx = dlx, .query = query};
  extend(&search, 0);
  return search.result;
}

/* The number of entries in a column's ring, or -1 if the ring is broken. */
static int walk_column(const PmDlx *dlx, int column) {
  int size = 0;
  for (int above = column;; size++) {
    const int index = dlx->nodes[above].down;
    if (index >= dlx->n_nodes || dlx->nodes[index].up != above)
      return -1;
    if (index == column)
      return size;
    if (index <= above || dlx->nodes[index].column != column ||
        !dlx->rows[dlx->row_of[index]].enabled)
      return -1;
    above = index;
  }
}

bool pm_dlx_check_links(const PmDlx *dlx) {
  int unseen = 0;
  for (int index = dlx->n_columns; index < dlx->n_nodes; index++)
    unseen += dlx->rows[dlx->row_of[index]].enabled;
  for (int column = 0; column < dlx->n_columns; column++) {
    const Column *header = &dlx->columns[column];
    if (walk_column(dlx, column) != header->size || dlx->open[header->place] != column)
      return false;
    unseen -= header->size;
  }
  return unseen == 0 && dlx->n_open == dlx->n_primary && dlx->n_covered == 0;
}
