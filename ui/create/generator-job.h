/* Makes one puzzle at a time on a worker thread, and keeps it until it is taken.
 * Emits "changed" when it starts, stops or finishes. */
#pragma once

#include "ui/common/stream.h"
#include "ui/create/saved-options.h"

#define PM_TYPE_GENERATOR_JOB (pm_generator_job_get_type())
G_DECLARE_FINAL_TYPE(PmGeneratorJob, pm_generator_job, PM, GENERATOR_JOB, GObject)

enum {
  PM_GENERATOR_SECONDS = 120 /* For one puzzle. */
};

const char *pm_generator_describe_failure(const GError *error);

/* Each forgets the puzzle or the error before. */
void pm_generator_job_start(PmGeneratorJob *self, const PmRequest *request);
void pm_generator_job_stop(PmGeneratorJob *self);

/* The same as starting, but the generator's events can be taken from the stream, which the
 * caller unrefs. It runs only so far ahead of their reader, and so has no time limit. */
PmStream *pm_generator_job_start_watched(PmGeneratorJob *self, const PmRequest *request);

bool pm_generator_job_is_busy(PmGeneratorJob *self);
PmProgressReading pm_generator_job_read_progress(PmGeneratorJob *self);

/* NULL unless the last request ended that way. */
const char *pm_generator_job_get_failure(PmGeneratorJob *self);
const PmRecord *pm_generator_job_get_record(PmGeneratorJob *self);

/* NULL unless there is a record, and it is of the priced method. */
const PmPrices *pm_generator_job_get_proof(PmGeneratorJob *self);
