/* Seeded random numbers that are the same on every machine.
 *
 * GRand will not do: an environment variable changes its sequence, and it has no cheap way to start
 * an independent stream for each puzzle of a run. This is SplitMix64 (Steele, Lea and Flood). */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} PmRandom;

/* The stream for puzzle `index` of a seed. It depends on nothing else. */
PmRandom pm_random_new(guint64 seed, guint64 index);

guint64 pm_random_next(PmRandom *random);

/* From 0 to bound - 1. */
int pm_random_below(PmRandom *random, int bound);

/* Fills `order` with 0 to count - 1, shuffled. */
void pm_random_order(PmRandom *random, int *order, int count);

/* A seed for a user who gave none, short enough to read out. */
guint64 pm_random_fresh_seed(void);
