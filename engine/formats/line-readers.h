/* Forms that announce themselves and fit in one line, such as links. Each is a function that knows
 * only its own form, and a row of the table in line-readers.c. */
#pragma once

#include "engine/formats/stated-board.h"

/* What a line reader has found. */
typedef struct {
  /* The part of the text that the form takes. What stands around it is accounted for by others. */
  const char *start;
  const char *end;

  /* One of these three. `record` comes first if it is set, and is taken as it is. */
  GError *error;
  PmRecord *record;
  PmStatedBoard stated; /* Starts as an empty board. */

  /* Holds the rules for a form that states none. One that does sets both, for `stated`. */
  PmVariants rules;
  bool rules_stated;

  char *notice; /* Translated, about whatever was left out; freed by the caller. */
} PmLineMatch;

/* Looks for its form anywhere in `text`, a line of UTF-8. Returns false, with `match` untouched, if
 * it is not there. A damaged or unsupported one is true, with `error` set. */
typedef bool (*PmLineReader)(const char *text, PmLineMatch *match);
