#include "engine/jobs/progress.h"

/* `done` is the upper half, where its overflow harms nothing. */
#define ONE_STEP ((guint64)1 << 32)

void pm_progress_set(PmProgress *progress, guint32 done, guint32 total) {
  if (progress)
    atomic_store(&progress->steps, done * ONE_STEP + total);
}

void pm_progress_advance(PmProgress *progress) {
  if (progress)
    atomic_fetch_add(&progress->steps, ONE_STEP);
}

void pm_progress_restart(PmProgress *progress) {
  if (!progress)
    return;
  atomic_fetch_and(&progress->steps, ONE_STEP - 1);
  atomic_fetch_add(&progress->restarts, 1);
}

PmProgressReading pm_progress_read(const PmProgress *progress) {
  const guint64 steps = atomic_load(&progress->steps);
  return (PmProgressReading){steps / ONE_STEP, steps % ONE_STEP, atomic_load(&progress->restarts)};
}

double pm_progress_fraction(const PmProgress *progress) {
  const PmProgressReading reading = pm_progress_read(progress);
  return reading.total ? MIN(1.0, (double)reading.done / reading.total) : 0;
}
