#include "ui/create/options-form.h"

#include <glib/gi18n.h>

#include "engine/generate/practice.h"
#include "ui/common/objects.h"
#include "ui/create/pattern-row.h"
#include "ui/create/rules-row.h"
#include "ui/create/saved-options.h"
#include "ui/create/style-chooser.h"

enum {
  GRADED = 1 << PM_METHOD_GRADED,
  CLASSIC = 1 << PM_METHOD_CLASSIC,
  ELIMINATE = 1 << PM_METHOD_ELIMINATE,
  DIAGONAL = 1 << PM_METHOD_DIAGONAL,
  PRICED = 1 << PM_METHOD_PRICED,
  EVERY_METHOD = (1 << PM_N_METHODS) - 1,
  SETTERS_ONLY = EVERY_METHOD + 1,
  RANGE_ONLY = SETTERS_ONLY << 1,
  SCATTER_ONLY = RANGE_ONLY << 1,
  CLUES_ONLY = SCATTER_ONLY << 1,
};

/* The template's control for a key has the key as its id. */
static const struct {
  const char *key;
  const char *property; /* NULL where the control is bound in its own way. */
  int shown;
} controls[] = {
    {"method", "selected", EVERY_METHOD},
    {"level", "selected", GRADED | CLASSIC | DIAGONAL | SETTERS_ONLY},
    {"style", NULL, GRADED | SETTERS_ONLY},
    {"clue-symmetry", "selected", GRADED | CLUES_ONLY},
    {"clue-pattern", NULL, GRADED | CLUES_ONLY},
    {"technique", NULL, GRADED},
    {"density", "selected", GRADED | SCATTER_ONLY},
    {"fewest", "value", GRADED | SCATTER_ONLY | RANGE_ONLY},
    {"most", "value", GRADED | SCATTER_ONLY | RANGE_ONLY},
    {"min-size", "value", GRADED | SETTERS_ONLY},
    {"size-limit", "value", ELIMINATE},
    {"priced-size", "value", PRICED},
    {"warm-up", "value", ELIMINATE},
    {"minimal", "active", ELIMINATE},
    {"symmetry", "selected", CLASSIC},
    {"anomalies", "value", DIAGONAL},
    {"pattern", NULL, CLASSIC | DIAGONAL | SETTERS_ONLY},
    {"rules", "rule-set", EVERY_METHOD},
};

struct _PmOptionsForm {
  AdwBin parent_instance;
  GSettings *settings;
  bool for_players;
  PmTechnique techniques[PM_TECHNIQUE_TRIAL]; /* As the list has them, after "None". */
  guint n_techniques;
};

G_DEFINE_FINAL_TYPE(PmOptionsForm, pm_options_form, ADW_TYPE_BIN)

static gpointer control(PmOptionsForm *self, const char *key) {
  return gtk_widget_get_template_child(GTK_WIDGET(self), PM_TYPE_OPTIONS_FORM, key);
}

static void show_rows(PmOptionsForm *self) {
  static const char *const summaries[] = {
      [PM_METHOD_GRADED] = N_("No givens, by level"),
      [PM_METHOD_CLASSIC] = N_("With givens"),
      [PM_METHOD_ELIMINATE] = N_("No givens, very hard"),
      [PM_METHOD_DIAGONAL] = N_("With givens, hard"),
      [PM_METHOD_PRICED] = N_("No givens, proved by counting"),
  };
  const PmMethod method = g_settings_get_uint(self->settings, "method");
  const bool has_range = g_settings_get_uint(self->settings, "density") == PM_DENSITY_RANGE;
  const bool scatter = pm_settings_get_style(self->settings) == PM_STYLE_SCATTER;
  const int hiding = (self->for_players ? SETTERS_ONLY : 0) |
                     (scatter ? CLUES_ONLY : SCATTER_ONLY) | (has_range ? 0 : RANGE_ONLY);
  for (gsize i = 0; i < G_N_ELEMENTS(controls); i++)
    gtk_widget_set_visible(
        gtk_widget_get_ancestor(control(self, controls[i].key), GTK_TYPE_LIST_BOX_ROW),
        controls[i].shown & 1 << method && !(controls[i].shown & hiding));
  adw_action_row_set_subtitle(control(self, "method"), _(summaries[method]));
}

