/* A command is one file with a PmCommand, declared here and listed in main.c. */
#pragma once

#include "app/cli/options.h"

typedef struct {
  const char *name;
  const char *operands; /* For its help, untranslated like the summary. */
  const char *summary;

  /* Calls pm_cli_parse() first, and returns the exit status. */
  PmStatus (*run)(PmCli *cli);
} PmCommand;

extern const PmCommand pm_command_solve;
extern const PmCommand pm_command_convert;
extern const PmCommand pm_command_info;
extern const PmCommand pm_command_minimize;
extern const PmCommand pm_command_rate;
extern const PmCommand pm_command_explain;
extern const PmCommand pm_command_steps;
extern const PmCommand pm_command_stats;
extern const PmCommand pm_command_generate;
extern const PmCommand pm_command_hunt;
extern const PmCommand pm_command_print;
extern const PmCommand pm_command_layouts;
