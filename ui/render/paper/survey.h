/* What some puzzles have among them, which decides what their cover and their rules say. */
#pragma once

#include "engine/core/rule-set.h"
#include "engine/logic/level.h"
#include "ui/render/paper/print-entry.h"

typedef struct {
  guint count;
  PmRuleSet rules; /* Those that any of them has. */
  PmRuleSet common_rules;
  bool pencilmark;
  bool clue_cells;
  bool classic;
  bool layouts;
  bool all_unique;
  bool all_rated;
  PmLevel easiest;
  PmLevel hardest;
} PmSurvey;

/* Of the entries from `first` up to `end`. */
PmSurvey pm_survey_entries(const GPtrArray *entries, guint first, guint end,
                           const PmPrintOptions *options);

/* "24 puzzles · Easy to Hard". */
char *pm_survey_describe(const PmSurvey *survey);
