/* The commands of both editors that need a search, and so run on a worker. */
#pragma once

#include "engine/generate/layout-edit.h"
#include "ui/editing/edit-state.h"

typedef enum {
  PM_EDIT_MAKE_UNIQUE,
  PM_EDIT_MINIMIZE,
  PM_EDIT_HIDE_GIVENS,
  PM_EDIT_RANDOM_SOLUTION,
  PM_EDIT_COMPLETE,
  PM_EDIT_READ_LAYOUT, /* A box or a digit takes its arrangement if the givens fit only one. */

  /* From here on they make a classic puzzle within the layout. */
  PM_EDIT_FILL_LAYOUT,
  PM_EDIT_FINISH_LAYOUT,
  PM_EDIT_ADD_ANOMALY,
  PM_EDIT_REMOVE_SPARE_GIVENS,
  PM_EDIT_HARDEN,
} PmEditOperation;

typedef struct {
  PmEditOperation operation;
  guint64 seed;
  int max_anomalies;
  int rating; /* The one to beat, for hardening; 0 if it is not known. */
  PmHardeningObserver observer;
} PmEdit;

typedef struct {
  PmEditState state;
  bool for_gallery; /* It was made within a layout, and has one solution. */
} PmEditResult;

/* NULL on failure. */
PmEditResult *pm_edit_apply(const PmEdit *edit, const PmEditState *state, const PmLimit *limit,
                            GError **error);
void pm_edit_result_free(PmEditResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmEditResult, pm_edit_result_free)
