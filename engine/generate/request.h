/* All that decides a generated puzzle, as a plain value: the method, its options, the rules, the
 * seed and the index. Its text form is the arguments of `pencilmark-cli generate`.
 *
 * request.c has the table of methods, and request-options.c the table of options. */
#pragma once

#include "engine/generate/classic.h"
#include "engine/generate/graded.h"

/* The window's settings store these numbers. */
typedef enum {
  PM_METHOD_GRADED,
  PM_METHOD_CLASSIC,
  PM_METHOD_ELIMINATE,
  PM_METHOD_DIAGONAL,
  PM_METHOD_PRICED,
  PM_N_METHODS,
} PmMethod;

#define PM_ANY_LEVEL PM_N_LEVELS
#define PM_ANY_TECHNIQUE PM_N_TECHNIQUES

/* Start from pm_request_new(). A field that is no option of the method is ignored. */
typedef struct {
  PmMethod method;
  guint64 seed;
  guint64 index;
  PmVariants variants;
  bool draws_regions; /* A jigsaw whose regions come from the seed and the index. */
  PmLevel level;
  PmTechnique technique; /* One that the puzzle must need. */
  bool at_step;          /* The position at its step is wanted, not the puzzle. */
  PmDensity density;     /* All zero for the level's own. */
  int min_size;
  int warm_up;
  bool minimal;
  PmStyle style;
  PmSymmetry symmetry;
  int max_anomalies;
  PmCellSet blank; /* Where no given may stand. */
  PmCellSet clues; /* The pattern of a style with clue cells. Empty for none. */
} PmRequest;

const char *pm_method_id(PmMethod method);
bool pm_method_from_id(const char *id, PmMethod *method, GError **error);

/* Puzzle 0 of seed 0, with every option at the method's default. */
PmRequest pm_request_new(PmMethod method);

static inline PmWantedRules pm_request_rules(const PmRequest *request) {
  return (PmWantedRules){request->variants, request->draws_regions};
}

static inline void pm_request_set_rules(PmRequest *request, PmWantedRules rules) {
  request->variants = rules.variants;
  request->draws_regions = rules.draws_regions;
}

/* Says at once why a request cannot be met, where that is knowable: PM_ERROR_INVALID for a number
 * out of range, and PM_ERROR_IMPOSSIBLE for options that rule each other out. */
bool pm_request_check(const PmRequest *request, GError **error);

/* The seed and the index are the request's, whatever `generation` says. The record's origin holds
 * the request. */
PmRecord *pm_request_run(const PmRequest *request, PmGeneration generation, GError **error);

/* The request that makes a puzzle again. False if the origin has none, or if this program cannot
 * follow it, as when it is for another version of the method. */
bool pm_request_of_origin(const PmOrigin *origin, PmRequest *request);

/* Options by name, and the text form. Every error is PM_ERROR_INVALID. */

typedef struct PmOptionType PmOptionType;

typedef struct {
  const char *name; /* Without its dashes. */
  guint methods;    /* Bit n is set if method n takes it. */
  const PmOptionType *type;
  gsize offset;         /* Of its field in a PmRequest. */
  const char *fallback; /* The default, as it would be typed; NULL for the type's "not stated". */
  const char *value;    /* What --help calls the value; NULL for a flag, which has none. */
  const char *help;     /* Both are marked for translation. NULL leaves it out of --help. */
} PmOption;

/* The method's first option after `previous`, which starts as NULL; NULL after the last. */
const PmOption *pm_method_next_option(PmMethod method, const PmOption *previous);

/* `value` is as it would be typed, and NULL for a flag. */
bool pm_request_set(PmRequest *request, const char *name, const char *value, GError **error);

/* "--rules x --min-size 3": those that are not at their default. */
char *pm_request_options_to_text(const PmRequest *request);

/* "--method eliminate --rules x --min-size 3 --seed 1 --skip 2". No word needs quoting. */
char *pm_request_to_text(const PmRequest *request);
bool pm_request_from_text(const char *text, PmRequest *request, GError **error);
