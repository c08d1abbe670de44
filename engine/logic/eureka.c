#include "engine/logic/eureka.h"

#include "engine/logic/describe.h"
#include "engine/logic/short-path.h"

char *pm_step_to_eureka(const PmStep *step) {
  g_autofree char *notation = pm_step_notation(step);
  return g_strdup_printf("%s: %s", pm_technique_name(step->technique), notation);
}

static bool is_single(const PmStep *step) {
  return step->technique == PM_TECHNIQUE_HIDDEN_SINGLE ||
         step->technique == PM_TECHNIQUE_NAKED_SINGLE;
}

char *pm_path_to_eureka(const GPtrArray *steps, bool solved) {
  guint end = steps->len;
  while (solved && end && is_single(steps->pdata[end - 1]))
    end--;
  GString *text = g_string_new(NULL);
  int number = 0;
  for (guint i = 0; i < end; i++) {
    const PmStep *step = steps->pdata[i];
    if (pm_step_is_basic(step)) {
      g_autofree char *notation =
          is_single(step) ? pm_notate_conclusions(step) : pm_step_notation(step);
      g_string_append_printf(text, "%s%s", i ? "; " : "", notation);
    } else {
      g_autofree char *line = pm_step_to_eureka(step);
      g_string_append_printf(text, "%s%d. %s", i ? "\n" : "", ++number, line);
    }
  }
  if (end < steps->len)
    g_string_append(text, end ? "; stte" : "stte");
  return g_string_free(text, FALSE);
}
