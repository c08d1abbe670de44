#include "ui/window/preferences.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/common/dialog.h"
#include "ui/common/settings.h"

static const struct {
  const char *key;
  const char *title;
  const char *subtitle;
} helps[] = {
    {"show-timer", N_("_Timer"), N_("Time is still kept while it is hidden")},
    {"show-counts", N_("_Digits Left"), N_("Count on the pad how many of each are still to place")},
    {"show-conflicts", N_("_Conflicts"), N_("Mark digits that clash, and explain a dead end")},
    {"show-struck", N_("_Struck Candidates"),
     N_("Show your own strikes faintly, apart from what the puzzle never offered")},
    {"show-labels", N_("_Row and Column Numbers"),
     N_("Keep them when no hint or message names a cell")},
    {"classic-candidates", N_("Candidates in C_lassic Puzzles"),
     N_("Without them, empty cells stay blank for your own pencilmarks")},
    {"clue-candidates", N_("Candidates in _Blank Cells"),
     N_("In puzzles that have a few clue cells, and allow any digit elsewhere")},
    {"show-mistakes", N_("_Mistakes"),
     N_("Outline a cell as soon as it goes against the solution")},
};

void pm_preferences_present(GtkWindow *parent) {
  g_autoptr(GSettings) settings = pm_settings_new("play");
  AdwPreferencesGroup *group =
      g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Show While Playing"), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(helps); i++) {
    GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    g_settings_bind(settings, helps[i].key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(helps[i].title), "subtitle",
                                     _(helps[i].subtitle), "use-underline", TRUE,
                                     "activatable-widget", toggle, NULL);
    adw_action_row_add_suffix(row, toggle);
    adw_preferences_group_add(group, GTK_WIDGET(row));
  }

  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
  adw_preferences_page_add(page, group);
  AdwPreferencesWindow *window = g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "transient-for", parent,
                                              "destroy-with-parent", TRUE, "search-enabled", FALSE,
                                              "default-width", 520, "default-height", 660, NULL);
  adw_preferences_window_add(window, page);
  pm_dialog_present(GTK_WINDOW(window));
}
