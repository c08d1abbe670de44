/* Each trial has one bit of a vector. A candidate has two such vectors: the trials in which it is
 * still possible, and those in which it is placed. So one sweep over the constraints, of plain
 * logic between vectors, finds and places the singles of 256 trials. More trials take more planes.
 *
 * When a trial fails, its candidate is removed from all the others, and they simply go on: what
 * they have deduced still holds. For the same reason a further assumption needs no new start. */
#include "engine/logic/parallel-trials.h"

#include "engine/logic/wide.h"

enum {
  WORD_BITS = 64,
  PLANE_WORDS = 4,
  PLANE_BITS = PLANE_WORDS * WORD_BITS,
  NO_NUMBER = -1,
};

typedef guint64 Bits __attribute__((vector_size(PLANE_BITS / 8)));

typedef struct {
  Bits possible, placed;
} Candidate;

/* Exactly one of them is true. */
typedef struct {
  guint16 size;
  guint16 members[PM_DIGITS];
} Constraint;

/* At most one is true: they are peers that share no house. */
typedef struct {
  guint16 first, second;
} Pair;

/* What all the copies of a board share. */
typedef struct {
  int size, n_planes, n_constraints, n_pairs;
  Constraint constraints[PM_CELLS + PM_MAX_HOUSES * PM_DIGITS];
  Pair pairs[PM_CANDIDATES * PM_MAX_LOOSE_PEERS / 2];
  guint16 cell_of[PM_CANDIDATES];
} Layout;

struct PmTrials {
  Layout *layout;
  Candidate *candidates; /* One plane after the other. */
  PmTrialSet left;       /* Also the trials that have not failed. */
  guint8 n_left_in[PM_CELLS];
};

PM_WIDE_INLINE bool has_any(const Bits *bits) {
  return (*bits)[0] | (*bits)[1] | (*bits)[2] | (*bits)[3];
}

/* Adds the trials that it finds at a contradiction to `failed`, and those that it changes to
 * `changed`. */
PM_WIDE_INLINE void apply_constraint(const Constraint *constraint, Candidate *candidates,
                                     Bits *failed, Bits *changed) {
  Bits some = {0}, several = {0}, met = {0}, clash = {0};
  for (int i = 0; i < constraint->size; i++) {
    const Candidate *member = &candidates[constraint->members[i]];
    several |= some & member->possible;
    some |= member->possible;
    clash |= member->placed & (met | ~member->possible);
    met |= member->placed;
  }
  *failed |= clash | ~some;

  /* Either the last candidate is yet to be placed, or a placed one has yet to remove the rest. */
  *changed |= ~(met ^ several);
  for (int i = 0; i < constraint->size; i++) {
    Candidate *member = &candidates[constraint->members[i]];
    member->placed |= member->possible & ~several;
    member->possible &= member->placed | ~met;
  }
}

PM_WIDE_INLINE void apply_pair(Candidate *first, Candidate *second, Bits *changed) {
  *changed |= (first->placed & second->possible) | (second->placed & first->possible);
  first->possible &= ~second->placed;
  second->possible &= ~first->placed;
}

/* Clears the trials that fail from the words at `sound`. Returns whether any other has changed. */
PM_WIDE_INLINE bool sweep(const PmTrials *trials, int plane, guint64 *sound) {
  const Layout *layout = trials->layout;
  Candidate *candidates = &trials->candidates[(gsize)plane * layout->size];
  Bits failed = {0}, changed = {0};
  for (int i = 0; i < layout->n_constraints; i++)
    apply_constraint(&layout->constraints[i], candidates, &failed, &changed);
  for (int i = 0; i < layout->n_pairs; i++)
    apply_pair(&candidates[layout->pairs[i].first], &candidates[layout->pairs[i].second], &changed);

  Bits kept;
  memcpy(&kept, sound, sizeof kept);
  kept &= ~failed;
  memcpy(sound, &kept, sizeof kept);
  changed &= kept;
  return has_any(&changed);
}

