#include "engine/game/move.h"

#include <string.h>

static PmCellSet cells_with(const PmGrid *grid, PmCellSet cells, int digit) {
  PmCellSet found = {0};
  PM_FOR_EACH_CELL (cell, cells)
    if (pm_grid_has(grid, cell, digit))
      pm_cells_add(&found, cell);
  return found;
}

static void place(PmPosition *position, const PmPuzzle *puzzle, PmCellSet cells, int digit) {
  const PmGrid start = pm_puzzle_candidates(puzzle);
  const PmCellSet offering = cells_with(&start, cells, digit);
  PM_FOR_EACH_CELL (cell, offering)
    if (!puzzle->givens.cells[cell])
      position->placed.cells[cell] = digit;
}

static void strike(PmPosition *position, PmCellSet cells, PmCellSet showing, int digit) {
  PM_FOR_EACH_CELL (cell, showing)
    pm_grid_add(&position->struck, cell, digit);
  if (!pm_cells_empty(showing))
    return;
  PM_FOR_EACH_CELL (cell, cells)
    if (!position->placed.cells[cell])
      pm_grid_remove(&position->struck, cell, digit);
}

/* A digit that is pencilled in is no longer struck. */
static void pencil(PmState *state, const PmPuzzle *puzzle, PmCellSet cells, int digit) {
  const PmValues values = pm_position_values(&state->position, puzzle);
  PmCellSet open = {0};
  PM_FOR_EACH_CELL (cell, cells)
    if (!values.cells[cell] && (!digit || pm_grid_has(&puzzle->offered, cell, digit)))
      pm_cells_add(&open, cell);

  PmGrid *marks = &pm_state_annotate(state)->pencilmarks;
  const bool erases = !digit || pm_cells_equal(cells_with(marks, open, digit), open);
  PM_FOR_EACH_CELL (cell, open) {
    if (erases) {
      marks->cells[cell] &= digit ? ~pm_digit_bit(digit) : 0;
    } else {
      pm_grid_add(marks, cell, digit);
      pm_grid_remove(&state->position.struck, cell, digit);
    }
  }
}

static void erase_ruled_out_marks(PmState *after, const PmPosition *before, const PmMove *move,
                                  const PmRules *rules) {
  PmGrid gone = pm_grid_difference(&after->position.struck, &before->struck);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int placed = after->position.placed.cells[cell];
    if (placed && placed != before->placed.cells[cell])
      PM_FOR_EACH_CELL (peer, rules->peers[cell])
        pm_grid_add(&gone, peer, placed);
    /* A mark that was no candidate leaves no strike, but it must go all the same. */
    if (move->kind == PM_MOVE_STRIKE && pm_cells_has(move->cells, cell))
      pm_grid_add(&gone, cell, move->digit);
  }
  const PmGrid kept = pm_grid_difference(&after->annotations->pencilmarks, &gone);
  if (!pm_grid_equal(&kept, &after->annotations->pencilmarks))
    pm_state_annotate(after)->pencilmarks = kept;
}

/* `colours` has `stride` entries for each cell. */
static void toggle_colour(guint8 *colours, int stride, PmCellSet cells, int colour) {
  bool everywhere = true;
  PM_FOR_EACH_CELL (cell, cells)
    everywhere &= colours[cell * stride] == colour;
  PM_FOR_EACH_CELL (cell, cells)
    colours[cell * stride] = everywhere ? 0 : colour;
}

static void toggle_shape(PmGrid *shape, PmGrid *other_shape, PmCellSet cells, int digit) {
  const bool everywhere = pm_cells_equal(cells_with(shape, cells, digit), cells);
  PM_FOR_EACH_CELL (cell, cells) {
    pm_grid_remove(other_shape, cell, digit);
    if (everywhere)
      pm_grid_remove(shape, cell, digit);
    else
      pm_grid_add(shape, cell, digit);
  }
}

static void remove_link(PmAnnotations *annotations, int index) {
  annotations->n_links--;
  memmove(&annotations->links[index], &annotations->links[index + 1],
          (annotations->n_links - index) * sizeof(PmDrawnLink));
}

