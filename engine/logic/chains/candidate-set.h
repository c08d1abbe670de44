/* A set of candidates, as bits. The empty set is `(PmCandidateSet){0}`. */
#pragma once

#include "engine/core/grid.h"

enum {
  PM_SET_WORDS = (PM_CANDIDATES + 63) / 64,
};

typedef struct {
  guint64 words[PM_SET_WORDS];
} PmCandidateSet;

typedef struct {
  int count;
  guint16 items[PM_CANDIDATES];
} PmCandidateList;

static inline bool pm_set_has(const PmCandidateSet *set, unsigned candidate) {
  return (set->words[candidate / 64] >> (candidate % 64)) & 1;
}

static inline void pm_set_add(PmCandidateSet *set, unsigned candidate) {
  set->words[candidate / 64] |= (guint64)1 << (candidate % 64);
}

static inline void pm_set_remove(PmCandidateSet *set, unsigned candidate) {
  set->words[candidate / 64] &= ~((guint64)1 << (candidate % 64));
}

static inline void pm_set_unite(PmCandidateSet *restrict set,
                                const PmCandidateSet *restrict other) {
#pragma GCC unroll 6
  for (int i = 0; i < PM_SET_WORDS; i++)
    set->words[i] |= other->words[i];
}

/* Adds what `a` and `b` have in common. */
static inline void pm_set_unite_common(PmCandidateSet *restrict set, const PmCandidateSet *a,
                                       const PmCandidateSet *b) {
#pragma GCC unroll 6
  for (int i = 0; i < PM_SET_WORDS; i++)
    set->words[i] |= a->words[i] & b->words[i];
}

/* Returns whether anything is left. */
static inline bool pm_set_intersect(PmCandidateSet *restrict set,
                                    const PmCandidateSet *restrict other) {
  guint64 left = 0;
#pragma GCC unroll 6
  for (int i = 0; i < PM_SET_WORDS; i++)
    left |= set->words[i] &= other->words[i];
  return left;
}

static inline void pm_set_subtract(PmCandidateSet *restrict set,
                                   const PmCandidateSet *restrict other) {
#pragma GCC unroll 6
  for (int i = 0; i < PM_SET_WORDS; i++)
    set->words[i] &= ~other->words[i];
}

static inline bool pm_set_overlap(const PmCandidateSet *a, const PmCandidateSet *b) {
  guint64 common = 0;
#pragma GCC unroll 6
  for (int i = 0; i < PM_SET_WORDS; i++)
    common |= a->words[i] & b->words[i];
  return common;
}

/* In ascending order. */
static inline void pm_set_list(const PmCandidateSet *set, PmCandidateList *list) {
  int count = 0;
  for (int i = 0; i < PM_SET_WORDS; i++)
    for (guint64 word = set->words[i]; word; word &= word - 1)
      list->items[count++] = i * 64 + __builtin_ctzll(word);
  list->count = count;
}
