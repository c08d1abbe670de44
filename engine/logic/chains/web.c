#include "engine/logic/chains/web.h"

#include <string.h>

static void join(PmWeb *web, int candidate, int constraint, PmSlots slot) {
  PmKnot *knot = &web->knots[candidate];
  knot->memberships[knot->n_memberships++] = (PmMembership){constraint, slot};
  web->members[constraint][__builtin_ctz(slot)] = candidate;
}

static void join_constraints(PmWeb *web, int cell, int digit) {
  static const int box_first[PM_MAX_HOUSES_OF_CELL] = {2, 0, 1, 3, 4, 5};
  const PmGeometry *geometry = web->board->geometry;
  const int candidate = pm_candidate(cell, digit);
  web->knots[candidate].n_memberships = 0;
  join(web, candidate, cell, pm_digit_bit(digit));
  for (int i = 0; i < geometry->n_seats[cell]; i++) {
    const PmSeat seat = geometry->seats[cell][box_first[i]];
    join(web, candidate, pm_house_constraint(seat.house, digit), seat.slot);
  }
}

static void meet_rivals(PmWeb *web, const PmChainTally *tally, int candidate) {
  PmKnot *knot = &web->knots[candidate];
  PmCandidateSet *met = &web->rivals[candidate];
  *met = (PmCandidateSet){0};
  int count = 0;
  for (int i = 0; i < knot->n_memberships; i++) {
    const PmMembership in = knot->memberships[i];
    for (unsigned slots = tally->left[in.constraint] & ~in.slot; slots; slots &= slots - 1) {
      const int rival = pm_web_member(web, in.constraint, slots);
      knot->rivals[count] = rival;
      count += !pm_set_has(met, rival);
      pm_set_add(met, rival);
    }
  }
  knot->n_rivals = count;
  knot->n_cell_rivals = pm_count_nine(tally->left[pm_candidate_cell(candidate)]) - 1;
}

void pm_web_init(PmWeb *web, const PmBoard *board, PmGround *ground) {
  web->board = board;
  web->n_constraints = PM_CELLS + board->rules->n_houses * PM_DIGITS;
  *ground = (PmGround){.web = web};
  PmChainTally *tally = &ground->tally;
  memcpy(tally->left, board->grid.cells, sizeof board->grid.cells);
  memcpy(tally->left + PM_CELLS, board->slots, board->rules->n_houses * sizeof board->slots[0]);

  PM_FOR_EACH_CELL (cell, board->open)
    PM_FOR_EACH_DIGIT (digit, board->grid.cells[cell]) {
      join_constraints(web, cell, digit);
      tally->fates[pm_candidate(cell, digit)] = PM_FATE_OPEN;
      pm_set_add(&ground->open, pm_candidate(cell, digit));
    }
  PmCandidateList open;
  pm_set_list(&ground->open, &open);
  for (int i = 0; i < open.count; i++)
    meet_rivals(web, tally, open.items[i]);
}

void pm_ground_remove(PmGround *ground, int candidate) {
  const PmKnot *knot = &ground->web->knots[candidate];
  for (int i = 0; i < knot->n_memberships; i++)
    ground->tally.left[knot->memberships[i].constraint] &= ~knot->memberships[i].slot;
  ground->tally.fates[candidate] = PM_FATE_OFF;
  pm_set_remove(&ground->open, candidate);
}

void pm_web_add_members(const PmWeb *web, int constraint, PmCandidateSet *set) {
  const PmBoard *board = web->board;
  unsigned slots =
      pm_constraint_is_cell(constraint)
          ? board->grid.cells[constraint]
          : board->slots[pm_constraint_house(constraint)][pm_constraint_digit(constraint) - 1];
  for (; slots; slots &= slots - 1)
    pm_set_add(set, pm_web_member(web, constraint, slots));
}
