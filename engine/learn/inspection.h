/* Whether a player's marks are a pattern of a technique. Private to this folder.
 *
 * Each inspector knows the definition of one family, and adds what the marks rule out, once for
 * each way to read them; or it says what is wrong with them. */
#pragma once

#include "engine/jobs/limit.h"
#include "engine/learn/task.h"
#include "engine/logic/text.h"

typedef struct {
  const PmBoard *board;
  PmTechnique technique;
  PmMarks marks;
  int digit; /* The lowest that is marked. */
  const PmLimit *limit;

  GArray *outcomes; /* Of PmGrid, none of them empty. */
  bool idle;        /* Some reading is a true pattern that rules nothing out. */
  PmText *fault;    /* Counts only if there is neither. */
  PmGrid blamed;    /* The candidates that the fault is about. */
} PmInspection;

typedef void (*PmInspector)(PmInspection *inspection, int size);

/* A row of the table in task.c. */
typedef struct {
  PmMarking marking;
  PmInspector inspect;
  int size;            /* Of the pattern, in cells, lines or links; 0 for any. */
  const char *pattern; /* The two instructions, marked with N_(). NULL for no such stage. */
  const char *strike;
  unsigned roles; /* Those of a step that are marked: bit i is role i. 0 for all its premises. */
} PmTask;

const PmTask *pm_task_of(PmTechnique technique);

void pm_inspection_run(PmInspection *inspection);
void pm_inspection_clear(PmInspection *inspection);

/* Adds an outcome, less whatever the board lacks. */
void pm_inspection_conclude(PmInspection *inspection, const PmGrid *removals);
void pm_inspection_conclude_cells(PmInspection *inspection, PmCellSet cells, PmDigits digits);

/* These say what is wrong and return false, unless the marks are as asked. */
bool pm_inspection_need_cells(PmInspection *inspection, int count);
bool pm_inspection_need_candidates_each(PmInspection *inspection, int count);

/* Says that the digit has unmarked places in these houses. */
void pm_inspection_blame_places(PmInspection *inspection, PmHouseSet houses, int digit);

/* Says that they are not this technique, and what it is. */
void pm_inspection_blame_shape(PmInspection *inspection);

/* inspect-sets.c */
void pm_inspect_pointing(PmInspection *inspection, int size);
void pm_inspect_claiming(PmInspection *inspection, int size);
void pm_inspect_naked_subset(PmInspection *inspection, int size);
void pm_inspect_hidden_subset(PmInspection *inspection, int size);
void pm_inspect_fish(PmInspection *inspection, int size);
void pm_inspect_finned_fish(PmInspection *inspection, int size);

/* inspect-chains.c */
void pm_inspect_chain(PmInspection *inspection, int size);
void pm_inspect_bivalue_chain(PmInspection *inspection, int size);
void pm_inspect_set_chain(PmInspection *inspection, int size);
void pm_inspect_w_wing(PmInspection *inspection, int size);

/* inspect-colours.c: `size` is the number of clusters. */
void pm_inspect_colouring(PmInspection *inspection, int size);
void pm_inspect_remote_pair(PmInspection *inspection, int size);

/* inspect-found.c: by comparison with all that the technique's finders find. */
void pm_inspect_found(PmInspection *inspection, int size);
void pm_inspect_rectangle(PmInspection *inspection, int size);

/* Of PmStep: each pattern of the technique, even where several have the same conclusions. */
GPtrArray *pm_every_pattern(const PmBoard *board, PmTechnique technique, const PmLimit *limit);

#define PM_CELLS_PHRASE(gap, role, cells) pm_phrase((gap), (role), pm_name_cells(cells))
#define PM_DIGITS_PHRASE(gap, digits) pm_phrase((gap), PM_ROLE_NONE, pm_name_digits(digits))
#define PM_HOUSES_PHRASE(gap, board, houses)                                                       \
  pm_phrase((gap), PM_ROLE_NONE, pm_name_houses((board)->rules, (houses)))
#define PM_COUNT_PHRASE(gap, count) pm_phrase((gap), PM_ROLE_NONE, g_strdup_printf("%d", (count)))

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmInspection, pm_inspection_clear)
