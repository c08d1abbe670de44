/* The options that every command takes. */
#pragma once

#include "engine/search/solve.h"

typedef enum {
  PM_STATUS_OK,
  PM_STATUS_FAILED, /* Some input was unreadable, or the job could not be done. */
  PM_STATUS_USAGE,
} PmStatus;

typedef struct {
  GOptionContext *context;
  char **arguments;          /* The command's name and all that follows, until they are parsed. */
  GCancellable *cancellable; /* Cancelled when output fails, so that all work stops. */

  bool generates; /* Set before parsing, it lets the rules have a bare "jigsaw". */

  PmVariants rules;
  bool draws_regions;
  int threads;       /* 0 for one a core. */
  double time_limit; /* Seconds; 0 for none. */
  gboolean json;
  PmSolver solver;
  char **files; /* NULL when none is named. */
} PmCli;

/* Parses the common options and `entries`, which may be NULL. Explains a failure to the user. */
bool pm_cli_parse(PmCli *cli, const GOptionEntry *entries);

/* For a command that `generates`, when it reads puzzles instead. */
bool pm_cli_check_rules_for_reading(const PmCli *cli, GError **error);

/* Reads a whole number from 0 to 2^63 - 1, which JSON can carry. NULL leaves `number` alone. */
bool pm_cli_parse_number(const char *option, const char *text, guint64 *number, GError **error);

/* Explains wrong usage, and returns PM_STATUS_USAGE. */
PmStatus pm_cli_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);
