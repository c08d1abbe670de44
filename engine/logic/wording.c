#include "engine/logic/wording.h"

enum {
  GAPS_OF_ROLE = 4,
};

#define GAPS(role)                                                                                 \
  { role, role "_cells", role "_digits", role "_houses" }

static const char *const gaps[PM_N_ROLES][GAPS_OF_ROLE] = {
    GAPS("first"), GAPS("second"), GAPS("third"), GAPS("key"), GAPS("place"), GAPS("remove"),
};

void pm_text_add_template(PmText *text, const PmStep *step, const char *sentence) {
  PmPhrase phrases[PM_N_ROLES * GAPS_OF_ROLE];
  gsize count = 0;
  for (int role = 0; role < PM_N_ROLES; role++) {
    if (!strstr(sentence, gaps[role][0]))
      continue;
    char *const words[GAPS_OF_ROLE] = {
        pm_name_candidates(&step->candidates[role]),
        pm_name_cells(pm_step_cells(step, role)),
        pm_name_digits(pm_step_digits(step, role)),
        pm_name_houses(step->rules, step->houses[role]),
    };
    for (int i = 0; i < GAPS_OF_ROLE; i++)
      phrases[count++] = pm_phrase(gaps[role][i], role, words[i]);
  }
  pm_text_add(text, sentence, phrases, count);
}
