#include "engine/logic/wording.h"

enum {
  GAPS_OF_ROLE = 4,
};

#define GAPS(role)                                                                                 \
  { role, role "_cells", role "_digits", role "_houses" }

static const char *const gaps[PM_N_ROLES][GAPS_OF_ROLE] = {
    GAPS("first"), GAPS("second"), GAPS("third"), GAPS("key"), GAPS("place"), GAPS("remove"),
};

static void fill_template(PmText *text, const PmStep *step, const char *template, bool notation) {
  PmPhrase phrases[PM_N_ROLES * GAPS_OF_ROLE];
  gsize count = 0;
  for (int role = 0; role < PM_N_ROLES; role++) {
    if (!strstr(template, gaps[role][0]))
      continue;
    char *const words[GAPS_OF_ROLE] = {
        (notation ? pm_notate_candidates : pm_name_candidates)(&step->candidates[role]),
        (notation ? pm_notate_cells : pm_name_cells)(pm_step_cells(step, role)),
        (notation ? pm_notate_digits : pm_name_digits)(pm_step_digits(step, role)),
        (notation ? pm_notate_houses : pm_name_houses)(step->rules, step->houses[role]),
    };
    for (int i = 0; i < GAPS_OF_ROLE; i++)
      phrases[count++] = pm_phrase(gaps[role][i], role, words[i]);
  }
  pm_text_add(text, template, phrases, count);
}

void pm_text_add_template(PmText *text, const PmStep *step, const char *sentence) {
  fill_template(text, step, sentence, false);
}

char *pm_notate_template(const PmStep *step, const char *notation) {
  g_autoptr(PmText) text = pm_text_new();
  fill_template(text, step, notation, true);
  return g_strdup(text->string->str);
}