PM_WIDE static bool sweep_wide(const PmTrials *trials, int plane, guint64 *sound) {
  return sweep(trials, plane, sound);
}

static void place_single(const PmRules *rules, PmGrid *grid, int cell, int digit) {
  pm_rules_place(rules, grid, cell, digit);
  grid->cells[cell] = 0;
}

/* Leaves only the open candidates: a cell that is filled has none. */
static void place_singles(const PmRules *rules, PmGrid *grid) {
  for (PmGrid before = {0}; !pm_grid_equal(grid, &before);) {
    before = *grid;
    for (int cell = 0; cell < PM_CELLS; cell++)
      if (pm_digits_count(grid->cells[cell]) == 1)
        place_single(rules, grid, cell, pm_digits_first(grid->cells[cell]));
    for (int house = 0; house < rules->n_houses; house++)
      for (int digit = 1; digit <= PM_DIGITS; digit++) {
        const PmCellSet places = pm_house_places(&rules->houses[house], grid, digit);
        if (pm_cells_count(places) == 1)
          place_single(rules, grid, pm_cells_first(places), digit);
      }
  }
}

static void add_member(Constraint *constraint, int number) {
  if (number != NO_NUMBER)
    constraint->members[constraint->size++] = (guint16)number;
}

/* One without members is met already. */
static void add_constraint(Layout *layout, const Constraint *constraint) {
  if (constraint->size)
    layout->constraints[layout->n_constraints++] = *constraint;
}

static void add_digit(Layout *layout, const PmRules *rules, const int *numbers, int digit) {
  for (int house = 0; house < rules->n_houses; house++) {
    Constraint places = {0};
    for (int i = 0; i < PM_DIGITS; i++)
      add_member(&places, numbers[pm_candidate(rules->houses[house].cells[i], digit)]);
    add_constraint(layout, &places);
  }
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_CELL (peer, rules->loose_peers[cell]) {
      const int first = numbers[pm_candidate(cell, digit)];
      const int second = numbers[pm_candidate(peer, digit)];
      if (first != NO_NUMBER && first < second)
        layout->pairs[layout->n_pairs++] = (Pair){(guint16)first, (guint16)second};
    }
}

static Layout *lay_out(const PmRules *rules, const PmGrid *open) {
  Layout *layout = g_rc_box_new0(Layout);
  int numbers[PM_CANDIDATES];
  for (int cell = 0; cell < PM_CELLS; cell++) {
    Constraint digits = {0};
    for (int digit = 1; digit <= PM_DIGITS; digit++) {
      const int number = pm_grid_has(open, cell, digit) ? layout->size++ : NO_NUMBER;
      numbers[pm_candidate(cell, digit)] = number;
      add_member(&digits, number);
    }
    for (int i = 0; i < digits.size; i++)
      layout->cell_of[digits.members[i]] = (guint16)cell;
    add_constraint(layout, &digits);
  }
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    add_digit(layout, rules, numbers, digit);
  layout->n_planes = (layout->size + PLANE_BITS - 1) / PLANE_BITS;
  return layout;
}

static guint64 bit_of(int number) {
  return (guint64)1 << number % WORD_BITS;
}

static Candidate *candidate_in(const PmTrials *trials, int plane, int number) {
  return &trials->candidates[(gsize)plane * trials->layout->size + number];
}

static gsize count_bytes(const Layout *layout) {
  return sizeof(Candidate) * layout->size * layout->n_planes;
}

/* Takes the reference. The candidates are not initialized. */
static PmTrials *allocate(Layout *layout) {
  PmTrials *trials = g_new0(PmTrials, 1);
  trials->layout = layout;
  trials->candidates = g_aligned_alloc(1, MAX(count_bytes(layout), 1), sizeof(Candidate));
  return trials;
}

