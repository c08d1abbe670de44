/* Finds the cells that a text names: "r4c7", "r12c45", or a house as pm_name_houses() calls it in
 * the present language. It reads the words alone, so it serves a step's sentence and prose alike.
 */
#pragma once

#include "engine/core/rules.h"

typedef struct {
  int start; /* Bytes. */
  int end;
  PmCellSet cells;
} PmMention;

/* The name that the byte at `index` is a part of. Where there is none, its cells are empty. */
PmMention pm_mention_at(const char *text, int index, const PmRules *rules);
