/* Fish: in some base lines, a digit is confined to as many cover lines, or would be but for fins.
 */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/locked-sets.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

static const PmWording plain_wording = {
    .sentence = N_("In {first_houses}, every place for {first_digits} lies in {second_houses}. "
                   "Each of those first lines needs its {first_digits}, which leaves none for the "
                   "rest of {second_houses}. Remove {remove}."),
    .look = N_("Look at where {first_digits} can go in {first_houses}."),
    .notation = "({first_digits}) {first_houses} / {second_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

static const PmWording finned_wording = {
    .sentence = N_("In {first_houses}, either {first_digits} is in a fin, at {key_cells}, or it is "
                   "confined to {second_houses} and uses them up. Both cases rule out {remove}."),
    .look = N_("Look at where {first_digits} can go in {first_houses}."),
    .notation = "({first_digits}) {first_houses} / {second_houses} fins {key_cells}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

/* One digit, with rows or columns as the base. */
typedef struct {
  const PmBoard *board;
  int digit;
  int first_base; /* PM_FIRST_ROW or PM_FIRST_COLUMN. */
  int first_cover;
  guint16 lines[PM_DIGITS]; /* For each base line, the cover lines where it has the digit. */
} Pond;

static Pond pond_of(const PmBoard *board, int digit, bool by_rows) {
  Pond pond = {board, digit, by_rows ? PM_FIRST_ROW : PM_FIRST_COLUMN,
               by_rows ? PM_FIRST_COLUMN : PM_FIRST_ROW};
  for (int line = 0; line < PM_DIGITS; line++)
    pond.lines[line] = board->slots[pond.first_base + line][digit - 1];
  return pond;
}

static PmCellSet places_in(const Pond *pond, int first_house, unsigned lines) {
  PmCellSet cells = {0};
  PM_FOR_EACH_BIT (line, lines)
    cells = pm_cells_or(cells, pond->board->rules->houses[first_house + line].set);
  return pm_cells_and(cells, pond->board->places[pond->digit]);
}

static void offer_fish(const Pond *pond, PmLockedSet fish, PmTechnique technique, int rating,
                       PmHarvest *harvest) {
  const PmBoard *board = pond->board;
  const PmCellSet base = places_in(pond, pond->first_base, fish.chosen);
  const PmCellSet cover = places_in(pond, pond->first_cover, fish.members);
  const PmCellSet fins = pm_cells_minus(base, cover);
  const PmCellSet victims =
      pm_cells_and(pm_cells_minus(cover, base), pm_common_peers(board->rules, fins));
  if (pm_cells_empty(victims))
    return;

  PmStep step = {
      .technique = technique,
      .rating = rating,
      .wording = pm_cells_empty(fins) ? &plain_wording : &finned_wording,
      .houses[PM_ROLE_FIRST] = (PmHouseSet)fish.chosen << pond->first_base,
      .houses[PM_ROLE_SECOND] = (PmHouseSet)fish.members << pond->first_cover,
  };
  const PmDigits digit = pm_digit_bit(pond->digit);
  pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, pm_cells_and(base, cover), digit);
  pm_step_mark(&step, PM_ROLE_KEY, &board->grid, fins, digit);
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, victims, digit);
  pm_harvest_offer(harvest, &step, 0);
}

void pm_find_fish(const PmBoard *board, int size, PmHarvest *harvest) {
  static const PmTechnique by_size[] = {PM_TECHNIQUE_X_WING, PM_TECHNIQUE_SWORDFISH,
                                        PM_TECHNIQUE_JELLYFISH};
  const PmTechnique technique = by_size[size - 2];
  for (int by_rows = 0; by_rows < 2; by_rows++)
    for (int digit = 1; digit <= PM_DIGITS && pm_harvest_wants_plain(harvest, technique); digit++) {
      const Pond pond = pond_of(board, digit, by_rows);
      PmLockedSet found[PM_MAX_LOCKED_SETS];
      const int count = pm_locked_sets(pond.lines, size, found);
      for (int i = 0; i < count; i++)
        if (pm_locked_set_victims(pond.lines, found[i]))
          offer_fish(&pond, found[i], technique, pm_technique_lowest_rating(technique), harvest);
    }
}

/* The next larger number with as many bits set (Gosper). */
static unsigned next_choice(unsigned bits) {
  const unsigned carried = bits + (bits & -bits);
  return carried | ((bits ^ carried) >> (__builtin_ctz(bits) + 2));
}

/* Every base line needs a place in the cover, or the fins alone would do the work. */
static bool covers_each(const Pond *pond, PmLockedSet fish) {
  PM_FOR_EACH_BIT (line, fish.chosen)
    if (!(pond->lines[line] & fish.members))
      return false;
  return true;
}

static void try_base(const Pond *pond, unsigned base, int rating, PmHarvest *harvest) {
  const int size = pm_count_nine(base);
  unsigned reached = 0;
  PM_FOR_EACH_BIT (line, base) {
    if (pm_count_nine(pond->lines[line]) < 2)
      return;
    reached |= pond->lines[line];
  }
  /* Under the standard rules, the fins share a box with a cover line. */
  const int most_fin_lines =
      !pm_variants_are_standard(pond->board->rules->variants) ? PM_DIGITS : 2;
  const int fin_lines = pm_count_nine(reached) - size;
  if (fin_lines < 1 || fin_lines > most_fin_lines)
    return;
  for (unsigned cover = reached; cover; cover = (cover - 1) & reached) {
    const PmLockedSet fish = {base, cover};
    if (pm_count_nine(cover) == size && covers_each(pond, fish))
      offer_fish(pond, fish, PM_TECHNIQUE_FINNED_FISH, rating, harvest);
  }
}

void pm_find_finned_fish(const PmBoard *board, int size, PmHarvest *harvest) {
  static const int by_size[] = {43, 48, 56};
  const int rating = by_size[size - 2];
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    for (int by_rows = 0; by_rows < 2; by_rows++) {
      if (!pm_harvest_wants(harvest, PM_TECHNIQUE_FINNED_FISH, rating, 0))
        return;
      const Pond pond = pond_of(board, digit, by_rows);
      for (unsigned base = (1U << size) - 1; base <= PM_ALL_DIGITS; base = next_choice(base))
        try_base(&pond, base, rating, harvest);
    }
}
