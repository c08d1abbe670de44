/* A method of generation is one file with a PmMethod, declared here and listed in method.c. */
#pragma once

#include "app/cli/options.h"
#include "engine/generate/generator.h"

typedef struct {
  const char *id;
  const GOptionEntry *entries; /* Its own options, which fill that file's variables. */

  /* Checks them once they are parsed. PM_ERROR_INVALID is wrong usage; any other error a failure.
   */
  bool (*prepare)(const PmCli *cli, GError **error);

  /* Runs on several threads at once. */
  PmRecord *(*generate)(const PmGeneration *generation, GError **error);
} PmMethod;

extern const PmMethod pm_method_graded;
extern const PmMethod pm_method_classic;
extern const PmMethod pm_method_eliminate;
extern const PmMethod pm_method_diagonal;

/* As pm_cli_parse(), with --method and the options of the method that it names, or else of the one
 * called `usual`. Sets `method`, ready to use, if it returns PM_STATUS_OK. */
PmStatus pm_method_parse(PmCli *cli, const GOptionEntry *entries, const char *usual,
                         const PmMethod **method);
