/* --method and its options, for the commands that generate. */
#pragma once

#include "app/cli/options.h"
#include "engine/generate/request.h"

/* As pm_cli_parse(), with --method and the options of the method that it names, or else of `usual`.
 * On PM_STATUS_OK, `request` is checked, and lacks only its seed and index. */
PmStatus pm_cli_parse_request(PmCli *cli, const GOptionEntry *entries, PmMethod usual,
                              PmRequest *request);
