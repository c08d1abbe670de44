/* Scores a growing grid by how near it is to a graded puzzle of an aim. */
#pragma once

#include "engine/generate/aim.h"
#include "engine/generate/growth.h"

/* What is known of a grid that the aim's techniques solve. */
typedef struct {
  PmGrid grid;
  PmGrid floor; /* What the scale's techniques below the level leave of it. */
  bool reached; /* It rates as high as the aim. */
  int score;
} PmFoothold;

typedef struct {
  const PmRules *rules;
  const PmLimit *limit;
  PmSearcher *searcher;
  PmAim aim;
  PmFoothold *best; /* The latest grid that scored no less than those before it. */
  bool
      settled; /* Rejects whatever would change the hard part of the path, which is much quicker. */
} PmClimb;

enum {
  PM_CLIMB_EARLY = 10, /* The goal: a stall with at most so many cells filled, */
  PM_CLIMB_LATE = 24,  /* one with at least so many, enough stalls in all, and the aim's rating. */
};

/* Starts from a solved grid. */
void pm_climb_begin(const PmClimb *climb, const PmValues *solution);

/* A PmScorer whose data is a PmClimb. */
int pm_score_climb(const PmGrid *grid, const void *data);

/* The score of a grid that has it all. */
int pm_climb_goal(PmLevel level);

/* The least score of a grid with the aim's rating and so many stalls, the last of them late. */
int pm_climb_ending_goal(int stalls);
