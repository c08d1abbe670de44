/* The tridagon, or trivalue oddagon. Four boxes stand in a rectangle, and each has a trio: three
 * cells in different rows and columns. Suppose that all twelve held the same three digits. Read a
 * trio as a cycle, so that 123, 231 and 312 are one order and 321 is the other. Two trios side by
 * side differ in every row, so read downwards they have the same order; and so do two above each
 * other, read across. A trio on a falling diagonal, wrapped round or not, reads the same both ways,
 * and one on a rising diagonal reads the opposite. With an odd number of those, the order comes
 * back reversed from a trip round the rectangle, which cannot be. */
#include "engine/logic/patterns/tridagon.h"

#include <glib/gi18n-lib.h>

enum {
  SIDE = 3,
  N_TRIOS = 6, /* Of a box: three falling, and then three rising. */
  N_CORNERS = 4,
  MOST_DIRECT_SPARES = 4,
};

typedef struct {
  PmCellSet cells;
  PmDigits candidates[SIDE];
  bool rising;
  int n_spares;
} Trio;

typedef struct {
  int count;
  Trio items[N_TRIOS];
} Trios;

/* Those whose cells are open, and lie in one region whatever the regions' shapes. */
static Trios open_trios(const PmBoard *board, int box) {
  Trios trios = {0};
  for (int i = 0; i < N_TRIOS; i++) {
    Trio trio = {.rising = i >= SIDE};
    for (int row = 0; row < SIDE; row++) {
      const int cell = pm_cell_at(box / SIDE * SIDE + row,
                                  box % SIDE * SIDE + (trio.rising ? i - row : i + row) % SIDE);
      pm_cells_add(&trio.cells, cell);
      trio.candidates[row] = board->grid.cells[cell];
    }
    const int region = PM_FIRST_REGION + pm_rules_region(board->rules, pm_cells_first(trio.cells));
    if (pm_cells_within(trio.cells, pm_cells_and(board->open, board->rules->houses[region].set)))
      trios.items[trios.count++] = trio;
  }
  return trios;
}

/* Those in which each cell has two of the digits or more. */
static void choose_trios(const Trios *open, PmDigits digits, int most_spares, Trios *chosen) {
  chosen->count = 0;
  for (const Trio *trio = open->items; trio < open->items + open->count; trio++) {
    int n_spares = 0;
    for (int i = 0; i < SIDE && n_spares <= most_spares; i++)
      n_spares += pm_count_nine(trio->candidates[i] & digits) < 2
                      ? PM_CANDIDATES
                      : pm_count_nine(trio->candidates[i] & ~digits);
    if (n_spares <= most_spares) {
      chosen->items[chosen->count] = *trio;
      chosen->items[chosen->count++].n_spares = n_spares;
    }
  }
}

/* Chooses a trio for each of the corners from `corner` on. */
static void complete(const Trios *const corners[N_CORNERS], int corner, PmTridagon so_far,
                     int most_spares, GArray *list) {
  if (corner == N_CORNERS) {
    if (so_far.n_spares && pm_cells_count(so_far.cells[true]) % 2)
      g_array_append_val(list, so_far);
    return;
  }
  for (int i = 0; i < corners[corner]->count; i++) {
    const Trio *trio = &corners[corner]->items[i];
    PmTridagon next = so_far;
    next.cells[trio->rising] = pm_cells_or(next.cells[trio->rising], trio->cells);
    next.n_spares += trio->n_spares;
    if (next.n_spares <= most_spares)
      complete(corners, corner + 1, next, most_spares, list);
  }
}

static void list_for_digits(const Trios open[PM_DIGITS], PmDigits digits, int most_spares,
                            GArray *list) {
  Trios trios[SIDE][SIDE];
  for (int box = 0; box < PM_DIGITS; box++)
    choose_trios(&open[box], digits, most_spares, &trios[box / SIDE][box % SIDE]);
  for (int band = 0; band < SIDE; band++)
    for (int stack = 0; stack < SIDE; stack++) {
      const int other_band = (band + 1) % SIDE, other_stack = (stack + 1) % SIDE;
      complete((const Trios *const[]){&trios[band][stack], &trios[band][other_stack],
                                      &trios[other_band][stack], &trios[other_band][other_stack]},
               0, (PmTridagon){digits}, most_spares, list);
    }
}

static int compare_spares(gconstpointer a, gconstpointer b) {
  return ((const PmTridagon *)a)->n_spares - ((const PmTridagon *)b)->n_spares;
}

GArray *pm_list_tridagons(const PmBoard *board, int most_spares) {
  GArray *list = g_array_new(FALSE, FALSE, sizeof(PmTridagon));
  Trios open[PM_DIGITS];
  for (int box = 0; box < PM_DIGITS; box++)
    open[box] = open_trios(board, box);
  for (unsigned digits = 0; digits <= PM_ALL_DIGITS; digits++)
    if (pm_count_nine(digits) == SIDE)
      list_for_digits(open, digits, most_spares, list);
  g_array_sort(list, compare_spares);
  return list;
}

