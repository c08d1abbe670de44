/* A link's rules in words. They are read only for the English names of common constraints, and
 * `words` may be NULL. */
#pragma once

#include "engine/core/puzzle.h"

/* In the user's language, for a solver who has never seen a pencilmark puzzle. */
char *pm_rule_words_write(const PmPuzzle *puzzle);

/* Whether they are empty, or say just what Pencilmark would of these rules. */
bool pm_rule_words_are_plain(const char *words, PmVariants variants);

/* `variants`, with those of Pencilmark's rules that the words name. */
PmVariants pm_rule_words_add_rules(const char *words, PmVariants variants);

/* The first name of a constraint that `variants` lacks, or NULL. */
char *pm_rule_words_find_other(const char *words, PmVariants variants);
