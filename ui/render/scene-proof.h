/* The picture of one line of a proof. In each, `scene` holds the board before the step, `lines` is
 * of PmProofLine, and `moment` runs from 0 to 1 as within a part of scene-step.h. */
#pragma once

#include "engine/logic/proof-lines.h"
#include "ui/render/scene.h"

/* The line's links are bold, its causes are lit and numbered, and what came before is pale. */
void pm_scene_add_proof_line(PmScene *scene, const PmStep *step, const GArray *lines, guint index,
                             double moment);

/* The digits so far stand on the board as if they were placed, and their rivals are gone. */
void pm_scene_add_what_if(PmScene *scene, const PmStep *step, const GArray *lines, guint index,
                          double moment);

/* A forcing chain without its links: what it assumes, what runs empty, and the conclusions. */
void pm_scene_add_proof_summary(PmScene *scene, const PmStep *step, const GArray *lines,
                                double moment);

/* How deeply nested the argument is in which the line counts as known. The step's own conclusion
 * has -1. */
static inline int pm_proof_line_level(const PmProofLine *line) {
  return line->depth - (line->kind == PM_LINE_CONCLUSION);
}

/* Whether the line says that the candidate is false, or puts a digit that sees it. */
bool pm_proof_line_excludes(const PmProofLine *line, const PmRules *rules, PmSpot candidate);
