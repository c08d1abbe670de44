/* Which small digits a cell shows, and where: in their nine places, as one group, or not at all. */
#include <math.h>

#include "ui/render/scene.h"

/* Where cells have prices at their feet, the nine places are squeezed into the room above. */
#define ABOVE_PRICE_TOP (-0.03)
#define ABOVE_PRICE_SCALE 0.82

/* Dense scatter also has cells that offer every digit, but its other cells offer most of them. */
enum {
  FEWEST_BLANK_CELLS = 21,
  LONGEST_AVERAGE_CLUE = 5
};

bool pm_puzzle_has_clue_cells(const PmPuzzle *puzzle) {
  int blanks = 0, clues = 0, digits = 0;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (puzzle->givens.cells[cell])
      continue;
    if (puzzle->offered.cells[cell] == PM_ALL_DIGITS) {
      blanks++;
    } else {
      clues++;
      digits += pm_digits_count(puzzle->offered.cells[cell]);
    }
  }
  return blanks >= FEWEST_BLANK_CELLS && clues > 0 && digits <= LONGEST_AVERAGE_CLUE * clues;
}

void pm_scene_show_clues(PmScene *scene, const PmPuzzle *puzzle) {
  pm_scene_show_candidates(scene, pm_cells_all());
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (puzzle->offered.cells[cell] == PM_ALL_DIGITS)
      pm_cells_add(&scene->blank, cell);
    else
      scene->groups.cells[cell] = puzzle->offered.cells[cell];
}

void pm_scene_show_candidates(PmScene *scene, PmCellSet cells) {
  scene->blank = pm_cells_minus(scene->blank, cells);
  PM_FOR_EACH_CELL (cell, cells)
    scene->groups.cells[cell] = 0;
}

PmDigits pm_scene_shown_digits(const PmScene *scene, int cell) {
  if (!pm_cells_has(scene->blank, cell))
    return scene->candidates.cells[cell];
  PmDigits shown = scene->cells[cell].value ? 0 : scene->pencilmarks.cells[cell];
  PM_FOR_EACH_DIGIT (digit, scene->candidates.cells[cell]) {
    const PmCandidateLook *look = &scene->looks[pm_candidate(cell, digit)];
    if (look->ink || look->strike > 0 || look->circled || look->crossed)
      shown |= pm_digit_bit(digit);
  }
  return shown;
}

PmPoint pm_scene_spot_centre(const PmScene *scene, PmSpot spot) {
  if (scene->price_style == PM_PRICES_AS_NUMBERS && spot.digit) {
    const PmPoint centre = pm_spot_centre(spot);
    const int row = pm_cell_row(spot.cell);
    return (PmPoint){centre.x, row + ABOVE_PRICE_TOP + (centre.y - row) * ABOVE_PRICE_SCALE};
  }
  const PmDigits group = scene->groups.cells[spot.cell];
  if (!(group & pm_digit_bit(spot.digit)))
    return pm_spot_centre(spot);
  return (scene->small_groups ? pm_top_group_spot_centre : pm_group_spot_centre)(spot, group);
}

PmSpot pm_scene_spot_at(const PmScene *scene, PmPoint point) {
  if (scene->price_style == PM_PRICES_AS_NUMBERS) {
    const double row = floor(point.y);
    point.y = row + MIN((point.y - row - ABOVE_PRICE_TOP) / ABOVE_PRICE_SCALE, 0.99);
  }
  PmSpot spot = pm_spot_at(point);
  if (spot.cell < 0 || !scene->groups.cells[spot.cell])
    return spot;
  double nearest = 0.24;
  spot.digit = 0;
  PM_FOR_EACH_DIGIT (digit, scene->groups.cells[spot.cell]) {
    const double distance =
        pm_point_distance(point, pm_scene_spot_centre(scene, (PmSpot){spot.cell, digit}));
    if (distance < nearest) {
      nearest = distance;
      spot.digit = digit;
    }
  }
  return spot;
}
