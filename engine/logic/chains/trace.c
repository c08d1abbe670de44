#include "engine/logic/chains/trace.h"

#include "engine/logic/chains/lemmas.h"

enum {
  TRACES_BETWEEN_POLLS = 32,
};

static bool end_in_clash(PmTrace *trace, PmLiteral clash, int cause) {
  trace->clash = clash;
  trace->clash_cause = cause;
  return false;
}

/* These two return false on a clash. */
static inline bool turn_rivals_off(PmSearch *search, PmTrace *trace, int candidate) {
  const PmKnot *knot = &search->ground.web->knots[candidate];
  PmCandidateList *off = &trace->lists[false];
  guint8 *fates = search->tally.fates;
  const int n_rivals = knot->n_rivals;
  int count = off->count;
  for (int i = search->tier == PM_TIER_NISHIO ? knot->n_cell_rivals : 0; i < n_rivals; i++) {
    const int rival = knot->rivals[i];
    const int fate = fates[rival];
    if (G_UNLIKELY(fate == PM_FATE_ON)) {
      off->count = count;
      return end_in_clash(trace, pm_literal(rival, false), candidate);
    }
    /* Without a branch, which would be a toss-up. */
    trace->causes[rival] = fate == PM_FATE_OPEN ? candidate : trace->causes[rival];
    off->items[count] = rival;
    count += fate;
    fates[rival] = PM_FATE_OFF;
  }
  off->count = count;
  return true;
}

static inline bool turn_survivors_on(PmSearch *search, PmTrace *trace, int candidate) {
  const PmWeb *web = search->ground.web;
  const PmKnot *knot = &web->knots[candidate];
  PmTally *tally = &search->tally;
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
      return end_in_clash(trace, pm_literal(survivor, true), in.constraint);
    pm_trace_derive(trace, tally, pm_literal(survivor, true), in.constraint);
  }
  return true;
}

/* Breadth first, so that each literal keeps its nearest cause. */
static void propagate(PmSearch *search, PmTrace *trace) {
  const PmCandidateList *off = &trace->lists[false];
  const PmCandidateList *on = &trace->lists[true];
  int next_off = 0;
  int next_on = 0;
  for (bool going = true; going;) {
    if (next_on < on->count)
      going = turn_rivals_off(search, trace, on->items[next_on++]);
    else if (next_off < off->count)
      going = turn_survivors_on(search, trace, off->items[next_off++]);
    else
      going = search->tier >= PM_TIER_PLUS && pm_apply_lemmas(search, trace);
  }
}

static void follow(PmSearch *search, PmTrace *trace, PmLiteral source) {
  trace->source = source;
  trace->clash = -1;
  trace->first_lemma = (int)search->lemmas->len;
  trace->lists[false].count = trace->lists[true].count = 0;
  search->tally = search->ground.tally;
  pm_trace_derive(trace, &search->tally, source, PM_CAUSE_ASSUMED);
  propagate(search, trace);
  for (int on = 0; on < 2; on++) {
    trace->sets[on] = (PmCandidateSet){0};
    for (int i = 0; i < trace->lists[on].count; i++)
      pm_set_add(&trace->sets[on], trace->lists[on].items[i]);
  }
}

const PmTrace *pm_trace(PmSearch *search, PmLiteral source) {
  if (!pm_literal_on(source)) {
    if (search->off_trace.source != source)
      follow(search, &search->off_trace, source);
    return &search->off_trace;
  }
  PmTrace **trace = &search->on_traces[pm_literal_candidate(source)];
  if (!*trace) {
    if (search->n_traces % TRACES_BETWEEN_POLLS == 0)
      pm_search_stopped(search);
    *trace = &search->pool[search->n_traces++];
    follow(search, *trace, source);
  }
  return *trace;
}

void pm_lemma_premises(const PmSearch *search, const PmLemma *lemma, PmCandidateList *premises) {
  PmCandidateSet set = lemma->needs;
  pm_set_intersect(&set, &search->ground.open);
  pm_set_list(&set, premises);
}

typedef struct {
  const PmSearch *search;
  const PmTrace *trace;
  PmAncestry *ancestry;
  PmCandidateSet seen;
} LookBack;

static void add_inference(LookBack *look, PmLiteral literal, int cause);

static inline void add_ancestor(LookBack *look, int candidate, bool on) {
  if (pm_set_has(&look->seen, candidate))
    return;
  pm_set_add(&look->seen, candidate);
  add_inference(look, pm_literal(candidate, on), look->trace->causes[candidate]);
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
    add_premises(look, pm_trace_lemma(look->search, look->trace, cause));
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

void pm_strand_ancestry(const PmSearch *search, PmStrand strand, PmAncestry *ancestry) {
  const PmTrace *trace = strand.trace;
  LookBack look = {search, trace, ancestry};
  ancestry->count = 0;
  add_inference(&look, strand.end,
                strand.end == trace->clash ? trace->clash_cause
                                           : trace->causes[pm_literal_candidate(strand.end)]);
}

int pm_proof_strands(PmSearch *search, const PmProof *proof, PmStrand strands[PM_DIGITS]) {
  if (proof->argument == PM_ARGUMENT_CONTRADICTION) {
    const PmTrace *trace = pm_trace(search, proof->source);
    const int candidate = pm_literal_candidate(trace->clash);
    strands[0] = (PmStrand){trace, pm_literal(candidate, true)};
    strands[1] = (PmStrand){trace, pm_literal(candidate, false)};
    return 2;
  }
  if (proof->argument == PM_ARGUMENT_EITHER_WAY) {
    strands[0] = (PmStrand){pm_trace(search, proof->source), proof->conclusion};
    strands[1] =
        (PmStrand){pm_trace(search, pm_literal_opposite(proof->source)), proof->conclusion};
    return 2;
  }
  int count = 0;
  for (unsigned slots = search->ground.tally.left[proof->source]; slots; slots &= slots - 1) {
    const int member = pm_web_member(search->ground.web, proof->source, slots);
    strands[count++] = (PmStrand){pm_trace(search, pm_literal(member, true)), proof->conclusion};
  }
  return count;
}
