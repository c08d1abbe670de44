/* Exact cover by Dancing Links (Knuth's Algorithm X). Nothing here knows of Sudoku.
 *
 * A problem is a list of rows, each of which meets some columns. A solution is a set of enabled
 * rows that meets every primary column exactly once, and every secondary column at most once.
 * One thread uses a PmDlx at a time. */
#pragma once

#include "engine/jobs/limit.h"

typedef struct PmDlx PmDlx;

typedef enum {
  PM_DLX_CHOOSE,    /* `column`, which has `size` rows left, is the next to be met. */
  PM_DLX_TRY,       /* `row` is taken to meet `column`. */
  PM_DLX_DEAD_END,  /* No row is left for `column`. */
  PM_DLX_BACKTRACK, /* `row` is given back. */
  PM_DLX_SOLUTION,
} PmDlxEventKind;

typedef struct {
  PmDlxEventKind kind;
  int depth;  /* The number of rows taken, without `row`. */
  int column; /* -1 for a solution. */
  int size;
  int row; /* -1 unless one is tried or given back. */
} PmDlxEvent;

/* All zero counts every solution. */
typedef struct {
  guint64 max_solutions; /* 0 for no cap. */
  guint64 max_nodes;     /* A node is one row tried; 0 for no budget. */
  const PmLimit *limit;

  void (*on_solution)(const int *rows, int n_rows, void *data);

  /* Returns false to stop the search. A watched search always chooses a column with the fewest
   * rows, which a person can follow; otherwise it favours columns that have led to dead ends. */
  bool (*on_event)(const PmDlxEvent *event, void *data);
  void *data;
} PmDlxQuery;

typedef struct {
  guint64 n_solutions;
  guint64 n_nodes;
  bool interrupted; /* By the budget, the limit or `on_event`; reaching the cap is not. */
} PmDlxResult;

/* The secondary columns are numbered after the primary ones. `max_entries` is the most that the
 * rows' lengths may add up to. Links have 16 bits, so entries and columns together must number
 * under 65,535. */
PmDlx *pm_dlx_new(int n_primary, int n_secondary, int max_entries);
void pm_dlx_free(PmDlx *dlx);

/* Adds a row that meets distinct columns, at least one of them primary. Rows are numbered from 0.
 */
int pm_dlx_add_row(PmDlx *dlx, const int *columns, int n_columns, bool enabled);

/* Takes a row out of its columns or puts it back, between searches and in any order. */
void pm_dlx_set_enabled(PmDlx *dlx, int row, bool enabled);

/* However it ends, a search leaves the links as it found them. */
PmDlxResult pm_dlx_search(PmDlx *dlx, const PmDlxQuery *query);

/* Whether each column holds exactly its enabled rows, in order and linked both ways. */
bool pm_dlx_check_links(const PmDlx *dlx);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmDlx, pm_dlx_free)
