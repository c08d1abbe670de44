/* The work behind the print dialog, all in the background: it generates, solves, rates and explains
 * puzzles, lays them out as pages, and sends those to a file or hands them over for a printer.
 *
 * Signals:
 *   "changed"                       the pages, the activity or the problem
 *   "written" (file, error or NULL) a file is finished
 *   "ready-to-print"                the pages that were sent to the printer are complete */
#pragma once

#include "ui/preparation/series.h"
#include "ui/render/paper/document.h"

#define PM_TYPE_PRINT_JOB (pm_print_job_get_type())
G_DECLARE_FINAL_TYPE(PmPrintJob, pm_print_job, PM, PRINT_JOB, GObject)

PmPrintJob *pm_print_job_new(PmGrades *grades);

/* Each forgets the puzzles before. A worker reads `records`, so the array must own them and must
 * never change. The annotations, which may be NULL, go with the first. */
void pm_print_job_load(PmPrintJob *self, GPtrArray *records, const PmAnnotations *annotations);
void pm_print_job_generate(PmPrintJob *self, const PmSeries *series);

void pm_print_job_set_settings(PmPrintJob *self, const PmPrintSettings *settings);

/* Waits until the pages are complete. `file` is NULL for the printer. */
void pm_print_job_send(PmPrintJob *self, GFile *file, PmDocumentType type);
bool pm_print_job_can_send(PmPrintJob *self);
bool pm_print_job_is_waiting_to_send(PmPrintJob *self);
bool pm_print_job_is_writing(PmPrintJob *self);

/* Gives up preparing and sending. The puzzles stay as far as they had come. */
void pm_print_job_stop(PmPrintJob *self);

/* The newest pages; NULL while there are none. */
PmBooklet *pm_print_job_get_booklet(PmPrintJob *self);
bool pm_print_job_has_puzzles(PmPrintJob *self);

/* The records that were loaded or generated; NULL while there are none. */
GPtrArray *pm_print_job_get_records(PmPrintJob *self);

/* Why the last series could not be generated, or NULL. */
const char *pm_print_job_get_problem(PmPrintJob *self);

/* What it is doing, translated; NULL when there is nothing to wait for. */
const char *pm_print_job_get_activity(PmPrintJob *self);
double pm_print_job_get_fraction(PmPrintJob *self);
