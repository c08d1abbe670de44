#include "ui/layouts/draft.h"

#include <string.h>

PmLayoutDraft pm_draft_from_record(const PmRecord *record, const PmLayoutAnalysis *analysis) {
  PmLayoutDraft draft = {record->puzzle.variants, record->puzzle.givens,
                         .title = g_intern_string(record->title),
                         .author = g_intern_string(record->author)};
  for (int square = 0; square < PM_LAYOUT_SQUARES; square++)
    if (__builtin_popcount(analysis->fitting[square]) == 1)
      draft.layout.arrangements[square] = __builtin_ctz(analysis->fitting[square]);
  return draft;
}

PmPuzzle pm_draft_puzzle(const PmLayoutDraft *draft) {
  return pm_puzzle_from_givens(draft->variants, &draft->givens);
}

PmRecord *pm_draft_to_record(const PmLayoutDraft *draft) {
  const PmPuzzle puzzle = pm_draft_puzzle(draft);
  PmRecord *record = pm_record_new(&puzzle);
  record->rules_stated = true;
  record->title = g_strdup(draft->title);
  record->author = g_strdup(draft->author);
  return record;
}

bool pm_draft_equal(const PmLayoutDraft *a, const PmLayoutDraft *b) {
  g_autoptr(GVariant) first = g_variant_ref_sink(pm_draft_to_variant(a));
  g_autoptr(GVariant) second = g_variant_ref_sink(pm_draft_to_variant(b));
  return g_variant_equal(first, second);
}

void pm_draft_set_givens(PmLayoutDraft *draft, const PmValues *givens) {
  if (!pm_values_equal(&draft->givens, givens))
    draft->title = draft->author = NULL;
  draft->givens = *givens;
}

void pm_draft_type(PmLayoutDraft *draft, PmCellSet cells, int digit) {
  PmValues givens = draft->givens;
  PM_FOR_EACH_CELL (cell, cells)
    givens.cells[cell] = digit;
  pm_draft_set_givens(draft, &givens);
  if (digit)
    draft->blank = pm_cells_minus(draft->blank, cells);
}

void pm_draft_arrange(PmLayoutDraft *draft, int square, int arrangement) {
  PmLayout alone = {0};
  alone.arrangements[square] = draft->layout.arrangements[square] = arrangement;
  const PmGrid permitted = pm_layout_permitted(&alone);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!pm_grid_has(&permitted, cell, draft->givens.cells[cell]))
      pm_draft_type(draft, pm_cells_of(cell), 0);
}

void pm_draft_set_blank(PmLayoutDraft *draft, PmCellSet blank) {
  draft->blank = blank;
  pm_draft_type(draft, blank, 0);
}

void pm_draft_shuffle(PmLayoutDraft *draft, PmRandom *random) {
  pm_layout_shuffle(&draft->layout, draft->locked, random);
  pm_draft_type(draft, pm_cells_all(), 0);
}

GVariant *pm_draft_to_variant(const PmLayoutDraft *draft) {
  g_autofree char *givens = pm_values_to_line(&draft->givens);
  char layout[PM_LAYOUT_SQUARES + 1] = "";
  for (int square = 0; square < PM_LAYOUT_SQUARES; square++)
    layout[square] = (char)('0' + draft->layout.arrangements[square]);
  return g_variant_new("(ussuttmsms)", (guint32)draft->variants.flags, givens, layout,
                       draft->locked, draft->blank.low, draft->blank.high, draft->title,
                       draft->author);
}

PmLayoutDraft pm_draft_from_variant(GVariant *variant) {
  PmLayoutDraft draft = {0};
  const char *givens, *layout, *title, *author;
  guint32 flags;
  g_variant_get(variant, "(u&s&suttm&sm&s)", &flags, &givens, &layout, &draft.locked,
                &draft.blank.low, &draft.blank.high, &title, &author);
  draft.variants = pm_variants_of(flags);
  if (flags > PM_VARIANT_ALL || !pm_values_from_line(givens, &draft.givens) ||
      strspn(layout, "0123456") != PM_LAYOUT_SQUARES)
    return (PmLayoutDraft){0};
  for (int square = 0; square < PM_LAYOUT_SQUARES; square++)
    draft.layout.arrangements[square] = layout[square] - '0';
  draft.blank = pm_cells_and(draft.blank, pm_cells_all());
  draft.title = g_intern_string(title);
  draft.author = g_intern_string(author);
  return draft;
}
