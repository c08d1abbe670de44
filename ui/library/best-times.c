#include "ui/library/best-times.h"

#include <string.h>

#include "ui/common/labels.h"
#include "ui/common/objects.h"
#include "ui/library/entry-words.h"

enum {
  TIMES_A_LEVEL = 5
};

struct _PmBestTimes {
  AdwBin parent_instance;
  GPtrArray *shown; /* The games, level by level. */
};

G_DEFINE_FINAL_TYPE(PmBestTimes, pm_best_times, ADW_TYPE_BIN)

static void on_row_activated(PmBestTimes *self, GObject *row) {
  g_signal_emit_by_name(self, "activated", g_object_get_data(row, "game"));
}

static GtkWidget *new_figure(const char *text, const char *style) {
  return g_object_new(GTK_TYPE_LABEL, "label", text, "css-classes",
                      (const char *[]){"numeric", style, NULL}, NULL);
}

static GtkWidget *new_row(PmBestTimes *self, PmEntry *game, guint rank) {
  g_autofree char *heading = pm_entry_heading(game);
  g_autofree char *title = g_markup_escape_text(heading, -1);
  g_autofree char *hints = pm_label_hints(game->hints);
  g_autofree char *day = pm_label_day(game->played_at);
  g_autofree char *subtitle = g_markup_printf_escaped("%s · %s", hints, day);
  g_autofree char *time = pm_label_duration(game->solved_ms);
  g_autofree char *position = g_strdup_printf("%u", rank);
  g_autofree char *spoken = g_strjoin("; ", time, heading, hints, day, NULL);

  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                "activatable", TRUE, NULL);
  adw_action_row_add_prefix(ADW_ACTION_ROW(row), new_figure(position, "dim-label"));
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), new_figure(time, "title-4"));
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  g_object_set_data(G_OBJECT(row), "game", game);
  pm_connect(row, "activated", on_row_activated, self);
  return row;
}

static void rebuild(PmBestTimes *self, const guint *counts) {
  GtkWidget *page = adw_preferences_page_new();
  guint next = 0;
  for (PmLevel level = 0; level < PM_N_LEVELS; level++) {
    if (!counts[level])
      continue;
    g_autofree char *title = g_markup_escape_text(pm_level_name(level), -1);
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    for (guint rank = 1; rank <= counts[level]; rank++)
      adw_preferences_group_add(group, new_row(self, self->shown->pdata[next++], rank));
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
  }
  adw_bin_set_child(ADW_BIN(self), page);
}

gboolean pm_best_times_update(PmBestTimes *self, PmLibrary *library) {
  guint counts[PM_N_LEVELS];
  g_autoptr(GPtrArray) before = self->shown;
  self->shown = pm_entries_new();
  for (PmLevel level = 0; level < PM_N_LEVELS; level++) {
    GPtrArray *games = pm_catalogue_best_times(pm_library_get_catalogue(library),
                                               pm_library_get_grades(library), level);
    counts[level] = MIN(games->len, TIMES_A_LEVEL);
    g_ptr_array_set_size(games, (int)counts[level]);
    g_ptr_array_extend_and_steal(self->shown, games);
  }
  const guint count = self->shown->len;
  if (count != before->len ||
      (count && memcmp(before->pdata, self->shown->pdata, count * sizeof(gpointer)) != 0))
    rebuild(self, counts);
  return count > 0;
}

static void finalize(GObject *object) {
  g_ptr_array_unref(PM_BEST_TIMES(object)->shown);
  G_OBJECT_CLASS(pm_best_times_parent_class)->finalize(object);
}

static void pm_best_times_class_init(PmBestTimesClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "activated", 1, G_TYPE_POINTER);
}

static void pm_best_times_init(PmBestTimes *self) {
  self->shown = pm_entries_new();
}
