/* The worker's side of a step sequence: it finds a path, or the steps that are available now. */
#pragma once

#include "engine/logic/short-path.h"
#include "ui/common/stream.h"
#include "ui/play/position-snapshot.h"
#include "ui/render/shown-step.h"

typedef struct {
  PmPositionSnapshot snapshot;
  PmTechniqueSet techniques;
  bool is_path;
  PmPathKind kind;

  /* What came of it. */
  bool searched; /* False where logic would mislead: see pm_position_snapshot_prepare(). */
  bool solved;
  bool cut_short;
  guint repeats; /* Available steps that were dropped for only repeating an easier one. */
} PmStepSearch;

/* A step as it is sent, for g_atomic_rc_box_acquire(). The figures are for available steps. */
typedef struct {
  PmShownStep *shown;
  int removed; /* Candidates. */
  int filled;  /* Cells, once the singles that follow are placed too. */
} PmFoundStep;

void pm_found_step_unref(PmFoundStep *found);

/* The work of a PmStream, whose input is a PmStepSearch. */
gpointer pm_step_search_run(gpointer input, PmStream *stream, const PmLimit *limit, GError **error);
