/* A board on which every candidate is assumed at once, and followed through singles. Those that
 * lead to a contradiction are removed. The candidates that singles leave open at the start are
 * numbered from 0, and keep their numbers in every copy. */
#pragma once

#include "engine/core/rules.h"

enum {
  PM_TRIAL_SET_WORDS = 12,
};

typedef struct {
  guint64 words[PM_TRIAL_SET_WORDS];
} PmTrialSet;

static inline bool pm_trial_set_within(const PmTrialSet *part, const PmTrialSet *whole) {
  guint64 outside = 0;
  for (int i = 0; i < PM_TRIAL_SET_WORDS; i++)
    outside |= part->words[i] & ~whole->words[i];
  return !outside;
}

typedef struct PmTrials PmTrials;

/* Places the singles, but tries nothing yet. */
PmTrials *pm_trials_new(const PmRules *rules, const PmGrid *grid);
PmTrials *pm_trials_copy(const PmTrials *trials);
void pm_trials_free(PmTrials *trials);

/* Makes `copy`, which is a copy of `trials` at some time, equal to it with one candidate placed. */
void pm_trials_assume(PmTrials *copy, const PmTrials *trials, int number);
void pm_trials_remove(PmTrials *trials, int number);

/* Goes on until no trial fails. Returns false at a contradiction on the board itself. */
bool pm_trials_run(PmTrials *trials);

/* How many candidates have numbers. */
int pm_trials_size(const PmTrials *trials);

/* The rest describe a new board, or one that has run without a contradiction. A candidate that is
 * left is either placed or open. */
const PmTrialSet *pm_trials_left(const PmTrials *trials);
bool pm_trials_is_placed(const PmTrials *trials, int number);
bool pm_trials_is_open(const PmTrials *trials, int number);
int pm_trials_count_open(const PmTrials *trials);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmTrials, pm_trials_free)
