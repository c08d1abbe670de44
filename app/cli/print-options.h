/* The options of the print command. */
#pragma once

#include "app/cli/options.h"
#include "ui/render/paper/document.h"
#include "ui/render/paper/series.h"

typedef struct {
  char *output;
  PmDocumentType type;
  char *title;
  PmPrintOptions options;
  bool detect_layouts;
  PmSeries series; /* Its count is 0 when the puzzles are to be read. */
} PmPrintRequest;

/* As pm_cli_parse(). */
bool pm_print_request_parse(PmCli *cli, PmPrintRequest *request);
void pm_print_request_clear(PmPrintRequest *request);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmPrintRequest, pm_print_request_clear)
