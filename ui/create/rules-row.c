#include "ui/create/rules-row.h"

#include <glib/gi18n.h>

#include "engine/core/rules.h"
#include "ui/common/objects.h"

/* In the order of PmVariantFlags' bits. */
static const char *const explanations[] = {
    N_("Both long diagonals hold every digit"),
    N_("Four more boxes hold every digit"),
    N_("The same position of all nine boxes holds every digit"),
};

struct _PmRulesRow {
  AdwExpanderRow parent_instance;
  GtkSwitch *switches[G_N_ELEMENTS(explanations)];
};

G_DEFINE_FINAL_TYPE(PmRulesRow, pm_rules_row, ADW_TYPE_EXPANDER_ROW)

static PmVariantFlags read_switches(const PmRulesRow *self) {
  PmVariantFlags variants = PM_VARIANT_NONE;
  for (gsize i = 0; i < G_N_ELEMENTS(self->switches); i++)
    variants |= gtk_switch_get_active(self->switches[i]) << i;
  return variants;
}

static void on_switched(PmRulesRow *self) {
  g_autofree char *names = pm_variants_describe(pm_variants_of(read_switches(self)));
  adw_expander_row_set_subtitle(ADW_EXPANDER_ROW(self), names);
  g_object_notify(G_OBJECT(self), "variants");
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_uint(value, read_switches(PM_RULES_ROW(object)));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  const PmRulesRow *self = PM_RULES_ROW(object);
  for (gsize i = 0; i < G_N_ELEMENTS(self->switches); i++)
    gtk_switch_set_active(self->switches[i], (g_value_get_uint(value) >> i & 1) != 0);
}

static void pm_rules_row_class_init(PmRulesRowClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  g_object_class_install_property(object_class, 1,
                                  g_param_spec_uint("variants", NULL, NULL, 0, PM_VARIANT_ALL, 0,
                                                    G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY));
}

static void pm_rules_row_init(PmRulesRow *self) {
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), _("Rules"));
  for (gsize i = 0; i < G_N_ELEMENTS(self->switches); i++) {
    g_autofree char *name = pm_variants_describe(pm_variants_of(1 << i));
    self->switches[i] = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", name, "subtitle", _(explanations[i]),
                     "activatable-widget", self->switches[i], NULL);
    adw_action_row_add_suffix(row, GTK_WIDGET(self->switches[i]));
    adw_expander_row_add_row(ADW_EXPANDER_ROW(self), GTK_WIDGET(row));
    pm_connect(self->switches[i], "notify::active", on_switched, self);
  }
  on_switched(self);
}
