#include "engine/logic/eureka.h"

#include "engine/logic/chains/chain-wording.h"
#include "engine/logic/describe.h"
#include "engine/logic/proof-lines.h"
#include "engine/logic/short-path.h"

/* "(5)r1c2" */
static void append_node(GString *text, const char *before, PmClaim claim) {
  g_autofree char *cells = pm_notate_cells(claim.cells);
  g_string_append_printf(text, "%s(%d)%s", before, claim.digit, cells);
}

static void append_emptied(GString *text, const PmStep *step, const PmProofLine *line) {
  g_autofree char *truth =
      pm_notate_truth(step->rules, line->houses ? pm_house_constraint(pm_next_bit(line->houses, -1),
                                                                      line->claim.digit)
                                                : pm_cells_first(line->claim.cells));
  g_string_append_printf(text, " -> %s empty", truth);
}

/* What the assumption makes true, once and in order, where the step's own notation has two
 * branches that repeat each other. NULL unless every argument in it is of that kind. */
static char *notate_net(const PmStep *step) {
  for (guint i = 0; i < pm_step_count_branches(step); i++) {
    const PmBranch *branch = pm_step_branch(step, i);
    if (branch->argument != PM_ARGUMENT_CONTRADICTION || !branch->start.on)
      return NULL;
  }
  g_autoptr(GArray) proof = pm_step_proof(step);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < proof->len; i++) {
    const PmProofLine *line = pm_proof_line(proof, i);
    if (line->kind == PM_LINE_CLASH)
      return NULL;
    if (line->kind == PM_LINE_ASSUMPTION)
      append_node(text, line->depth ? " -> [" : "", line->claim);
    else if (line->kind == PM_LINE_EMPTY)
      append_emptied(text, step, line);
    else if (line->kind == PM_LINE_INFERENCE && line->claim.on)
      append_node(text, " -> ", line->claim);
    else if (line->kind == PM_LINE_CONCLUSION && line->depth)
      g_string_append_c(text, ']');
  }
  g_autofree char *conclusions = pm_notate_conclusions(step);
  return proof->len ? g_strconcat(text->str, " => ", conclusions, NULL) : NULL;
}

char *pm_step_to_eureka(const PmStep *step) {
  g_autofree char *notation = notate_net(step);
  if (!notation)
    notation = pm_step_notation(step);
  return g_strdup_printf("%s: %s", pm_technique_name(step->technique), notation);
}

char *pm_path_to_eureka(const GPtrArray *steps, bool solved) {
  guint end = steps->len;
  while (solved && end && pm_step_is_single(steps->pdata[end - 1]))
    end--;
  GString *text = g_string_new(NULL);
  int number = 0;
  for (guint i = 0; i < end; i++) {
    const PmStep *step = steps->pdata[i];
    if (pm_step_is_basic(step)) {
      g_autofree char *notation =
          pm_step_is_single(step) ? pm_notate_conclusions(step) : pm_step_notation(step);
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
