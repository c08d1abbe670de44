/* Runs a command over every puzzle of its input, on all cores, with the results in input order. */
#pragma once

#include "app/cli/output.h"

typedef struct {
  const PmCli *cli;
  const PmRecord *record;
  guint64 index; /* Among the input's puzzles, from 0. */
  PmLimit limit; /* This puzzle's share of --time-limit. */
  int threads;   /* How many it may use itself: 1, unless no other puzzle is waiting. */
  void *data;
} PmTask;

typedef struct {
  /* Runs for several puzzles at once. Returns the result, or NULL with `error` set, which is
   * reported with the puzzle's file and line. Without it, every result is NULL. */
  void *(*work)(const PmTask *task, GError **error);

  /* Gets each result in order, one at a time. Without it, results are text, and are printed. */
  void (*collect)(const PmTask *task, void *result);

  GDestroyNotify free_result; /* g_free() if NULL. */
  void *data;
} PmJob;

PmStatus pm_job_run(const PmCli *cli, const PmJob *job);
