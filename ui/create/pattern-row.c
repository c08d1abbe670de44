#include "ui/create/pattern-row.h"

#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/create/saved-options.h"

enum {
  GAP_BETWEEN_BOXES = 4,
};

struct _PmPatternRow {
  AdwExpanderRow parent_instance;
  GtkToggleButton *cells[PM_CELLS];
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE(PmPatternRow, pm_pattern_row, ADW_TYPE_EXPANDER_ROW)

static void show_pattern(PmPatternRow *self) {
  const PmCellSet pattern = pm_settings_get_pattern(self->settings);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    gtk_toggle_button_set_active(self->cells[cell], pm_cells_has(pattern, cell));
    gtk_button_set_label(GTK_BUTTON(self->cells[cell]), pm_cells_has(pattern, cell) ? "•" : "");
  }
  const int count = pm_cells_count(pattern);
  g_autofree char *summary =
      g_strdup_printf(ngettext("Givens only in %d cell", "Givens only in %d cells", count), count);
  adw_expander_row_set_subtitle(ADW_EXPANDER_ROW(self), count ? summary : _("Givens anywhere"));
}

static void on_cell_clicked(PmPatternRow *self, GtkToggleButton *button) {
  const PmRequest request = pm_request_from_settings(self->settings);
  const PmSymmetry symmetry =
      request.method == PM_METHOD_CLASSIC ? request.symmetry : PM_SYMMETRY_NONE;
  int cell = 0;
  while (self->cells[cell] != button)
    cell++;
  const PmCellSet pair =
      pm_cells_or(pm_cells_of(cell), pm_cells_of(pm_symmetry_partner(symmetry, cell)));
  const PmCellSet pattern = pm_settings_get_pattern(self->settings);
  pm_settings_set_pattern(self->settings, pm_cells_has(pattern, cell)
                                              ? pm_cells_minus(pattern, pair)
                                              : pm_cells_or(pattern, pair));
}

static void on_clear_clicked(PmPatternRow *self) {
  g_settings_reset(self->settings, "pattern");
}

void pm_pattern_row_bind(PmPatternRow *self, GSettings *settings) {
  self->settings = g_object_ref(settings);
  pm_connect(settings, "changed::pattern", show_pattern, self);
  show_pattern(self);
}

static void dispose(GObject *object) {
  g_clear_object(&PM_PATTERN_ROW(object)->settings);
  G_OBJECT_CLASS(pm_pattern_row_parent_class)->dispose(object);
}

static void pm_pattern_row_class_init(PmPatternRowClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void add_cell(PmPatternRow *self, GtkGrid *grid, int cell) {
  const int row = pm_cell_row(cell), column = pm_cell_column(cell);
  g_autofree char *name = g_strdup_printf(_("Row %1$d, column %2$d"), row + 1, column + 1);
  self->cells[cell] =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "margin-top", row % 3 ? 0 : GAP_BETWEEN_BOXES,
                   "margin-start", column % 3 ? 0 : GAP_BETWEEN_BOXES, "tooltip-text", name, NULL);
  gtk_grid_attach(grid, GTK_WIDGET(self->cells[cell]), column, row, 1, 1);
  pm_connect(self->cells[cell], "clicked", on_cell_clicked, self);
}

static void pm_pattern_row_init(PmPatternRow *self) {
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), _("Pattern"));
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "row-spacing", 2,
                               "column-spacing", 2, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(grid), "pattern");
  gtk_widget_set_direction(GTK_WIDGET(grid), GTK_TEXT_DIR_LTR);
  for (int cell = 0; cell < PM_CELLS; cell++)
    add_cell(self, grid, cell);
  GtkWidget *clear = g_object_new(GTK_TYPE_BUTTON, "label", _("Clear the Pattern"), "has-frame",
                                  FALSE, "margin-top", GAP_BETWEEN_BOXES, NULL);
  gtk_grid_attach(grid, clear, 0, PM_DIGITS, PM_DIGITS, 1);
  pm_connect(clear, "clicked", on_clear_clicked, self);
  adw_expander_row_add_row(ADW_EXPANDER_ROW(self),
                           g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE,
                                        "focusable", FALSE, NULL));
}
