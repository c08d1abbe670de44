/* What is typed into a search, as terms that a text must all contain. Case and punctuation do not
 * matter. A word may be part of a longer one, but a number is found only whole, so “11” is not in
 * “311 candidates”. “Puzzle 12” and the name of a technique are each one term. */
#pragma once

#include <glib.h>
#include <stdbool.h>

GStrv pm_search_terms_new(const char *typed);

/* No term is found across a line's end, a comma or a “·”. */
bool pm_search_terms_match(GStrv terms, const char *text);

/* The text with its case and its compatibility characters folded. */
char *pm_search_fold(const char *text);
