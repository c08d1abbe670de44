/* The small worked example that goes with the rules: three moves in the first box of a board. */
#pragma once

#include "ui/render/scene.h"

enum {
  PM_N_EXAMPLE_STAGES = 3
};

/* Translated. */
const char *pm_rules_example_words(int stage);
void pm_rules_example_compose(int stage, PmScene *scene);
