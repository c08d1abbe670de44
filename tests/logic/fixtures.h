/* Seeded puzzles, and the checks that every step must pass. */
#pragma once

#include "engine/core/random.h"
#include "engine/logic/path.h"
#include "tests/support/rule-samples.h"

#define FIXTURE_BIT(name) PM_TECHNIQUE_BIT(PM_TECHNIQUE_##name)

/* Too rare to be met by chance: see planted.h. */
#define PLANTED_TECHNIQUES                                                                         \
  (FIXTURE_BIT(TRIDAGON) | FIXTURE_BIT(TRIDAGON_CHAIN) | FIXTURE_BIT(SK_LOOP) |                    \
   FIXTURE_BIT(EXOCET) | FIXTURE_BIT(MSLS) | FIXTURE_BIT(COUNTING))

/* All but those and the long chains, which have their own tests, and trial. */
#define PATTERN_TECHNIQUES                                                                         \
  (PM_ALL_TECHNIQUES &                                                                             \
   ~(FIXTURE_BIT(XY_CHAIN) | FIXTURE_BIT(AIC) | FIXTURE_BIT(GROUPED_AIC) | FIXTURE_BIT(NISHIO) |   \
     FIXTURE_BIT(MULTIPLE_FORCING_CHAIN) | FIXTURE_BIT(DYNAMIC_FORCING_CHAIN) |                    \
     FIXTURE_BIT(DYNAMIC_FORCING_CHAIN_PLUS) | FIXTURE_BIT(NESTED_FORCING_CHAIN) |                 \
     PLANTED_TECHNIQUES | FIXTURE_BIT(TRIAL)))

typedef struct {
  PmPuzzle puzzle;
  PmValues solution;
  PmBoard board; /* At the start, and marked unique. */
} Fixture;

/* Every set of further houses, numbered by its flags, and then the rules of rule-samples.h. */
enum {
  FIRST_SAMPLE_RULES = PM_VARIANT_ALL + 1,
  N_FIXTURE_RULES = FIRST_SAMPLE_RULES + N_SAMPLE_VARIANTS,
};

PmVariants fixture_variants(int index);

/* A classic puzzle with no spare given. */
Fixture fixture_classic(PmVariants variants, guint64 seed);

/* A pencilmark puzzle that has up to `percent` in 100 of the false candidates. */
Fixture fixture_pencilmark(PmVariants variants, guint64 seed, int percent);

/* From the first field of the line that is a puzzle of 81 or 729 characters. */
Fixture fixture_from_line(const char *line);
Fixture fixture_from_line_under(PmVariants variants, const char *line);

/* The step does something, uses only the board's candidates, and agrees with the solution. */
void assert_step_sound(const PmStep *step, const PmBoard *board, const PmValues *solution);

/* Every gap of its sentences is filled, and its spans lie in order within them. */
void assert_step_worded(const PmStep *step);

/* Where a line of its proof rests on one cell or house, the lines that it cites rule out all else
 * there. */
void assert_reasons_true(const PmStep *step, const PmBoard *board);
