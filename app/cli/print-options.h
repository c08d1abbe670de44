/* The options of the print command. */
#pragma once

#include "app/cli/options.h"
#include "ui/preparation/series.h"
#include "ui/render/paper/document.h"

typedef struct {
  char *output;
  PmDocumentType type;
  PmPrintSettings settings;
  bool detect_layouts;
  PmSeries series; /* Its count is 0 when the puzzles are to be read. */
} PmPrintArguments;

/* As pm_cli_parse(). */
bool pm_print_arguments_parse(PmCli *cli, PmPrintArguments *arguments);
void pm_print_arguments_clear(PmPrintArguments *arguments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmPrintArguments, pm_print_arguments_clear)
