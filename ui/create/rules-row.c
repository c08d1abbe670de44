#include "ui/create/rules-row.h"

#include <glib/gi18n.h>

#include "ui/common/objects.h"

static const char *const explanations[PM_N_RULES] = {
    [PM_RULE_X] = N_("Both long diagonals hold every digit"),
    [PM_RULE_WINDOKU] = N_("Four more boxes hold every digit"),
    [PM_RULE_DISJOINT] = N_("The same position of all nine boxes holds every digit"),
    [PM_RULE_ANTI_KNIGHT] = N_("No equal digits a knight’s move apart"),
    [PM_RULE_ANTI_KING] = N_("No equal digits touch at a corner"),
    [PM_RULE_JIGSAW] = N_("Irregular regions in place of the boxes"),
    [PM_RULE_FALLING_DIAGONAL] = N_("From the top left"),
    [PM_RULE_RISING_DIAGONAL] = N_("From the bottom left"),
    [PM_RULE_EXTRA_REGIONS] = N_("Further sets of nine cells hold every digit"),
};

struct _PmRulesRow {
  AdwExpanderRow parent_instance;
  AdwActionRow *rows[PM_N_RULES];
  GtkSwitch *switches[PM_N_RULES];
};

G_DEFINE_FINAL_TYPE(PmRulesRow, pm_rules_row, ADW_TYPE_EXPANDER_ROW)

static PmRuleSet read_switches(const PmRulesRow *self) {
  PmRuleSet rules = 0;
  for (PmRule rule = 0; rule < PM_N_RULES; rule++)
    rules |= gtk_switch_get_active(self->switches[rule]) << rule;
  return rules;
}

static void on_switched(PmRulesRow *self) {
  const PmRuleSet rules = read_switches(self);
  PmWantedRules named = pm_wanted_rules_of(rules);
  named.variants.extra_regions[0] = (rules & 1 << PM_RULE_EXTRA_REGIONS) != 0; /* For its name. */
  g_autofree char *names = pm_wanted_rules_describe(named);
  adw_expander_row_set_subtitle(ADW_EXPANDER_ROW(self), names);
  g_object_notify(G_OBJECT(self), "rule-set");
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_uint(value, read_switches(PM_RULES_ROW(object)));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  const PmRulesRow *self = PM_RULES_ROW(object);
  for (PmRule rule = 0; rule < PM_N_RULES; rule++)
    gtk_switch_set_active(self->switches[rule], (g_value_get_uint(value) >> rule & 1) != 0);
}

static void pm_rules_row_class_init(PmRulesRowClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  g_object_class_install_property(object_class, 1,
                                  g_param_spec_uint("rule-set", NULL, NULL, 0,
                                                    (1 << PM_N_RULES) - 1, 0,
                                                    G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY));
  pm_signal_new(klass, "edit-map", 1, G_TYPE_INT);
}

static void add_rule(PmRulesRow *self, PmRule rule) {
  self->switches[rule] = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  self->rows[rule] = g_object_new(ADW_TYPE_ACTION_ROW, "title", pm_rule_name(rule), "subtitle",
                                  _(explanations[rule]), "activatable-widget", self->switches[rule],
                                  "visible", rule <= PM_RULE_JIGSAW, NULL);
  adw_action_row_add_suffix(self->rows[rule], GTK_WIDGET(self->switches[rule]));
  adw_expander_row_add_row(ADW_EXPANDER_ROW(self), GTK_WIDGET(self->rows[rule]));
  pm_connect(self->switches[rule], "notify::active", on_switched, self);
}

static void pm_rules_row_init(PmRulesRow *self) {
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), _("Rules"));
  for (PmRule rule = 0; rule < PM_N_RULES; rule++)
    add_rule(self, rule);
  on_switched(self);
}

static void on_edit_clicked(PmRulesRow *self, GObject *button) {
  g_signal_emit_by_name(self, "edit-map", GPOINTER_TO_INT(g_object_get_data(button, "rule")));
}

static void add_edit_button(PmRulesRow *self, PmRule rule, const char *name) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", "document-edit-symbolic", "tooltip-text", name,
                   "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set_data(G_OBJECT(button), "rule", GINT_TO_POINTER(rule));
  g_object_bind_property(self->switches[rule], "active", button, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->switches[rule]))), button);
  pm_connect(button, "clicked", on_edit_clicked, self);
}

void pm_rules_row_offer_every_rule(PmRulesRow *self) {
  for (PmRule rule = 0; rule < PM_N_RULES; rule++)
    gtk_widget_show(GTK_WIDGET(self->rows[rule]));
  add_edit_button(self, PM_RULE_JIGSAW, _("Edit the Regions"));
  add_edit_button(self, PM_RULE_EXTRA_REGIONS, _("Edit the Extra Regions"));
}
