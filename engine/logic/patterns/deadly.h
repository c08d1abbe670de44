/* What unique rectangles, unique loops and BUG share. Each finds a deadly pattern: candidates that
 * would give two solutions if nothing else were left in their cells. So one of the extra candidates
 * in those cells is true, and the types are the ways to use that. */
#pragma once

#include "engine/logic/step-collector.h"

typedef enum {
  PM_DEADLY_ONE_CELL,      /* Type 1. */
  PM_DEADLY_ONE_DIGIT,     /* Type 2. */
  PM_DEADLY_NAKED_SUBSET,  /* Type 3. */
  PM_DEADLY_HIDDEN_SUBSET, /* Type 3. */
  PM_DEADLY_LOCKED_DIGIT,  /* Type 4. */
  PM_N_DEADLY_FORMS,
} PmDeadlyForm;

typedef struct {
  const PmBoard *board;
  PmStepCollector *collector;
  PmTechnique technique;
  const PmWording *wordings; /* By form. */
  int rating;                /* Of type 1. */
  int surcharge;             /* For any other type. */
  bool wide; /* A naked subset clears every house that it lies in, which the scale's does not. */

  PmGrid pattern;
  PmCellSet roof;  /* The players' word for the pattern's cells that have extra candidates. */
  PmDigits extras; /* The digits of those. */
} PmDeadly;

/* Whether `cells`, which lie in `houses`, could swap the digits of `pair` without meeting either in
 * a peer that shares no house with them. */
bool pm_swap_suits_loose_peers(const PmBoard *board, PmCellSet cells, PmHouseSet houses,
                               PmDigits pair);

/* Offers types 1, 2 and 4. */
void pm_deadly_offer_simple(const PmDeadly *deadly);

/* Offers type 3 in a house that holds the whole roof, with subsets of up to `largest` digits. */
void pm_deadly_offer_naked(const PmDeadly *deadly, int house, int largest);

/* Only for a roof of two cells, and a pattern on the two digits `pair`. */
void pm_deadly_offer_hidden(const PmDeadly *deadly, int house, PmDigits pair, int largest);
