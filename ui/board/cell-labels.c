#include "ui/board/cell-labels.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ui/common/labels.h"

/* All that is spoken of a cell. Only ints, so that memcmp() meets no padding. */
typedef struct {
  int value, given, ringed, dead, colour, noted;
  int candidates, highlighted, circled, crossed, pencilled, struck, locked;
  int coloured[PM_N_INKS - PM_INK_COLOURS];
} Facts;

static Facts facts_of(const PmScene *scene, int cell) {
  const PmCellLook *look = &scene->cells[cell];
  Facts facts = {look->value,  look->given, look->ring == PM_INK_ERROR,        look->dead,
                 look->colour, look->noted, pm_scene_shown_digits(scene, cell)};
  PM_FOR_EACH_DIGIT (digit, pm_scene_shown_digits(scene, cell)) {
    const PmCandidateLook *mark = &scene->looks[pm_candidate(cell, digit)];
    const PmDigits bit = pm_digit_bit(digit);
    if (mark->fade > 0)
      facts.candidates &= ~bit;
    facts.highlighted |=
        mark->ink >= PM_INK_HIGHLIGHT && mark->ink <= PM_INK_LAST_HIGHLIGHT ? bit : 0;
    facts.circled |= mark->circled ? bit : 0;
    facts.crossed |= mark->crossed ? bit : 0;
    if (mark->ink >= PM_INK_COLOURS)
      facts.coloured[mark->ink - PM_INK_COLOURS] |= bit;
  }
  if (pm_cells_has(scene->blank, cell)) {
    facts.pencilled = facts.candidates & scene->pencilmarks.cells[cell];
    facts.candidates &= ~facts.pencilled;
    facts.struck = scene->struck.cells[cell];
  }
  facts.locked = look->locked;
  return facts;
}

bool pm_cell_label_unchanged(const PmScene *before, const PmScene *after, int cell) {
  const Facts old = facts_of(before, cell);
  const Facts new = facts_of(after, cell);
  return memcmp(&old, &new, sizeof old) == 0;
}

static void add_digits(GString *label, const char *heading, int digits) {
  if (!digits)
    return;
  g_string_append_printf(label, "; %s:", heading);
  PM_FOR_EACH_DIGIT (digit, digits)
    g_string_append_printf(label, " %d", digit);
}

static void add_remark(GString *label, const char *remark) {
  g_string_append_printf(label, "; %s", remark);
}

char *pm_cell_label(const PmScene *scene, int cell) {
  const Facts facts = facts_of(scene, cell);
  GString *label = g_string_new(NULL);
  g_string_printf(label, _("Row %1$d, column %2$d"), pm_cell_row(cell) + 1,
                  pm_cell_column(cell) + 1);
  add_digits(label, facts.given ? _("Given") : _("Placed"), pm_digit_bit(facts.value));
  add_digits(label, _("Candidates"), facts.candidates);
  add_digits(label, _("Pencilmarks"), facts.pencilled);
  add_digits(label, _("Struck"), facts.struck);
  if (facts.ringed)
    add_remark(label, _("In conflict"));
  if (facts.dead)
    add_remark(label, _("No candidate left"));
  if (facts.colour)
    add_remark(label, pm_label_colour(facts.colour));
  add_digits(label, _("Highlighted"), facts.highlighted);
  add_digits(label, _("Circled"), facts.circled);
  add_digits(label, _("Crossed"), facts.crossed);
  for (gsize i = 0; i < G_N_ELEMENTS(facts.coloured); i++)
    add_digits(label, pm_label_colour((int)i + 1), facts.coloured[i]);
  if (facts.noted)
    add_remark(label, _("Has a note"));
  if (facts.locked)
    add_remark(label, C_("cell", "Locked"));
  return g_string_free(label, FALSE);
}
