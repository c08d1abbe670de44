/* Finding a link among whatever else a line has. */
#pragma once

#include "engine/formats/line-readers.h"

/* In place of \w, which would also take the bytes of other characters. */
#define PM_WORD "A-Za-z0-9_"
#define PM_WORD_START "(?<![" PM_WORD "])"

#define PM_ADDRESS_START PM_WORD_START "(?:https?://)?(?:[a-z]{1,20}+\\.){0,2}"
#define PM_SUDOKUPAD_HOST                                                                          \
  "(?:sudokupad\\.app|sudokupad\\.svencodes\\.com|(?:app|test)\\.crackingthecryptic\\.com)/"

/* Each is a static value, which compiles its pattern on first use. */
typedef struct {
  const char *pattern;
  const char *signs[6]; /* Every match has one of these, so most lines need no regex. */
  GRegex *regex;
} PmLinkPattern;

/* Sets the match's start and end, and returns the last group that took part. NULL if not found. */
char *pm_link_find(PmLinkPattern *pattern, const char *text, PmLineMatch *match);
