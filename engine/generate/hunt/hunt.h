/* Local search for record puzzles. A hunt is an endless series of climbs, one on each thread at a
 * time. Each starts from one puzzle, drifts from it, and ends when it has long stopped gaining. */
#pragma once

#include "engine/generate/generator.h"
#include "engine/logic/depth.h"

#define PM_HUNT_METHOD "hunt"

enum {
  PM_HUNT_VERSION = 1,
};

typedef enum {
  PM_HUNT_CANDIDATES, /* The score is their number. */
  PM_HUNT_RATING,     /* The score is ER in tenths. A classic puzzle leads to classic ones. */
  PM_HUNT_DEPTH,      /* The score is the trial-and-error depth. Classic puzzles likewise. */
} PmHuntGoal;

typedef struct {
  PmHuntGoal goal;

  /* Records of puzzles with one solution each, which the climbs take in turn, best first. So the
   * finds of an earlier hunt resume it. If there are none, each climb starts from `generate`. */
  const GPtrArray *starts;
  PmRecord *(*generate)(const PmGeneration *generation, void *data, GError **error);

  /* Gets each new best puzzle, on any thread but one at a time. False ends the hunt. */
  bool (*found)(const PmRecord *record, int score, void *data);
  void *data;

  /* On one thread a seed always gives the same finds, as far as the limit lets it come, unless the
   * rating or depth of a pencilmark puzzle is cut short. */
  guint64 seed;
  int n_threads; /* 0 for one a core. */
  PmSolver solver;
  PmLimit limit;        /* Also needs a cancellable, which the hunt cancels when it ends. */
  PmProgress *progress; /* Counts the puzzles tried. */
} PmHunt;

/* Runs until the limit comes or `found` has had enough. It fails only if `generate` does. */
bool pm_hunt_run(const PmHunt *hunt, GError **error);

/* "candidates", "rating" and "depth". */
const char *pm_hunt_goal_id(PmHuntGoal goal);
bool pm_hunt_goal_from_id(const char *id, PmHuntGoal *goal);

/* The score that a record claims: "638", "10.4", "3", or "10.5+" for a lower bound. */
char *pm_hunt_describe_score(PmHuntGoal goal, const PmRecord *record);

/* The depth that a find states as its rating, such as "depth 3"; all zero if it states none. */
PmDepth pm_hunt_stated_depth(const PmRecord *record);

/* The score as a number, and 0 if it states no rating. */
int pm_hunt_stated_score(PmHuntGoal goal, const PmRecord *record);
