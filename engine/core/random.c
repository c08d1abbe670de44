#include "engine/core/random.h"

PmRandom pm_random_new(guint64 seed, guint64 index) {
  /* Scrambling twice keeps neighbouring seeds and indices from sharing a stretch of the sequence.
   */
  PmRandom random = {seed};
  random.state = pm_random_next(&random) ^ index;
  random.state = pm_random_next(&random);
  return random;
}

guint64 pm_random_next(PmRandom *random) {
  random->state += 0x9e3779b97f4a7c15U;
  guint64 bits = random->state;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

int pm_random_below(PmRandom *random, int bound) {
  /* With 64 bits and an int bound, the bias of the remainder is below one in 2^32. */
  return (int)(pm_random_next(random) % (guint64)bound);
}

void pm_random_order(PmRandom *random, int *order, int count) {
  for (int i = 0; i < count; i++) {
    const int other = pm_random_below(random, i + 1);
    order[i] = other == i ? i : order[other];
    order[other] = i;
  }
}

guint64 pm_random_fresh_seed(void) {
  return (guint64)g_random_int_range(1, 1000000000);
}