static bool joins(PmDrawnLink link, PmDrawnNode from, PmDrawnNode to) {
  return pm_drawn_node_equal(link.from, from) && pm_drawn_node_equal(link.to, to);
}

static void toggle_link(PmAnnotations *annotations, PmDrawnLink link) {
  for (int i = 0; i < annotations->n_links; i++) {
    const PmDrawnLink old = annotations->links[i];
    if (!joins(old, link.from, link.to) && !joins(old, link.to, link.from))
      continue;
    remove_link(annotations, i);
    if (old.strong == link.strong)
      return;
    break;
  }
  if (!pm_drawn_node_equal(link.from, link.to) && annotations->n_links < PM_MAX_DRAWN_LINKS)
    annotations->links[annotations->n_links++] = link;
}

static void wipe(PmAnnotations *annotations, PmCellSet cells) {
  PM_FOR_EACH_CELL (cell, cells) {
    annotations->cell_colours[cell] = 0;
    annotations->circled.cells[cell] = annotations->crossed.cells[cell] = 0;
    memset(&annotations->candidate_colours[pm_candidate(cell, 1)], 0, PM_DIGITS);
  }
  for (int i = annotations->n_links - 1; i >= 0; i--)
    if (pm_cells_overlap(cells, annotations->links[i].from.cells) ||
        pm_cells_overlap(cells, annotations->links[i].to.cells))
      remove_link(annotations, i);
}

static void write_note(PmAnnotations *annotations, PmCellSet cells, const char *text) {
  if (pm_cells_empty(cells))
    pm_annotations_set_note(annotations, PM_GAME_NOTE, text);
  PM_FOR_EACH_CELL (cell, cells)
    pm_annotations_set_note(annotations, cell, text);
}

static void annotate(PmAnnotations *annotations, const PmMove *move, PmCellSet showing) {
  switch (move->kind) {
  case PM_MOVE_COLOUR_CELLS:
    toggle_colour(annotations->cell_colours, 1, move->cells, move->colour);
    break;
  case PM_MOVE_COLOUR_CANDIDATES:
    toggle_colour(&annotations->candidate_colours[pm_candidate(0, move->digit)], PM_DIGITS, showing,
                  move->colour);
    break;
  case PM_MOVE_CIRCLE:
    toggle_shape(&annotations->circled, &annotations->crossed, showing, move->digit);
    break;
  case PM_MOVE_CROSS:
    toggle_shape(&annotations->crossed, &annotations->circled, showing, move->digit);
    break;
  case PM_MOVE_LINK:
    toggle_link(annotations, move->link);
    break;
  case PM_MOVE_WIPE:
    wipe(annotations, move->cells);
    break;
  case PM_MOVE_NOTE:
    write_note(annotations, move->cells, move->text);
    break;
  default:
    g_assert_not_reached();
  }
}

PmState pm_move_apply(const PmMove *move, const PmState *before, const PmPuzzle *puzzle) {
  if (move->kind == PM_MOVE_RESTART)
    return pm_state_new();

  PmState after = pm_state_copy(before);
  const PmGrid open = pm_position_open_candidates(&before->position, puzzle);
  const PmCellSet showing = cells_with(&open, move->cells, move->digit);
  switch (move->kind) {
  case PM_MOVE_PLACE:
    place(&after.position, puzzle, move->cells, move->digit);
    break;
  case PM_MOVE_STRIKE:
    strike(&after.position, move->cells, showing, move->digit);
    break;
  case PM_MOVE_TAKE_BACK:
    PM_FOR_EACH_CELL (cell, move->cells)
      after.position.placed.cells[cell] = 0;
    break;
  case PM_MOVE_PENCIL:
    pencil(&after, puzzle, move->cells, move->digit);
    break;
  case PM_MOVE_SET_POSITION:
    if (pm_position_fits(move->position, puzzle))
      after.position = *move->position;
    break;
  default:
    annotate(pm_state_annotate(&after), move, showing);
  }
  erase_ruled_out_marks(&after, &before->position, move, pm_puzzle_rules(puzzle));
  return after;
}
