/* Finds out what a page says about its puzzles: their solutions, ratings and steps. */
#pragma once

#include "engine/jobs/progress.h"
#include "engine/library/grading.h"
#include "ui/render/paper/print-entry.h"

/* In the order that they must be taken. The last two pass over a puzzle without one solution. */
typedef enum {
  PM_PREPARE_SOLVE,
  PM_PREPARE_RATE, /* A record's own rating is believed, if it is in the form ER/EP/ED. */
  PM_PREPARE_EXPLAIN,
} PmPreparationStage;

typedef struct {
  PmGrading grading;    /* With 0 seconds, each stage has its usual patience. */
  int n_threads;        /* 0 for one a core. */
  PmProgress *progress; /* May be NULL. */
  bool easiest;         /* As in PmPrintOptions. */
} PmPreparation;

void pm_print_entries_prepare(GPtrArray *entries, PmPreparationStage stage,
                              const PmPreparation *preparation);
