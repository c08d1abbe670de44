#include "ui/create/pattern-row.h"

#include <glib/gi18n.h>

#include "engine/generate/clue-patterns.h"
#include "ui/common/objects.h"
#include "ui/create/saved-options.h"

enum {
  GAP_BETWEEN_BOXES = 4,
  DOT_PITCH = 4, /* Pixels, in the picture of a built-in pattern. */
};

struct _PmPatternRow {
  AdwExpanderRow parent_instance;
  GtkToggleButton *cells[PM_CELLS];
  GtkGrid *grid;
  GSettings *settings;
  bool of_clues;
};

G_DEFINE_FINAL_TYPE(PmPatternRow, pm_pattern_row, ADW_TYPE_EXPANDER_ROW)

static const char *key_of(const PmPatternRow *self) {
  return self->of_clues ? "clue-pattern" : "pattern";
}

static char *summarize(const PmPatternRow *self, PmCellSet pattern) {
  const int count = pm_cells_count(pattern), built_in = pm_clue_pattern_find(pattern);
  if (!count)
    return g_strdup(self->of_clues ? _("A new one each time") : _("Givens anywhere"));
  if (!self->of_clues)
    return g_strdup_printf(ngettext("Givens only in %d cell", "Givens only in %d cells", count),
                           count);
  if (built_in >= 0)
    return g_strdup(pm_clue_pattern_name(built_in));
  return g_strdup_printf(
      ngettext("%d clue cell; about 30 work well", "%d clue cells; about 30 work well", count),
      count);
}

static void show_pattern(PmPatternRow *self) {
  const PmCellSet pattern = pm_settings_get_pattern(self->settings, key_of(self));
  for (int cell = 0; cell < PM_CELLS; cell++) {
    gtk_toggle_button_set_active(self->cells[cell], pm_cells_has(pattern, cell));
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->cells[cell]))),
                       pm_cells_has(pattern, cell) ? "•" : "");
  }
  g_autofree char *summary = summarize(self, pattern);
  adw_expander_row_set_subtitle(ADW_EXPANDER_ROW(self), summary);
}

static PmSymmetry read_symmetry(const PmPatternRow *self) {
  if (self->of_clues)
    return g_settings_get_uint(self->settings, "clue-symmetry");
  const PmRequest request = pm_request_from_settings(self->settings);
  return request.method == PM_METHOD_CLASSIC ? request.symmetry : PM_SYMMETRY_NONE;
}

static void on_cell_clicked(PmPatternRow *self, GtkToggleButton *button) {
  int cell = 0;
  while (self->cells[cell] != button)
    cell++;
  const PmCellSet pair = pm_symmetry_complete(read_symmetry(self), pm_cells_of(cell));
  const PmCellSet pattern = pm_settings_get_pattern(self->settings, key_of(self));
  pm_settings_set_pattern(self->settings, key_of(self),
                          pm_cells_has(pattern, cell) ? pm_cells_minus(pattern, pair)
                                                      : pm_cells_or(pattern, pair));
}

static void on_clear_clicked(PmPatternRow *self) {
  g_settings_reset(self->settings, key_of(self));
}

static void on_built_in_clicked(PmPatternRow *self, GObject *button) {
  const int pattern = GPOINTER_TO_INT(g_object_get_data(button, "pattern"));
  pm_settings_set_pattern(self->settings, key_of(self), pm_clue_pattern_cells(pattern));
}

static void draw_built_in(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                          gpointer pattern) {
  GdkRGBA colour;
  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &colour);
  gdk_cairo_set_source_rgba(cr, &colour);
  const PmCellSet cells = pm_clue_pattern_cells(GPOINTER_TO_INT(pattern));
  PM_FOR_EACH_CELL (cell, cells)
    cairo_rectangle(cr, pm_cell_column(cell) * DOT_PITCH, pm_cell_row(cell) * DOT_PITCH,
                    DOT_PITCH - 1, DOT_PITCH - 1);
  cairo_fill(cr);
}

static GtkWidget *new_built_in_button(PmPatternRow *self, int pattern) {
  GtkDrawingArea *picture =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PM_DIGITS * DOT_PITCH, "content-height",
                   PM_DIGITS * DOT_PITCH, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func(picture, draw_built_in, GINT_TO_POINTER(pattern), NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", picture, "has-frame", FALSE,
                                   "tooltip-text", pm_clue_pattern_name(pattern), NULL);
  gtk_widget_add_css_class(button, "image-button");
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 pm_clue_pattern_name(pattern), -1);
  g_object_set_data(G_OBJECT(button), "pattern", GINT_TO_POINTER(pattern));
  pm_connect(button, "clicked", on_built_in_clicked, self);
  return button;
}

void pm_pattern_row_bind_givens(PmPatternRow *self, GSettings *settings) {
  self->settings = g_object_ref(settings);
  pm_connect(settings, "changed::pattern", show_pattern, self);
  show_pattern(self);
}

void pm_pattern_row_bind_clues(PmPatternRow *self, GSettings *settings) {
  self->settings = g_object_ref(settings);
  self->of_clues = true;
  GtkWidget *built_in =
      g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "margin-start", GAP_BETWEEN_BOXES, NULL);
  for (int pattern = 0; pattern < PM_N_CLUE_PATTERNS; pattern++)
    gtk_box_append(GTK_BOX(built_in), new_built_in_button(self, pattern));
  gtk_grid_attach(self->grid, built_in, 0, -1, PM_DIGITS, 1);
  pm_connect(settings, "changed::clue-pattern", show_pattern, self);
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
  self->cells[cell] = g_object_new(
      GTK_TYPE_TOGGLE_BUTTON, "margin-top", row % 3 ? 0 : GAP_BETWEEN_BOXES, "margin-start",
      column % 3 ? 0 : GAP_BETWEEN_BOXES, "tooltip-text", name, "child", gtk_label_new(""), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->cells[cell]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 name, -1);
  gtk_grid_attach(grid, GTK_WIDGET(self->cells[cell]), column, row, 1, 1);
  pm_connect(self->cells[cell], "clicked", on_cell_clicked, self);
}

static void pm_pattern_row_init(PmPatternRow *self) {
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), _("Pattern"));
  GtkGrid *grid = self->grid = g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER,
                                            "row-spacing", 2, "column-spacing", 2, NULL);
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
