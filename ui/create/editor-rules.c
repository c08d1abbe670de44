/* A change of rules reaches the document only once it is known to leave solutions. */
#include "ui/common/objects.h"
#include "ui/common/rules-check.h"
#include "ui/common/shell.h"
#include "ui/create/editor-private.h"
#include "ui/create/regions-dialog.h"

enum {
  SINGLE_DIAGONALS = 1 << PM_RULE_FALLING_DIAGONAL | 1 << PM_RULE_RISING_DIAGONAL,
  MAPS = 1 << PM_RULE_JIGSAW | 1 << PM_RULE_EXTRA_REGIONS,
};

static PmRuleSet switches_for(PmVariants rules) {
  const PmRuleSet set = pm_variants_rule_set(rules);
  return set & 1 << PM_RULE_X ? set | SINGLE_DIAGONALS : set;
}

static void set_switches(PmEditor *self, PmVariants rules) {
  const bool was_filling = self->filling_form;
  self->filling_form = true;
  self->switched_rules = rules;
  g_object_set(self->rules, "rule-set", switches_for(rules), NULL);
  self->filling_form = was_filling;
}

void pm_editor_show_rules(PmEditor *self) {
  if (!self->rules_check)
    set_switches(self, pm_editor_puzzle(self)->variants);
}

static void commit_rules(PmEditor *self, const PmVariants *rules) {
  PmEditState state = pm_editor_copy_state(self);
  pm_edit_state_set_rules(&state, *rules);
  pm_puzzle_document_commit(self->document, state);
}

static void edit_map(PmEditor *self, PmRule rule) {
  PmRegionsDialog *dialog =
      pm_regions_dialog_present(GTK_WIDGET(self), pm_editor_puzzle(self)->variants, rule);
  pm_connect(dialog, "applied", commit_rules, self);
  pm_connect(dialog, "unmap", pm_editor_show_rules, self);
}

static void on_checked(gpointer self, gpointer rules, gpointer result, const GError *error) {
  if (error)
    pm_shell_say(self, "%s", error->message);
  else
    commit_rules(self, rules);
  pm_editor_show_rules(self);
}

static void on_switched(PmEditor *self) {
  static const PmJobType checking = {pm_rules_check_work, on_checked, g_free};
  if (self->filling_form || !pm_editor_is_shown(self))
    return;
  PmRuleSet wanted;
  g_object_get(self->rules, "rule-set", &wanted, NULL);
  const PmRuleSet changed = wanted ^ switches_for(self->switched_rules);
  if (changed & wanted & MAPS) {
    edit_map(self, __builtin_ctz(changed & wanted & MAPS));
    return;
  }
  if (changed & (SINGLE_DIAGONALS | 1 << PM_RULE_X))
    wanted &= changed & SINGLE_DIAGONALS ? ~(1U << PM_RULE_X) : ~(PmRuleSet)SINGLE_DIAGONALS;
  const PmVariants rules = pm_variants_with_rule_set(self->switched_rules, wanted);
  set_switches(self, rules);
  pm_job_start(&self->rules_check, &checking, self, g_memdup2(&rules, sizeof rules));
}

static void stop_checking(PmEditor *self) {
  pm_job_cancel(&self->rules_check);
}

void pm_editor_init_rules(PmEditor *self) {
  pm_rules_row_offer_every_rule(self->rules);
  pm_connect(self->rules, "notify::rule-set", on_switched, self);
  pm_connect(self->rules, "edit-map", edit_map, self);
  g_signal_connect(self, "unrealize", G_CALLBACK(stop_checking), NULL);
}
