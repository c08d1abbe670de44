/* Sentences whose words are keyed to the board's colours.
 *
 * A sentence is one translatable string with named gaps, which phrases fill:
 *
 *   PM_TEXT_ADD(text, _("Only {cell} is left in {house}."),
 *               pm_phrase("cell", PM_ROLE_PLACE, pm_name_cells(cells)),
 *               pm_phrase("house", PM_ROLE_FIRST, pm_name_houses(rules, houses))); */
#pragma once

#include "engine/logic/step.h"

/* For words that have no colour. */
#define PM_ROLE_NONE PM_N_ROLES

typedef struct {
  guint start; /* Bytes. */
  guint end;
  PmRole role;
} PmSpan;

typedef struct {
  GString *string; /* Plain UTF-8, never markup. */
  GArray *spans;   /* Of PmSpan, in order and apart. */
} PmText;

typedef struct {
  const char *gap;
  PmRole role;
  char *words; /* Freed by the call that takes the phrase. */
} PmPhrase;

PmText *pm_text_new(void);
PmText *pm_text_copy(const PmText *text);
void pm_text_free(PmText *text);

#define pm_phrase(gap, role, words) ((PmPhrase){(gap), (role), (words)})

/* Appends a sentence, after a space if it is not the first. Phrases may go unused. */
void pm_text_add(PmText *text, const char *sentence, const PmPhrase *phrases, gsize n_phrases);

#define PM_TEXT_ADD(text, sentence, ...)                                                           \
  pm_text_add((text), (sentence), (PmPhrase[]){__VA_ARGS__},                                       \
              sizeof((PmPhrase[]){__VA_ARGS__}) / sizeof(PmPhrase))

/* Names for sentences: "r1c2, r1c3 and r4c5"; "1, 2 and 5"; "row 1 and box 3"; "5 in r1c2 and
 * r1c3; 7 in r4c4". */
char *pm_name_cells(PmCellSet cells);
char *pm_name_digits(PmDigits digits);
char *pm_name_houses(const PmRules *rules, PmHouseSet houses);
char *pm_name_candidates(const PmGrid *candidates);

/* Names for notation, never translated: "r1c23,r4c5"; "125"; "r1b3"; "(57)r1c23";
 * "r1c2=5, r3c45<>7". */
char *pm_notate_cells(PmCellSet cells);
char *pm_notate_digits(PmDigits digits);
char *pm_notate_houses(const PmRules *rules, PmHouseSet houses);
char *pm_notate_candidates(const PmGrid *candidates);
char *pm_notate_conclusions(const PmStep *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmText, pm_text_free)
