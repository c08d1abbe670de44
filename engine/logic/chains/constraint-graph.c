#include "engine/logic/chains/constraint-graph.h"

#include <string.h>

static void join(PmConstraintGraph *graph, int candidate, int constraint, PmSlots slot) {
  PmCandidateLinks *links = &graph->links[candidate];
  links->memberships[links->n_memberships++] = (PmMembership){constraint, slot};
  graph->members[constraint][__builtin_ctz(slot)] = candidate;
}

static void join_constraints(PmConstraintGraph *graph, int cell, int digit) {
  static const int region_first[PM_MAX_HOUSES_OF_CELL] = {2, 0, 1, 3, 4, 5, 6, 7};
  const PmGeometry *geometry = graph->board->geometry;
  const int candidate = pm_candidate(cell, digit);
  graph->links[candidate].n_memberships = 0;
  join(graph, candidate, cell, pm_digit_bit(digit));
  for (int i = 0; i < geometry->n_positions[cell]; i++) {
    const PmHouseSlot position = geometry->positions[cell][region_first[i]];
    join(graph, candidate, pm_house_constraint(position.house, digit), position.slot);
  }
}

/* Returns how many there are. */
static int list_loose_conflicts(const PmBoard *board, int candidate, guint16 *list,
                                PmCandidateSet *set) {
  const int digit = pm_candidate_digit(candidate);
  const PmCellSet cells =
      pm_cells_and(board->rules->loose_peers[pm_candidate_cell(candidate)], board->places[digit]);
  int count = 0;
  PM_FOR_EACH_CELL (cell, cells) {
    list[count++] = pm_candidate(cell, digit);
    pm_set_add(set, pm_candidate(cell, digit));
  }
  return count;
}

static void list_conflicts(PmConstraintGraph *graph, const PmAssignment *assignment,
                           int candidate) {
  PmCandidateLinks *links = &graph->links[candidate];
  PmCandidateSet *listed = &graph->conflicts[candidate];
  *listed = (PmCandidateSet){0};
  int count = 0;
  for (int i = 0; i < links->n_memberships; i++) {
    const PmMembership in = links->memberships[i];
    for (unsigned slots = assignment->left[in.constraint] & ~in.slot; slots; slots &= slots - 1) {
      const int conflict = pm_constraint_member(graph, in.constraint, slots);
      links->conflicts[count] = conflict;
      count += !pm_set_has(listed, conflict);
      pm_set_add(listed, conflict);
    }
  }
  if (graph->board->geometry->has_loose_peers)
    count += list_loose_conflicts(graph->board, candidate, links->conflicts + count, listed);
  links->n_conflicts = count;
  links->n_cell_conflicts = pm_count_nine(assignment->left[pm_candidate_cell(candidate)]) - 1;
}

void pm_constraint_graph_init(PmConstraintGraph *graph, const PmBoard *board,
                              PmSearchState *start) {
  graph->board = board;
  graph->n_constraints = PM_CELLS + board->rules->n_houses * PM_DIGITS;
  *start = (PmSearchState){.graph = graph};
  PmAssignment *assignment = &start->assignment;
  memcpy(assignment->left, board->grid.cells, sizeof board->grid.cells);
  memcpy(assignment->left + PM_CELLS, board->slots,
         board->rules->n_houses * sizeof board->slots[0]);

  PM_FOR_EACH_CELL (cell, board->open)
    PM_FOR_EACH_DIGIT (digit, board->grid.cells[cell]) {
      join_constraints(graph, cell, digit);
      assignment->truths[pm_candidate(cell, digit)] = PM_TRUTH_OPEN;
      pm_set_add(&start->open, pm_candidate(cell, digit));
    }
  PmCandidateList open;
  pm_set_list(&start->open, &open);
  for (int i = 0; i < open.count; i++)
    list_conflicts(graph, assignment, open.items[i]);
}

static void drop_absent_conflicts(PmConstraintGraph *graph, const PmSearchState *start,
                                  int candidate) {
  PmCandidateLinks *links = &graph->links[candidate];
  int count = 0;
  for (int i = 0; i < links->n_conflicts; i++) {
    links->conflicts[count] = links->conflicts[i];
    count += start->assignment.truths[links->conflicts[i]] == PM_TRUTH_OPEN;
  }
  links->n_conflicts = count;
  links->n_cell_conflicts = pm_search_state_cell_size(start, candidate) - 1;
  pm_set_intersect(&graph->conflicts[candidate], &start->open);
}

void pm_constraint_graph_update(PmConstraintGraph *graph, PmSearchState *start) {
  PmCandidateSet touched = {0};
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmDigits gone = start->assignment.left[cell] & ~graph->board->grid.cells[cell];
    PM_FOR_EACH_DIGIT (digit, gone) {
      pm_search_state_remove(start, pm_candidate(cell, digit));
      pm_set_unite(&touched, &graph->conflicts[pm_candidate(cell, digit)]);
    }
  }
  pm_set_intersect(&touched, &start->open);
  PmCandidateList list;
  pm_set_list(&touched, &list);
  for (int i = 0; i < list.count; i++)
    drop_absent_conflicts(graph, start, list.items[i]);
}

void pm_search_state_remove(PmSearchState *start, int candidate) {
  const PmCandidateLinks *links = &start->graph->links[candidate];
  for (int i = 0; i < links->n_memberships; i++)
    start->assignment.left[links->memberships[i].constraint] &= ~links->memberships[i].slot;
  start->assignment.truths[candidate] = PM_TRUTH_OFF;
  pm_set_remove(&start->open, candidate);
}

void pm_constraint_add_members(const PmConstraintGraph *graph, int constraint,
                               PmCandidateSet *set) {
  const PmBoard *board = graph->board;
  unsigned slots =
      pm_constraint_is_cell(constraint)
          ? board->grid.cells[constraint]
          : board->slots[pm_constraint_house(constraint)][pm_constraint_digit(constraint) - 1];
  for (; slots; slots &= slots - 1)
    pm_set_add(set, pm_constraint_member(graph, constraint, slots));
}
