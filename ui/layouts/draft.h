/* What a setter has on the board, as a plain value. It starts as `(PmLayoutDraft){0}`. */
#pragma once

#include "engine/generate/layout-analysis.h"

#include "engine/core/record.h"

typedef struct {
  PmVariants variants;
  PmValues givens;
  PmLayout layout;
  guint32 locked;  /* A bit for each square that a shuffle leaves alone. */
  PmCellSet blank; /* Where the generator puts no given. */

  /* Interned, or NULL. They go as soon as the givens change. */
  const char *title;
  const char *author;
} PmLayoutDraft;

/* A box or a digit takes its arrangement from the givens if they fit only one. */
PmLayoutDraft pm_draft_from_record(const PmRecord *record, const PmLayoutAnalysis *analysis);

PmPuzzle pm_draft_puzzle(const PmLayoutDraft *draft);
PmRecord *pm_draft_to_record(const PmLayoutDraft *draft);
bool pm_draft_equal(const PmLayoutDraft *a, const PmLayoutDraft *b);

void pm_draft_set_givens(PmLayoutDraft *draft, const PmValues *givens);

/* With digit 0 it erases. */
void pm_draft_type(PmLayoutDraft *draft, PmCellSet cells, int digit);

/* Each of these erases the givens that no longer keep to the layout. */
void pm_draft_arrange(PmLayoutDraft *draft, int square, int arrangement);
void pm_draft_set_blank(PmLayoutDraft *draft, PmCellSet blank);

/* Erases every given. */
void pm_draft_shuffle(PmLayoutDraft *draft, PmRandom *random);

/* The form that is kept in the settings. Anything else reads as an empty draft. */
GVariant *pm_draft_to_variant(const PmLayoutDraft *draft);
PmLayoutDraft pm_draft_from_variant(GVariant *variant);
