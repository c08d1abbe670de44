/* A search for forcing chains, or for the alternating chains that are nested in them.
 *
 * It follows assumptions as trails. Where a trail stalls, the higher tiers go on with lemmas:
 * patterns, or the results of an inner search on what the trail has left of the board. */
#pragma once

#include "engine/logic/chains/alternating.h"
#include "engine/logic/chains/chains.h"
#include "engine/logic/chains/inner-patterns.h"
#include "engine/logic/chains/outlook.h"

typedef struct {
  PmTechnique technique;
  int base; /* Its rating before length. */
  int n_inner;
  PmTier inner[2]; /* Tried in turn. */
} PmTierRule;

extern const PmTierRule pm_tier_rules[PM_N_TIERS];

typedef struct {
  PmInnerPattern pattern; /* If its reason is PM_REASON_NESTED, the next three apply. */
  PmTier tier;
  PmProof proof;
  guint64 signature; /* Equal for the same nested chain in another trail. */

  int n_off;            /* How many candidates the trail had turned off. */
  PmCandidateSet needs; /* The board's candidates that must be off for it to hold. */
} PmLemma;

/* Why a candidate is on: the constraint that it was left alone in. Why it is off: the conflicting
 * candidate that is on, or PM_CAUSE_LEMMA plus a lemma's index from the trail's first. */
enum {
  PM_CAUSE_ASSUMED = 1000,
  PM_CAUSE_LEMMA,
};

typedef struct {
  PmLiteral source;
  PmLiteral clash; /* Derived after its opposite, which ended the trail; or -1. */
  int clash_cause;
  const GArray *lemmas; /* Those of the search that followed it. */
  int first_lemma;
  PmCandidateSet sets[2];            /* Off and on, without the clash; */
  PmCandidateList lists[2];          /* the same in the order derived. */
  guint16 causes[PM_CANDIDATES + 1]; /* The last takes the writes that are not wanted. */

  /* By candidate that is on: the size of its derivation, or negated the least that it can be. They
   * are counted on demand, even for a trail that is otherwise constant. */
  gint16 *sizes;
  gint16 size_storage[PM_CANDIDATES];
} PmTrail;

/* The part of a trail that leads to one literal. In a step it becomes a branch. */
typedef struct {
  const PmTrail *trail;
  PmLiteral end;
} PmDerivation;

typedef struct {
  guint16 literal;
  guint16 cause;
} PmInference;

/* A derivation's inferences, causes first. */
typedef struct {
  int count;
  PmInference items[PM_CANDIDATES + 1];
} PmInferenceList;

typedef struct PmChainSearch PmChainSearch;
typedef struct PmKnownLemmas PmKnownLemmas;
typedef struct PmTrailBounds PmTrailBounds;

struct PmChainSearch {
  const PmLimit *limit;
  int threads;  /* That it may use. */
  bool stopped; /* By the limit: the shortlist is then worthless. */
  PmTier tier;
  unsigned link_kinds; /* These two narrow the alternating tier. Bit i is PmLinkKind i. */
  bool cycles_only;
  PmDigits digits; /* Narrows Nishio. */
  PmSearchState start;
  PmShortlist shortlist;
  int n_offers;

  /* Borrowed, and kept from step to step. NULL in an inner search, whose start always changes. */
  PmKnownLemmas *known_lemmas;
  PmTrailBounds *bounds;

  bool reach_known;
  PmReach reach;
  PmOutlook outlook; /* Only while a dynamic search, or one with bounds, runs. */

  PmAssignment assignment; /* Of the trail that is being followed. */
  GArray *patterns;
  GArray *lemmas;
  GArray *counted;                    /* The signatures met while rating one proof. */
  guint8 marks[PM_CAUSE_ASSUMED + 1]; /* By candidate: `last_mark` if met in this derivation. */
  guint8 last_mark;
  PmChainSearch *inner;
  GPtrArray *assistants; /* Searches that follow this one's trails on other threads. */

  PmTrail off_trail; /* The latest trail from an off literal. */
  int n_trails;
  const PmTrail *on_trails[PM_CANDIDATES]; /* NULL until needed. */
  PmTrail pool[PM_CANDIDATES];
};

PmChainSearch *pm_search_new(const PmLimit *limit);
void pm_search_free(PmChainSearch *search);

/* Forgets all that it has followed. The caller has set the start state. */
void pm_search_reset(PmChainSearch *search, PmTier tier);

/* With the same start and tier, and reset along with it. */
void pm_search_add_assistant(PmChainSearch *search);

/* Its contents hold only until it is next used. */
PmChainSearch *pm_search_inner(PmChainSearch *search);

/* The inner search, reset, on what is left once the trail's first `n_off` candidates are off. */
PmChainSearch *pm_search_descend(PmChainSearch *search, const PmTrail *trail, int n_off,
                                 PmTier tier);

/* Looks at the limit. Once it is reached, trails are left unfinished. */
bool pm_search_stopped(PmChainSearch *search);

/* The same in a loop, but reads the clock only every few turns. */
static inline bool pm_search_stopped_by_turn(PmChainSearch *search, int turn) {
  return turn % 16 ? search->stopped : pm_search_stopped(search);
}

PmReach *pm_search_reach(PmChainSearch *search);

/* Fills the shortlist, best first. */
void pm_search_run(PmChainSearch *search, bool for_each, int ceiling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmChainSearch, pm_search_free)
