/* The items of the named files in turn, or of standard input. */
#pragma once

#include "app/cli/options.h"
#include "engine/formats/reader.h"

typedef struct PmInput PmInput;

PmInput *pm_input_new(const PmCli *cli);
void pm_input_free(PmInput *input);

/* NULL at the end. A file that cannot be read yields a problem. `file` lives as long as `cli`. */
PmItem *pm_input_next(PmInput *input, const char **file);

/* Prints "FILE:LINE: message". */
void pm_input_report(const char *file, gint64 line, const char *message);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmInput, pm_input_free)
