#include "ui/render/shown-step.h"

#include "ui/render/scene-proof.h"
#include "ui/render/scene-step.h"

enum {
  FEWEST_LINES = 6, /* With up to three links, the step's sentence tells the whole chain. */
  MOST_LINES = 400,
};

static void clear_line(gpointer data) {
  PmProofLine *line = data;
  pm_text_free(line->text);
  g_array_unref(line->from);
}

static int compare_indexes(gconstpointer a, gconstpointer b) {
  return (int)*(const guint *)a - (int)*(const guint *)b;
}

/* All that the lines in `from` stand for, once each and ascending. */
static GArray *gather_causes(const GArray *from, const GPtrArray *stand_ins) {
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < from->len; i++) {
    const GArray *more = stand_ins->pdata[g_array_index(from, guint, i)];
    g_array_append_vals(all, more->data, more->len);
  }
  g_array_sort(all, compare_indexes);
  GArray *causes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < all->len; i++)
    if (!i || g_array_index(all, guint, i) != g_array_index(all, guint, i - 1))
      g_array_append_val(causes, g_array_index(all, guint, i));
  return causes;
}

/* A copy of the kept lines. One that cited a dropped line cites that line's causes instead. */
static GArray *keep_lines(const GArray *proof, const bool *kept) {
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(PmProofLine));
  g_array_set_clear_func(lines, clear_line);
  g_autoptr(GPtrArray) stand_ins = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (guint i = 0; i < proof->len; i++) {
    PmProofLine line = *pm_proof_line(proof, i);
    GArray *causes = gather_causes(line.from, stand_ins);
    if (!kept[i]) {
      g_ptr_array_add(stand_ins, causes);
      continue;
    }
    g_ptr_array_add(stand_ins,
                    g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), lines->len));
    line.assumed = kept[line.assumed]
                       ? g_array_index((GArray *)stand_ins->pdata[line.assumed], guint, 0)
                       : lines->len;
    line.from = causes;
    line.text = pm_text_copy(line.text);
    g_array_append_val(lines, line);
  }
  return lines;
}

static GArray *fold(const GArray *proof) {
  g_autofree bool *kept = g_new(bool, proof->len);
  for (guint i = 0; i < proof->len; i++)
    kept[i] = pm_proof_line_level(pm_proof_line(proof, i)) <= 0;
  return keep_lines(proof, kept);
}

/* Whether anyone who places the digit of its cause would strike its candidates unasked. */
static bool is_plain_removal(const PmRules *rules, const GArray *proof, const PmProofLine *line) {
  if (line->kind != PM_LINE_INFERENCE || line->claim.on || line->from->len != 1)
    return false;
  const PmProofLine *cause = pm_proof_line(proof, g_array_index(line->from, guint, 0));
  PM_FOR_EACH_CELL (cell, line->claim.cells)
    if (!pm_proof_line_excludes(cause, rules, (PmSpot){cell, line->claim.digit}))
      return false;
  return true;
}

static GArray *leave_removals_unsaid(const PmRules *rules, const GArray *proof) {
  g_autofree bool *kept = g_new(bool, proof->len);
  for (guint i = 0; i < proof->len; i++) {
    const PmProofLine *line = pm_proof_line(proof, i);
    kept[i] = !is_plain_removal(rules, proof, line);
    /* A removal is said where it is the point of a case. */
    if (line->kind == PM_LINE_CONCLUSION || line->kind == PM_LINE_CLASH)
      for (guint j = 0; j < line->from->len; j++)
        kept[g_array_index(line->from, guint, j)] = true;
  }
  return keep_lines(proof, kept);
}

PmShownStep *pm_shown_step_new(const PmStep *step) {
  PmShownStep *shown = g_atomic_rc_box_new0(PmShownStep);
  const bool forcing = pm_step_is_forcing(step);
  g_autoptr(GArray) proof = pm_step_proof(step);
  if (proof->len < FEWEST_LINES && !forcing)
    g_array_set_size(proof, 0);
  GArray *lines = proof->len > MOST_LINES ? fold(proof) : g_array_ref(proof);
  shown->step = pm_step_copy(step);
  shown->folded = lines->len < proof->len;
  shown->lines[PM_PROOF_LINKS] = lines;
  shown->lines[PM_PROOF_WHAT_IF] = forcing ? leave_removals_unsaid(step->rules, lines)
                                           : g_array_new(FALSE, FALSE, sizeof(PmProofLine));
  return shown;
}

PmShownStep *pm_shown_step_ref(PmShownStep *shown) {
  return g_atomic_rc_box_acquire(shown);
}

static void clear_shown(gpointer data) {
  PmShownStep *shown = data;
  pm_step_free(shown->step);
  for (int style = 0; style < PM_N_PROOF_STYLES; style++)
    g_array_unref(shown->lines[style]);
}

void pm_shown_step_unref(PmShownStep *shown) {
  g_atomic_rc_box_release_full(shown, clear_shown);
}

const GArray *pm_shown_step_lines(const PmShownStep *shown, PmProofStyle style) {
  return shown->lines[shown->lines[style]->len ? style : PM_PROOF_LINKS];
}

int pm_shown_step_count_parts(const PmShownStep *shown, PmProofStyle style) {
  return 1 + (int)pm_shown_step_lines(shown, style)->len;
}

double pm_shown_step_seconds(const PmShownStep *shown, PmProofStyle style, int part) {
  if (!part)
    return pm_step_is_forcing(shown->step) ? 3.5 : pm_step_part_seconds(shown->step, 0);
  const PmProofLine *line = pm_proof_line(pm_shown_step_lines(shown, style), part - 1);
  if (line->kind != PM_LINE_INFERENCE)
    return 3;
  return 1.4 + 0.4 * MIN(line->from->len, 4);
}

void pm_scene_add_shown_step(PmScene *scene, const PmShownStep *shown, PmProofStyle style,
                             double time) {
  const PmStep *step = shown->step;
  const GArray *lines = pm_shown_step_lines(shown, style);
  const int part = CLAMP((int)time, 0, (int)lines->len);
  const double moment = time - part;
  const bool last = part == (int)lines->len;
  if (!lines->len)
    pm_scene_add_step(scene, step, pm_step_count_parts(step) - 1 + moment);
  else if (part && !last)
    (lines == shown->lines[PM_PROOF_WHAT_IF] ? pm_scene_add_what_if : pm_scene_add_proof_line)(
        scene, step, lines, part - 1, moment);
  else if (pm_step_is_forcing(step))
    pm_scene_add_proof_summary(scene, step, lines, last ? moment : MIN(moment, PM_STEP_AT_REST));
  else
    pm_scene_add_step(scene, step,
                      last ? MAX(moment, PM_STEP_AT_REST) : MIN(moment, PM_STEP_AT_REST));
}
