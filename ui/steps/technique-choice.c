#include "ui/steps/technique-choice.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "engine/logic/level.h"
#include "engine/logic/truths.h"
#include "ui/common/dialog.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/render/words.h"

/* Nothing else places the last digits. */
#define ALWAYS_USED                                                                                \
  (PM_TECHNIQUE_BIT(PM_TECHNIQUE_HIDDEN_SINGLE) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_NAKED_SINGLE))

G_DECLARE_FINAL_TYPE(PmTechniqueChoice, pm_technique_choice, PM, TECHNIQUE_CHOICE,
                     AdwPreferencesWindow)

/* A check box for one technique, or for several at once. */
typedef struct {
  GtkCheckButton *button;
  PmTechniqueSet techniques;
} Choice;

struct _PmTechniqueChoice {
  AdwPreferencesWindow parent_instance;
  Choice choices[PM_N_TECHNIQUES + PM_N_LEVELS + 2];
  int n_choices;
  PmTechniqueSet chosen;
  bool showing; /* The boxes are being set, not clicked. */
};

G_DEFINE_FINAL_TYPE(PmTechniqueChoice, pm_technique_choice, ADW_TYPE_PREFERENCES_WINDOW)

PmTechniqueSet pm_chosen_techniques(void) {
  g_autoptr(GSettings) settings = pm_settings_new("play");
  g_auto(GStrv) unused = g_settings_get_strv(settings, PM_UNUSED_TECHNIQUES_KEY);
  PmTechniqueSet chosen = PM_ALL_TECHNIQUES;
  PmTechnique technique;
  for (char **id = unused; *id; id++)
    if (pm_technique_from_id(*id, &technique, NULL))
      chosen &= ~PM_TECHNIQUE_BIT(technique);
  return chosen | ALWAYS_USED;
}

char *pm_label_step_among(const PmStep *step, PmTechniqueSet chosen) {
  g_autofree char *label = pm_label_step(step);
  if (chosen & PM_TECHNIQUE_BIT(step->technique))
    return g_steal_pointer(&label);
  /* Translators: %s is a technique and its rating */
  return g_strdup_printf(_("%s (none of your techniques applies)"), label);
}

static void store(PmTechniqueSet chosen) {
  const char *unused[PM_N_TECHNIQUES + 1] = {NULL};
  int count = 0;
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
    if (!(chosen & PM_TECHNIQUE_BIT(technique)))
      unused[count++] = pm_technique_id(technique);
  g_autoptr(GSettings) settings = pm_settings_new("play");
  g_settings_set_strv(settings, PM_UNUSED_TECHNIQUES_KEY, unused);
}

static void show_choices(PmTechniqueChoice *self) {
  self->showing = true;
  for (const Choice *choice = self->choices; choice < self->choices + self->n_choices; choice++) {
    const PmTechniqueSet used = self->chosen & choice->techniques;
    gtk_check_button_set_active(choice->button, used == choice->techniques);
    gtk_check_button_set_inconsistent(choice->button, used && used != choice->techniques);
  }
  self->showing = false;
}

static void on_toggled(PmTechniqueChoice *self, GtkCheckButton *button) {
  const Choice *choice = self->choices;
  if (self->showing)
    return;
  while (choice->button != button)
    choice++;
  if (gtk_check_button_get_active(button))
    self->chosen |= choice->techniques;
  else
    self->chosen &= ~choice->techniques;
  store(self->chosen);
  show_choices(self);
}

static GtkWidget *new_row(PmTechniqueChoice *self, GType type, const char *title,
                          PmTechniqueSet techniques) {
  GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  self->choices[self->n_choices++] = (Choice){GTK_CHECK_BUTTON(button), techniques & ~ALWAYS_USED};
  pm_connect(button, "toggled", on_toggled, self);

  GtkWidget *row = g_object_new(type, "use-markup", FALSE, "title", title, NULL);
  if (ADW_IS_EXPANDER_ROW(row)) {
    adw_expander_row_add_prefix(ADW_EXPANDER_ROW(row), button);
  } else {
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), button);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), button);
  }
  return row;
}

static void add_level(PmTechniqueChoice *self, AdwPreferencesGroup *group, PmLevel level) {
  PmTechniqueSet techniques = 0;
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
    if (pm_level_of(pm_technique_lowest_rating(technique)) == level)
      techniques |= PM_TECHNIQUE_BIT(technique) & ~ALWAYS_USED;
  if (!techniques)
    return;
  GtkWidget *heading = new_row(self, ADW_TYPE_EXPANDER_ROW, pm_level_name(level), techniques);
  adw_preferences_group_add(group, heading);
  for (int rating = pm_level_lowest(level); rating <= pm_level_highest(level); rating++)
    for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
      if ((techniques & PM_TECHNIQUE_BIT(technique)) &&
          pm_technique_lowest_rating(technique) == rating)
        adw_expander_row_add_row(ADW_EXPANDER_ROW(heading),
                                 new_row(self, ADW_TYPE_ACTION_ROW, pm_technique_name(technique),
                                         PM_TECHNIQUE_BIT(technique)));
}

static void pm_technique_choice_class_init(PmTechniqueChoiceClass *klass) {
}

static void pm_technique_choice_init(PmTechniqueChoice *self) {
  AdwPreferencesGroup *kinds =
      g_object_new(ADW_TYPE_PREFERENCES_GROUP, "description",
                   _("Hints and solutions keep to the techniques that you choose, and to singles. "
                     "Where none applies, they use another and say so. Ratings do not change."),
                   NULL);
  adw_preferences_group_add(
      kinds, new_row(self, ADW_TYPE_ACTION_ROW, _("All techniques"), PM_ALL_TECHNIQUES));
  adw_preferences_group_add(kinds,
                            new_row(self, ADW_TYPE_ACTION_ROW, _("Those that assume one solution"),
                                    pm_uniqueness_techniques()));
  AdwPreferencesGroup *levels = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
  for (PmLevel level = 0; level < PM_N_LEVELS; level++)
    add_level(self, levels, level);

  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
  adw_preferences_page_add(page, kinds);
  adw_preferences_page_add(page, levels);
  adw_preferences_window_add(ADW_PREFERENCES_WINDOW(self), page);
  self->chosen = pm_chosen_techniques();
  show_choices(self);
}

void pm_technique_choice_present(GtkWidget *widget) {
  pm_dialog_present(g_object_new(pm_technique_choice_get_type(), "title", _("Techniques"),
                                 "transient-for", gtk_widget_get_root(widget),
                                 "destroy-with-parent", TRUE, "search-enabled", FALSE,
                                 "default-width", 460, "default-height", 620, NULL));
}