void pm_step_mark_tridagon(PmStep *step, const PmBoard *board, const PmTridagon *tridagon) {
  for (int rising = 0; rising < 2; rising++) {
    const PmCellSet cells = tridagon->cells[rising];
    pm_step_mark(step, PM_ROLE_FIRST + rising, &board->grid, cells, tridagon->digits);
    pm_step_mark(step, PM_ROLE_KEY, &board->grid, cells, ~tridagon->digits);
  }
}

static PmCellSet cells_of(const PmStep *step) {
  return pm_cells_or(pm_step_cells(step, PM_ROLE_FIRST), pm_step_cells(step, PM_ROLE_SECOND));
}

static PmDigits digits_of(const PmStep *step) {
  return pm_step_digits(step, PM_ROLE_FIRST) | pm_step_digits(step, PM_ROLE_SECOND);
}

static char *name_boxes(const PmStep *step, PmRole role) {
  const PmCellSet cells = pm_step_cells(step, role);
  PmHouseSet boxes = 0;
  PM_FOR_EACH_CELL (cell, cells)
    boxes |= pm_house_bit(PM_FIRST_REGION + pm_rules_region(step->rules, cell));
  return pm_name_houses(step->rules, boxes);
}

void pm_write_tridagon(const PmStep *step, PmText *text) {
  PM_TEXT_ADD(text, _("Suppose that the twelve cells {cells} held only {digits}."),
              pm_phrase("cells", PM_ROLE_NONE, pm_notate_cells(cells_of(step))),
              pm_phrase("digits", PM_ROLE_NONE, pm_name_digits(digits_of(step))));
  PM_TEXT_ADD(
      text,
      _("In each box they would run either up, like abc, bca and cab, or down. Boxes side by side "
        "must run alike when read from the top, and boxes above each other when read from the "
        "left. Those two readings agree in {falling} (A) but are opposite in {rising} (B), so that "
        "cannot "
        "work out all the way round."),
      pm_phrase("falling", PM_ROLE_FIRST, name_boxes(step, PM_ROLE_FIRST)),
      pm_phrase("rising", PM_ROLE_SECOND, name_boxes(step, PM_ROLE_SECOND)));
  pm_text_add_template(text, step,
                       pm_grid_count(&step->candidates[PM_ROLE_KEY]) == 1
                           ? _("So their one spare candidate, {key}, is true.")
                           : _("So one of their spare candidates is true: {key}."));
}

PmCellSet pm_write_tridagon_look(const PmStep *step, PmText *text) {
  PM_TEXT_ADD(text, _("Could the twelve shaded cells be filled with {digits} alone?"),
              pm_phrase("digits", PM_ROLE_NONE, pm_name_digits(digits_of(step))));
  return cells_of(step);
}

char *pm_notate_tridagon(const PmStep *step) {
  g_autofree char *digits = pm_notate_digits(digits_of(step));
  g_autofree char *cells = pm_notate_cells(cells_of(step));
  g_autofree char *spares = pm_notate_candidates(&step->candidates[PM_ROLE_KEY]);
  return g_strdup_printf("tridagon (%s)%s with %s", digits, cells, spares);
}

void pm_add_tridagon_truths(const PmStep *step, const PmBoard *before, PmTruths *truths) {
  const PmCellSet cells = cells_of(step);
  PM_FOR_EACH_CELL (cell, cells)
    pm_truths_add(truths, cell);
}

static void write_sentence(const PmStep *step, PmText *text) {
  pm_write_tridagon(step, text);
  pm_text_add_template(text, step,
                       pm_grid_count(&step->candidates[PM_ROLE_KEY]) == 1
                           ? _("Remove {remove}.")
                           : _("Each of them rules out {remove}."));
}

static const PmWording wording = {
    .sets = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND),
    .write_sentence = write_sentence,
    .write_look = pm_write_tridagon_look,
    .write_notation = pm_notate_tridagon,
    .add_truths = pm_add_tridagon_truths,
};

/* The candidates that conflict with all of `spares`. */
static PmGrid ruled_out_by_each(const PmBoard *board, const PmGrid *spares) {
  PmGrid common = board->grid;
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, spares->cells[cell]) {
      PmGrid left = common;
      pm_rules_place(board->rules, &left, cell, digit);
      common = pm_grid_difference(&common, &left);
    }
  return common;
}

void pm_find_tridagons(const PmBoard *board, int size, PmStepCollector *collector) {
  g_autoptr(GArray) tridagons = pm_list_tridagons(board, MOST_DIRECT_SPARES);
  for (guint i = 0; i < tridagons->len; i++) {
    const PmTridagon *tridagon = &g_array_index(tridagons, PmTridagon, i);
    PmStep step = {.technique = PM_TECHNIQUE_TRIDAGON,
                   .rating = pm_technique_lowest_rating(PM_TECHNIQUE_TRIDAGON),
                   .wording = &wording};
    pm_step_mark_tridagon(&step, board, tridagon);
    step.candidates[PM_ROLE_REMOVE] = ruled_out_by_each(board, &step.candidates[PM_ROLE_KEY]);
    if (pm_step_digits(&step, PM_ROLE_REMOVE))
      pm_step_collector_offer(collector, &step, tridagon->n_spares);
  }
}
