/* Results on standard output; messages and progress on standard error. */
#pragma once

#include "app/cli/options.h"
#include "engine/formats/json.h"
#include "engine/jobs/progress.h"

/* Around all other calls. The second writes what is left, and may fail as a line may. */
void pm_output_begin(const PmCli *cli);
void pm_output_end(void);

/* Prints a line at once, or within a millisecond if it closely follows another. On failure it says
 * why, cancels the command's work and returns false. */
bool pm_output_line(const PmCli *cli, const char *line);

void pm_output_message(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The puzzle's line, or with --json its object. */
char *pm_output_format_record(const PmCli *cli, const PmRecord *record);

/* Takes a puzzle's line. Regions that were drawn from the seed would be lost with it, so then a
 * comment with the rules goes before it. */
char *pm_output_with_map(const PmCli *cli, const PmRecord *record, char *line);

/* A status line that is kept up to date while standard error is a terminal. */
typedef struct PmMeter PmMeter;

/* `total` is 0 when it is not known. */
PmMeter *pm_meter_new(guint64 total);
void pm_meter_advance(PmMeter *meter);

/* Shows this in place of its own count. It must outlive the meter. */
void pm_meter_follow(PmMeter *meter, const PmProgress *progress);
void pm_meter_free(PmMeter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmMeter, pm_meter_free)

/* Gives a new puzzle, which has one solution, the rating that --json prints with it. */
void pm_output_rate_for_json(const PmCli *cli, PmRecord *record, const PmLimit *limit);
