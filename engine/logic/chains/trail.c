#include "engine/logic/chains/trail.h"

#include <stddef.h>
#include <string.h>

#include "engine/logic/chains/lemmas.h"

static bool end_in_clash(PmTrail *trail, PmLiteral clash, int cause) {
  trail->clash = clash;
  trail->clash_cause = cause;
  return false;
}

/* These two return false on a clash. */
static inline bool turn_rivals_off(PmChainSearch *search, PmTrail *trail, int candidate) {
  const PmKnot *knot = &search->ground.web->knots[candidate];
  PmCandidateList *off = &trail->lists[false];
  guint8 *fates = search->tally.fates;
  const int n_rivals = knot->n_rivals;
  int count = off->count;
  for (int i = search->tier == PM_TIER_NISHIO ? knot->n_cell_rivals : 0; i < n_rivals; i++) {
    const int rival = knot->rivals[i];
    const int fate = fates[rival];
    if (G_UNLIKELY(fate == PM_FATE_ON)) {
      off->count = count;
      return end_in_clash(trail, pm_literal(rival, false), candidate);
    }
    /* Without a branch, which would be a toss-up. */
    trail->causes[rival] = fate == PM_FATE_OPEN ? candidate : trail->causes[rival];
    off->items[count] = rival;
    count += fate;
    fates[rival] = PM_FATE_OFF;
  }
  off->count = count;
  return true;
}

static inline bool turn_survivors_on(PmChainSearch *search, PmTrail *trail, int candidate) {
  const PmWeb *web = search->ground.web;
  const PmKnot *knot = &web->knots[candidate];
  PmChainTally *tally = &search->tally;
  const int n_memberships = knot->n_memberships;
  for (int i = search->tier == PM_TIER_NISHIO; i < n_memberships; i++) {
    const PmMembership in = knot->memberships[i];
    const unsigned others = tally->left[in.constraint] & ~in.slot;
    if (search->tier != PM_TIER_MULTIPLE)
      tally->left[in.constraint] = others;
    const int survivor = pm_web_member(web, in.constraint, others | 1U << (PM_DIGITS - 1));
    if (pm_count_nine(others) != 1 || tally->fates[survivor] == PM_FATE_ON)
      continue;
    if (tally->fates[survivor] == PM_FATE_OFF)
      return end_in_clash(trail, pm_literal(survivor, true), in.constraint);
    pm_trail_derive(trail, tally, pm_literal(survivor, true), in.constraint);
  }
  return true;
}

/* Breadth first, so that each literal keeps its nearest cause. */
static void propagate(PmChainSearch *search, PmTrail *trail) {
  const PmCandidateList *off = &trail->lists[false];
  const PmCandidateList *on = &trail->lists[true];
  int next_off = 0;
  int next_on = 0;
  for (bool going = true; going;) {
    if (next_on < on->count)
      going = turn_rivals_off(search, trail, on->items[next_on++]);
    else if (next_off < off->count)
      going = turn_survivors_on(search, trail, off->items[next_off++]);
    else
      going = search->tier >= PM_TIER_PLUS && pm_apply_lemmas(search, trail);
  }
}

static void follow(PmChainSearch *search, PmTrail *trail, PmLiteral source) {
  trail->source = source;
  trail->clash = -1;
  trail->first_lemma = (int)search->lemmas->len;
  trail->lists[false].count = trail->lists[true].count = 0;
  /* A size that is not constant gets the library's copy, which is faster than the compiler's. */
  memcpy(&search->tally, &search->ground.tally,
         offsetof(PmChainTally, left) + search->ground.web->n_constraints * sizeof(PmSlots));
  pm_trail_derive(trail, &search->tally, source, PM_CAUSE_ASSUMED);
  propagate(search, trail);
  for (int on = 0; on < 2; on++) {
    trail->sets[on] = (PmCandidateSet){0};
    for (int i = 0; i < trail->lists[on].count; i++)
      pm_set_add(&trail->sets[on], trail->lists[on].items[i]);
  }
}

