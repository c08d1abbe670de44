#include "ui/create/style-chooser.h"

#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/common/theme.h"
#include "ui/create/saved-options.h"
#include "ui/render/painter.h"

enum {
  BOX_SIDE = 3, /* Cells. The rest are pixels. */
  CELL_SIDE = 25,
  BORDER = 2,
  PICTURE_SIDE = BOX_SIDE * CELL_SIDE + BORDER,
};

static const struct {
  const char *description;
  const char *box[PM_DIGITS]; /* NULL for an open cell. */
} samples[PM_N_STYLES] = {
    {N_("Candidates in every cell"),
     {"158", "2469", "37", "249", "136", "4578", "679", "28", "135"}},
    {N_("A few clues, and any digit in the blank cells. From Medium up"),
     {"17", NULL, "49", NULL, "258", NULL, "36", NULL, "17"}},
    {N_("Clues of consecutive digits, and any digit in the blank cells. From Medium up"),
     {"123", NULL, "89", NULL, "234", NULL, "67", NULL, "345"}},
};

struct _PmStyleChooser {
  GtkBox parent_instance;
  GtkToggleButton *buttons[PM_N_STYLES];
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE(PmStyleChooser, pm_style_chooser, GTK_TYPE_BOX)

/* The picture has room for just the first box of the board. */
static void draw_sample(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer style) {
  PmGrid grid = pm_grid_full();
  for (int i = 0; i < PM_DIGITS; i++) {
    const int cell = pm_cell_at(i / BOX_SIDE, i % BOX_SIDE);
    const char *digits = samples[GPOINTER_TO_INT(style)].box[i];
    if (digits)
      grid.cells[cell] = 0;
    for (; digits && *digits; digits++)
      pm_grid_add(&grid, cell, g_ascii_digit_value(*digits));
  }
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &grid);
  g_autofree PmScene *scene = g_new(PmScene, 1);
  pm_scene_init(scene, pm_puzzle_rules(&puzzle), &grid);
  scene->large_candidates = true;
  if (GPOINTER_TO_INT(style) != PM_STYLE_SCATTER)
    pm_scene_show_clues(scene, &puzzle);
  const PmFrame frame = {.origin = {BORDER / 2.0, BORDER / 2.0},
                         .cell = CELL_SIDE,
                         .pixel = 1.0 / gtk_widget_get_scale_factor(GTK_WIDGET(area)),
                         .thin_line = 1,
                         .thick_line = BORDER};
  pm_paint_scene(cr, scene, pm_theme_palette(), &frame);
}

static void show_style(PmStyleChooser *self) {
  gtk_toggle_button_set_active(self->buttons[pm_settings_get_style(self->settings)], TRUE);
}

static void on_clicked(PmStyleChooser *self, GtkToggleButton *button) {
  PmStyle style = 0;
  while (self->buttons[style] != button)
    style++;
  g_settings_set_uint(self->settings, "style", style);
  if (pm_settings_get_style(self->settings) != style)
    g_settings_set_uint(self->settings, "level", pm_style_lowest_level(style));
}

void pm_style_chooser_bind(PmStyleChooser *self, GSettings *settings) {
  self->settings = g_object_ref(settings);
  pm_connect(settings, "changed", show_style, self);
  show_style(self);
}

static void dispose(GObject *object) {
  PmStyleChooser *self = PM_STYLE_CHOOSER(object);
  if (self->settings)
    g_signal_handlers_disconnect_by_data(self->settings, self);
  g_clear_object(&self->settings);
  G_OBJECT_CLASS(pm_style_chooser_parent_class)->dispose(object);
}

static void pm_style_chooser_class_init(PmStyleChooserClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void add_style(PmStyleChooser *self, PmStyle style) {
  GtkWidget *picture =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIDE, "content-height",
                   PICTURE_SIDE, "halign", GTK_ALIGN_CENTER, "margin-top", 4, "accessible-role",
                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_sample, GINT_TO_POINTER(style),
                                 NULL);
  pm_theme_watch(picture, G_CALLBACK(gtk_widget_queue_draw));
  GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", pm_style_name(style), "ellipsize",
                                 PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class(name, "caption-heading");
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  gtk_box_append(GTK_BOX(content), picture);
  gtk_box_append(GTK_BOX(content), name);

  GtkToggleButton *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, "group",
                   self->buttons[0], "tooltip-text", _(samples[style].description), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 pm_style_name(style), -1);
  self->buttons[style] = button;
  pm_connect(button, "clicked", on_clicked, self);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(button));
}

static void pm_style_chooser_init(PmStyleChooser *self) {
  gtk_box_set_homogeneous(GTK_BOX(self), TRUE);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Style"),
                                 -1);
  for (PmStyle style = 0; style < PM_N_STYLES; style++)
    add_style(self, style);
}
