/* Makes one puzzle at a time on a worker thread, and keeps it until it is taken.
 * Emits "changed" when it starts, stops or finishes. */
#pragma once

#include "ui/create/request.h"

#define PM_TYPE_MAKER (pm_maker_get_type())
G_DECLARE_FINAL_TYPE(PmMaker, pm_maker, PM, MAKER, GObject)

/* Each forgets the puzzle or the error before. */
void pm_maker_start(PmMaker *self, const PmRequest *request);
void pm_maker_stop(PmMaker *self);

/* The same as starting, but the generator's events come out of the queue, each to be freed. It runs
 * only so far ahead of their reader, and so has no time limit. */
GAsyncQueue *pm_maker_start_watched(PmMaker *self, const PmRequest *request);

bool pm_maker_is_busy(PmMaker *self);
PmProgressReading pm_maker_read_progress(PmMaker *self);

/* NULL unless the last request ended that way. */
const char *pm_maker_get_failure(PmMaker *self);
const PmRecord *pm_maker_get_record(PmMaker *self);
