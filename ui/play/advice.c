#include "ui/play/advice.h"

#include "ui/render/scene-step.h"

PmAdvice *pm_advice_new(const char *heading, const char *sentence) {
  PmAdvice *advice = g_new0(PmAdvice, 1);
  advice->heading = g_strdup(heading);
  advice->text = pm_text_new();
  if (sentence)
    g_string_assign(advice->text->string, sentence);
  return advice;
}

void pm_advice_free(PmAdvice *advice) {
  g_free(advice->heading);
  pm_text_free(advice->text);
  g_clear_pointer(&advice->step, pm_shown_step_unref);
  g_free(advice->notation);
  g_free(advice);
}

void pm_advice_add_to_scene(const PmAdvice *advice, PmScene *scene) {
  if (advice->ink) {
    pm_scene_fill(scene, advice->cells, advice->ink, 0.13);
    pm_scene_add_outline(scene, (PmOutline){advice->cells, advice->ink, 1, .dashed = true});
  }
  for (int role = 0; role < PM_ROLE_REMOVE; role++)
    pm_scene_badge(scene, &advice->candidates[role], PM_INK_FIRST + role, 1);
  pm_scene_strike(scene, &advice->candidates[PM_ROLE_REMOVE], 1);
}
