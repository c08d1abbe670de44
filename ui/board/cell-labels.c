#include "ui/board/cell-labels.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/core/chess.h"
#include "ui/common/labels.h"

/* All that is spoken of a cell. Only ints, so that memcmp() meets no padding. */
typedef struct {
  int region, draft_kind;
  int value, given, ringed, dead, colour, noted;
  int candidates, highlighted, circled, crossed, pencilled, struck, locked;
  int coloured[PM_N_INKS - PM_INK_COLOURS];
} Facts;

static Facts facts_of(const PmScene *scene, int cell) {
  const PmCellLook *look = &scene->cells[cell];
  if (scene->draft.kind)
    return (Facts){scene->draft.map[cell], scene->draft.kind};
  Facts facts = {.value = look->value,
                 look->given,
                 look->ring == PM_INK_ERROR,
                 look->dead,
                 look->colour,
                 look->noted,
                 pm_scene_shown_digits(scene, cell)};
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
  return before->rules == after->rules && memcmp(&old, &new, sizeof old) == 0;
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

/* The houses that are drawn, since the row and the column do not tell them. */
static void add_houses(GString *label, const PmRules *rules, int cell) {
  PM_FOR_EACH_BIT (house, rules->houses_of[cell]) {
    const PmHouseKind kind = rules->houses[house].kind;
    if (kind != PM_HOUSE_DIAGONAL && kind != PM_HOUSE_WINDOW && kind != PM_HOUSE_EXTRA &&
        !(kind == PM_HOUSE_BOX && pm_variants_have_regions(rules->variants)))
      continue;
    if (pm_house_is_implied(&rules->houses[house]))
      continue;
    g_autofree char *name = pm_name_houses(rules, pm_house_bit(house));
    g_string_append_printf(label, ", %s", name);
  }
}

char *pm_cell_description(const PmScene *scene, int cell) {
  const PmCellSet reached = pm_chess_reach(scene->rules->variants.chess_moves, cell);
  g_autofree char *names = pm_cells_empty(reached) ? NULL : pm_name_cells(reached);
  /* Translators: %s is a list of cells, such as “r2c3 and r3c2” */
  return names ? g_strdup_printf(_("A chess move away: %s"), names) : g_strdup("");
}

char *pm_cell_label(const PmScene *scene, int cell) {
  const Facts facts = facts_of(scene, cell);
  GString *label = g_string_new(NULL);
  g_string_printf(label, _("Row %1$d, column %2$d"), pm_cell_row(cell) + 1,
                  pm_cell_column(cell) + 1);
  add_houses(label, scene->rules, cell);
  add_digits(label, facts.draft_kind == PM_DRAFT_OF_JIGSAW ? _("Region") : _("Extra region"),
             pm_digit_bit(facts.region));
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