static gboolean technique_to_position(GValue *position, GVariant *id, gpointer data) {
  const PmOptionsForm *self = data;
  g_value_set_uint(position, 0);
  for (guint i = 0; i < self->n_techniques; i++)
    if (g_str_equal(pm_technique_id(self->techniques[i]), g_variant_get_string(id, NULL)))
      g_value_set_uint(position, i + 1);
  return TRUE;
}

static GVariant *position_to_technique(const GValue *value, const GVariantType *type,
                                       gpointer data) {
  const PmOptionsForm *self = data;
  const guint index = g_value_get_uint(value) - 1;
  return g_variant_new_string(index < self->n_techniques ? pm_technique_id(self->techniques[index])
                                                         : "");
}

static int compare_techniques(gconstpointer first, gconstpointer second, gpointer unused) {
  return pm_technique_lowest_rating(*(const PmTechnique *)first) -
         pm_technique_lowest_rating(*(const PmTechnique *)second);
}

static void list_techniques(PmOptionsForm *self) {
  int count = 0;
  for (PmTechnique technique = 0; technique < PM_TECHNIQUE_TRIAL; technique++)
    if (pm_can_practise(technique, PM_STANDARD_RULES, NULL))
      self->techniques[count++] = technique;
  self->n_techniques = count;
  g_qsort_with_data(self->techniques, count, sizeof(PmTechnique), compare_techniques, NULL);
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  gtk_string_list_append(names, C_("technique", "None"));
  for (int i = 0; i < count; i++)
    gtk_string_list_append(names, pm_technique_name(self->techniques[i]));
  adw_combo_row_set_model(control(self, "technique"), G_LIST_MODEL(names));
}

static void list_levels(PmOptionsForm *self) {
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (int level = 0; level < PM_N_LEVELS; level++)
    gtk_string_list_append(names, pm_level_name(level));
  gtk_string_list_append(names, C_("level", "Any"));
  adw_combo_row_set_model(control(self, "level"), G_LIST_MODEL(names));
}

void pm_options_form_bind(PmOptionsForm *self, GSettings *settings, bool for_players) {
  self->settings = g_object_ref(settings);
  self->for_players = for_players;
  if (for_players) {
    const char *const kinds[] = {_("Pencilmark"), _("Classic"), NULL};
    g_autoptr(GtkStringList) names = gtk_string_list_new(kinds);
    g_object_set(control(self, "method"), "title", _("Kind"), "model", names, NULL);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(controls); i++)
    if (controls[i].property)
      g_settings_bind(settings, controls[i].key, control(self, controls[i].key),
                      controls[i].property, G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping(settings, "technique", control(self, "technique"), "selected",
                               G_SETTINGS_BIND_DEFAULT, technique_to_position,
                               position_to_technique, self, NULL);
  pm_style_chooser_bind(control(self, "style"), settings);
  pm_pattern_row_bind_givens(control(self, "pattern"), settings);
  pm_pattern_row_bind_clues(control(self, "clue-pattern"), settings);
  pm_connect(settings, "changed", show_rows, self);
  show_rows(self);
}

static void dispose(GObject *object) {
  PmOptionsForm *self = PM_OPTIONS_FORM(object);
  /* A list that is taken apart loses its selection, which must not be saved. */
  for (gsize i = 0; self->settings && i < G_N_ELEMENTS(controls); i++)
    if (ADW_IS_COMBO_ROW(control(self, controls[i].key)))
      g_settings_unbind(control(self, controls[i].key), "selected");
  g_clear_object(&self->settings);
  G_OBJECT_CLASS(pm_options_form_parent_class)->dispose(object);
}

static void pm_options_form_class_init(PmOptionsFormClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  g_type_ensure(PM_TYPE_PATTERN_ROW);
  g_type_ensure(PM_TYPE_RULES_ROW);
  g_type_ensure(PM_TYPE_STYLE_CHOOSER);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/options-form.ui");
  for (gsize i = 0; i < G_N_ELEMENTS(controls); i++)
    gtk_widget_class_bind_template_child_full(widget_class, controls[i].key, FALSE, 0);
}

static void pm_options_form_init(PmOptionsForm *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  list_levels(self);
  list_techniques(self);
}
