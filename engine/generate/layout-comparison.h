/* The experiment behind diagonal layouts: minimal puzzles of three kinds, rated side by side. */
#pragma once

#include "engine/generate/generator.h"
#include "engine/logic/rating.h"

typedef enum {
  PM_LAYOUT_KIND_RANDOM,
  PM_LAYOUT_KIND_CELL_RULE,
  PM_LAYOUT_KIND_PURE,
  PM_N_LAYOUT_KINDS,
} PmLayoutKind;

enum {
  /* Beyond these, one of the kinds has too few minimal puzzles to sample. */
  PM_COMPARISON_FEWEST_GIVENS = 22,
  PM_COMPARISON_MOST_GIVENS = 25,

  PM_COMPARISON_TOP_RATING = 130,
};

const char *pm_layout_kind_id(PmLayoutKind kind);

/* Translated. */
const char *pm_layout_kind_name(PmLayoutKind kind);

typedef struct {
  PmLayoutKind kind;
  guint64 index; /* Among those of its kind. */
  PmPuzzle puzzle;
  PmRating rating;
} PmLayoutSample;

typedef struct {
  guint64 seed;
  guint64 count; /* Of each kind. */
  int n_givens;  /* Only puzzles with so many; 0 for any. */
  int n_threads; /* 0 for one a core. */
  guint64 skip;  /* Leaves out so many from the start of each kind's `count`. */
  PmSolver solver;
  const PmLimit *limit;

  /* Takes the kinds in turn, on any of the threads but never on two at once. False ends the run. */
  bool (*deliver)(const PmLayoutSample *sample, void *data);
  void *data;
} PmComparison;

/* Sets PM_ERROR_INVALID for a number out of range. */
bool pm_comparison_check(const PmComparison *comparison, GError **error);

/* The seed and the number of givens decide the samples. Returns whether all were delivered. */
bool pm_comparison_run(const PmComparison *comparison);

/* Sets the puzzle of a sample whose kind and index are set. False if the limit came first. */
bool pm_comparison_draw(const PmComparison *comparison, PmLayoutSample *sample);

/* The samples of one kind. It starts as `(PmLayoutSummary){0}`. */
typedef struct {
  guint64 count;
  guint64 givens; /* Both are sums. */
  guint64 candidates;
  guint64 by_rating[PM_COMPARISON_TOP_RATING + 1];
} PmLayoutSummary;

void pm_layout_summary_add(PmLayoutSummary *summary, const PmLayoutSample *sample);

/* Of two in the middle, the lower. */
int pm_layout_summary_median(const PmLayoutSummary *summary);

/* How many have this rating or more. */
guint64 pm_layout_summary_count_from(const PmLayoutSummary *summary, int rating);

/* Its title names the kind of layout and any fixed number of givens, and its origin the seed. */
PmRecord *pm_layout_sample_to_record(const PmLayoutSample *sample, guint64 seed, int n_givens);

#define PM_LAYOUT_CSV_HEADER "layout,index,puzzle,givens,candidates,rating\n"
#define PM_LAYOUT_CSV_LONG_HEADER                                                                  \
  "layout,index,puzzle,givens,candidates,rating,title,method,version,seed\n"

/* With its line end. Given the sample's record, it has the columns of the long header, from which
 * the reader restores title and origin. */
char *pm_layout_sample_to_csv(const PmLayoutSample *sample, const PmRecord *record);
