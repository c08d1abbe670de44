#include "ui/render/scene-highlights.h"

static int slot_of(const PmHighlights *highlights, int digit) {
  for (int slot = 0; slot < PM_MAX_LIT_DIGITS; slot++)
    if (highlights->digits[slot] == digit)
      return slot;
  return -1;
}

PmDigits pm_highlights_digits(const PmHighlights *highlights) {
  PmDigits digits = 0;
  for (int slot = 0; slot < PM_MAX_LIT_DIGITS; slot++)
    digits |= pm_digit_bit(highlights->digits[slot]);
  return digits;
}

PmInk pm_highlights_ink(const PmHighlights *highlights, int digit) {
  const int slot = digit ? slot_of(highlights, digit) : -1;
  return slot < 0 ? PM_INK_NONE : PM_INK_HIGHLIGHT + slot;
}

void pm_highlights_show_only(PmHighlights *highlights, int digit) {
  for (int slot = 0; slot < PM_MAX_LIT_DIGITS; slot++)
    highlights->digits[slot] = slot == 0 ? digit : 0;
}

bool pm_highlights_toggle(PmHighlights *highlights, int digit) {
  const bool lit = slot_of(highlights, digit) >= 0;
  const int slot = slot_of(highlights, lit ? digit : 0);
  if (slot >= 0)
    highlights->digits[slot] = lit ? 0 : digit;
  return slot >= 0;
}

void pm_highlights_step(PmHighlights *highlights, int direction, PmDigits wanted) {
  const PmDigits lit = pm_highlights_digits(highlights);
  const int before_first = direction > 0 ? PM_DIGITS : 1;
  int digit = lit ? pm_digits_first(lit) : before_first;
  do
    digit = (digit - 1 + direction + PM_DIGITS) % PM_DIGITS + 1;
  while (wanted && !(wanted & pm_digit_bit(digit)));
  pm_highlights_show_only(highlights, digit);
}

static void add_strong_links(PmScene *scene, int digit, PmInk ink, const PmGrid *lit) {
  PmCellSet linked[PM_CELLS] = {0};
  for (int house = 0; house < scene->rules->n_houses; house++) {
    const PmCellSet places =
        pm_house_places(&scene->rules->houses[house], &scene->candidates, digit);
    if (pm_cells_count(places) != 2)
      continue;
    const int first = pm_cells_first(places);
    const int second = pm_cells_next(places, first);
    if (pm_cells_has(linked[first], second))
      continue;
    pm_cells_add(&linked[first], second);
    PM_FOR_EACH_CELL (cell, places)
      pm_scene_badge_one(scene, pm_candidate(cell, digit), ink, 1);
    pm_scene_add_line(
        scene, (PmSceneLine){{first, digit}, {second, digit}, PM_INK_SECOND, .drawn = 1}, lit);
  }
}

void pm_scene_add_highlights(PmScene *scene, const PmHighlights *highlights) {
  const PmDigits digits = pm_highlights_digits(highlights);
  PmGrid lit;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    lit.cells[cell] = pm_scene_shown_digits(scene, cell) & digits;
    scene->cells[cell].badge = pm_highlights_ink(highlights, scene->cells[cell].value);
    PM_FOR_EACH_DIGIT (digit, digits ? PM_ALL_DIGITS & ~digits : 0)
      scene->looks[pm_candidate(cell, digit)].dimmed = true;
    PM_FOR_EACH_DIGIT (digit, lit.cells[cell])
      pm_scene_badge_one(scene, pm_candidate(cell, digit), pm_highlights_ink(highlights, digit), 1);
    if (highlights->bivalue_cells && pm_digits_count(scene->candidates.cells[cell]) == 2)
      pm_scene_add_outline(scene, (PmOutline){pm_cells_of(cell), PM_INK_KEY, 1, .dashed = true});
  }
  if (highlights->strong_links)
    PM_FOR_EACH_DIGIT (digit, digits)
      add_strong_links(scene, digit, pm_highlights_ink(highlights, digit), &lit);
}

void pm_scene_add_twins(PmScene *scene, int cell) {
  const int digit = scene->cells[cell].value;
  for (int twin = 0; digit && twin < PM_CELLS; twin++)
    if (twin != cell && scene->cells[twin].value == digit)
      pm_scene_fill(scene, pm_cells_of(twin), PM_INK_ACCENT, 0.24);
}