PmTrials *pm_trials_new(const PmRules *rules, const PmGrid *grid) {
  PmGrid open = *grid;
  place_singles(rules, &open);
  PmTrials *trials = allocate(lay_out(rules, &open));
  const Layout *layout = trials->layout;
  for (int number = 0; number < layout->size; number++) {
    for (int plane = 0; plane < layout->n_planes; plane++)
      *candidate_in(trials, plane, number) = (Candidate){.possible = ~(Bits){0}};
    candidate_in(trials, number / PLANE_BITS, number)->placed[number % PLANE_BITS / WORD_BITS] =
        bit_of(number);
    trials->left.words[number / WORD_BITS] |= bit_of(number);
    trials->n_left_in[layout->cell_of[number]]++;
  }
  return trials;
}

static void assign(PmTrials *copy, const PmTrials *trials) {
  Candidate *candidates = copy->candidates;
  *copy = *trials;
  copy->candidates = memcpy(candidates, trials->candidates, count_bytes(trials->layout));
}

PmTrials *pm_trials_copy(const PmTrials *trials) {
  PmTrials *copy = allocate(g_rc_box_acquire(trials->layout));
  assign(copy, trials);
  return copy;
}

void pm_trials_free(PmTrials *trials) {
  g_aligned_free(trials->candidates);
  g_rc_box_release(trials->layout);
  g_free(trials);
}

static bool is_left(const PmTrials *trials, int number) {
  return trials->left.words[number / WORD_BITS] & bit_of(number);
}

void pm_trials_remove(PmTrials *trials, int number) {
  trials->left.words[number / WORD_BITS] &= ~bit_of(number);
  trials->n_left_in[trials->layout->cell_of[number]]--;
  for (int plane = 0; plane < trials->layout->n_planes; plane++)
    candidate_in(trials, plane, number)->possible = (Bits){0};
}

/* The candidate's own trial knows already what its singles remove. */
void pm_trials_assume(PmTrials *copy, const PmTrials *trials, int number) {
  assign(copy, trials);
  const int plane = number / PLANE_BITS, word = number % PLANE_BITS / WORD_BITS;
  for (int other = 0; other < trials->layout->size; other++)
    if (!(candidate_in(trials, plane, other)->possible[word] & bit_of(number)) &&
        is_left(trials, other))
      pm_trials_remove(copy, other);
}

static bool has_trials(const PmTrials *trials, int plane) {
  guint64 any = 0;
  for (int i = 0; i < PLANE_WORDS; i++)
    any |= trials->left.words[plane * PLANE_WORDS + i];
  return any;
}

bool pm_trials_run(PmTrials *trials) {
  const Layout *layout = trials->layout;
  for (int plane = 0, n_quiet = 0; n_quiet++ < layout->n_planes;
       plane = (plane + 1) % layout->n_planes) {
    if (!has_trials(trials, plane))
      continue;
    const guint64 *left = &trials->left.words[(gsize)plane * PLANE_WORDS];
    guint64 sound[PLANE_WORDS];
    memcpy(sound, left, sizeof sound);
    if (pm_has_wide_vectors() ? sweep_wide(trials, plane, sound) : sweep(trials, plane, sound))
      n_quiet = 0;
    for (int i = 0; i < PLANE_WORDS; i++)
      for (guint64 failed = left[i] & ~sound[i]; failed; failed &= failed - 1) {
        const int number = plane * PLANE_BITS + i * WORD_BITS + __builtin_ctzll(failed);
        pm_trials_remove(trials, number);
        if (!trials->n_left_in[layout->cell_of[number]])
          return false;
        n_quiet = 0;
      }
  }
  return true;
}

int pm_trials_size(const PmTrials *trials) {
  return trials->layout->size;
}

const PmTrialSet *pm_trials_left(const PmTrials *trials) {
  return &trials->left;
}

bool pm_trials_is_placed(const PmTrials *trials, int number) {
  return is_left(trials, number) && trials->n_left_in[trials->layout->cell_of[number]] == 1;
}

bool pm_trials_is_open(const PmTrials *trials, int number) {
  return is_left(trials, number) && trials->n_left_in[trials->layout->cell_of[number]] > 1;
}

int pm_trials_count_open(const PmTrials *trials) {
  int count = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (trials->n_left_in[cell] > 1)
      count += trials->n_left_in[cell];
  return count;
}