const PmTrail *pm_trail(PmChainSearch *search, PmLiteral source) {
  if (!pm_literal_on(source)) {
    if (search->off_trail.source != source)
      follow(search, &search->off_trail, source);
    return &search->off_trail;
  }
  PmTrail **trail = &search->on_trails[pm_literal_candidate(source)];
  if (!*trail) {
    *trail = &search->pool[search->n_trails++];
    follow(search, *trail, source);
  }
  return *trail;
}

void pm_lemma_premises(const PmChainSearch *search, const PmLemma *lemma,
                       PmCandidateList *premises) {
  PmCandidateSet set = lemma->needs;
  pm_set_intersect(&set, &search->ground.open);
  pm_set_list(&set, premises);
}

typedef struct {
  const PmChainSearch *search;
  const PmTrail *trail;
  PmAncestry *ancestry;
  PmCandidateSet seen;
} LookBack;

static void add_inference(LookBack *look, PmLiteral literal, int cause);

static inline void add_ancestor(LookBack *look, int candidate, bool on) {
  if (pm_set_has(&look->seen, candidate))
    return;
  pm_set_add(&look->seen, candidate);
  add_inference(look, pm_literal(candidate, on), look->trail->causes[candidate]);
}

G_GNUC_NO_INLINE static void add_premises(LookBack *look, const PmLemma *lemma) {
  PmCandidateList premises;
  pm_lemma_premises(look->search, lemma, &premises);
  for (int i = 0; i < premises.count; i++)
    add_ancestor(look, premises.items[i], false);
}

static void add_inference(LookBack *look, PmLiteral literal, int cause) {
  const PmGround *ground = &look->search->ground;
  if (cause >= PM_CAUSE_LEMMA) {
    add_premises(look, pm_trail_lemma(look->search, look->trail, cause));
  } else if (cause != PM_CAUSE_ASSUMED && pm_literal_on(literal)) {
    for (unsigned slots = ground->tally.left[cause]; slots; slots &= slots - 1) {
      const int member = pm_web_member(ground->web, cause, slots);
      if (member != pm_literal_candidate(literal))
        add_ancestor(look, member, false);
    }
  } else if (cause != PM_CAUSE_ASSUMED) {
    add_ancestor(look, cause, true);
  }
  look->ancestry->items[look->ancestry->count++] = (PmInference){literal, cause};
}

void pm_strand_ancestry(const PmChainSearch *search, PmStrand strand, PmAncestry *ancestry) {
  const PmTrail *trail = strand.trail;
  LookBack look = {search, trail, ancestry};
  ancestry->count = 0;
  add_inference(&look, strand.end,
                strand.end == trail->clash ? trail->clash_cause
                                           : trail->causes[pm_literal_candidate(strand.end)]);
}

int pm_proof_strands(PmChainSearch *search, const PmProof *proof, PmStrand strands[PM_DIGITS]) {
  if (proof->argument == PM_ARGUMENT_CONTRADICTION) {
    const PmTrail *trail = pm_trail(search, proof->source);
    const int candidate = pm_literal_candidate(trail->clash);
    strands[0] = (PmStrand){trail, pm_literal(candidate, true)};
    strands[1] = (PmStrand){trail, pm_literal(candidate, false)};
    return 2;
  }
  if (proof->argument == PM_ARGUMENT_EITHER_WAY) {
    strands[0] = (PmStrand){pm_trail(search, proof->source), proof->conclusion};
    strands[1] =
        (PmStrand){pm_trail(search, pm_literal_opposite(proof->source)), proof->conclusion};
    return 2;
  }
  int count = 0;
  for (unsigned slots = search->ground.tally.left[proof->source]; slots; slots &= slots - 1) {
    const int member = pm_web_member(search->ground.web, proof->source, slots);
    strands[count++] = (PmStrand){pm_trail(search, pm_literal(member, true)), proof->conclusion};
  }
  return count;
}
