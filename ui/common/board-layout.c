#include "ui/common/board-layout.h"

enum {
  FOLD_WIDTH = 700,
  PANEL_LEAST_WIDTH = 320,
  PANEL_MOST_WIDTH = 440,
  PANEL_LEAST_HEIGHT = 150,
  WIDE_MARGIN = 18,
  NARROW_MARGIN = 4,
};

struct _PmBoardLayout {
  GtkWidget parent_instance;
  GtkWidget *board;
  GtkWidget *panel;
  gboolean narrow;
  guint pending_notice;
};

G_DEFINE_FINAL_TYPE(PmBoardLayout, pm_board_layout, GTK_TYPE_WIDGET)

enum {
  PROP_BOARD = 1,
  PROP_PANEL,
  PROP_NARROW
};

static int least(GtkWidget *child, GtkOrientation orientation, int for_size) {
  int minimum = 0;
  gtk_widget_measure(child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  const PmBoardLayout *self = PM_BOARD_LAYOUT(widget);
  const int board = least(self->board, orientation, -1) + 2 * WIDE_MARGIN;
  const int panel = least(self->panel, orientation, -1);
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? MAX(board, panel)
                            : board + MAX(panel, PANEL_LEAST_HEIGHT);
}

static void place(GtkWidget *child, int x, int y, int width, int height) {
  height = MAX(height, least(child, GTK_ORIENTATION_VERTICAL, width));
  gtk_widget_size_allocate(child, &(GtkAllocation){x, y, width, height}, -1);
}

static void place_side_by_side(const PmBoardLayout *self, int width, int height, int panel_width) {
  /* Room that the square board cannot use goes to both sides, so the panel stays near it. */
  const int board_width = MIN(width - panel_width - WIDE_MARGIN, height - 2 * WIDE_MARGIN);
  const int start = WIDE_MARGIN + (width - panel_width - WIDE_MARGIN - board_width) / 2;
  const bool mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  place(self->board, mirrored ? width - start - board_width : start, WIDE_MARGIN, board_width,
        height - 2 * WIDE_MARGIN);
  place(self->panel, mirrored ? width - start - board_width - panel_width : start + board_width, 0,
        panel_width, height);
}

static void place_one_above_other(const PmBoardLayout *self, int width, int height) {
  const int panel_least =
      MAX(least(self->panel, GTK_ORIENTATION_VERTICAL, width), PANEL_LEAST_HEIGHT);
  const int board_height = MIN(width, height - panel_least);
  place(self->board, NARROW_MARGIN, NARROW_MARGIN, width - 2 * NARROW_MARGIN,
        board_height - 2 * NARROW_MARGIN);
  place(self->panel, 0, board_height, width, height - board_height);
}

static void announce_narrow(gpointer data) {
  PmBoardLayout *self = data;
  self->pending_notice = 0;
  if (self->narrow)
    gtk_widget_add_css_class(data, "narrow");
  else
    gtk_widget_remove_css_class(data, "narrow");
  g_object_notify(data, "narrow");
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  PmBoardLayout *self = PM_BOARD_LAYOUT(widget);
  const int panel_width = MAX(CLAMP(width / 3, PANEL_LEAST_WIDTH, PANEL_MOST_WIDTH),
                              least(self->panel, GTK_ORIENTATION_HORIZONTAL, -1));
  const int board_least = least(self->board, GTK_ORIENTATION_HORIZONTAL, -1) + WIDE_MARGIN;
  const gboolean narrow = width < MAX(FOLD_WIDTH, panel_width + board_least);
  if (narrow)
    place_one_above_other(self, width, height);
  else
    place_side_by_side(self, width, height, panel_width);

  /* Listeners rearrange widgets, which must not happen during an allocation. */
  if (narrow != self->narrow && !self->pending_notice)
    self->pending_notice = g_idle_add_once(announce_narrow, self);
  self->narrow = narrow;
}

GtkWidget *pm_board_layout_find_panel(GtkWidget *ancestor) {
  if (!gtk_widget_get_mapped(ancestor))
    return NULL;
  if (PM_IS_BOARD_LAYOUT(ancestor))
    return PM_BOARD_LAYOUT(ancestor)->panel;
  GtkWidget *panel = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(ancestor); child && !panel;
       child = gtk_widget_get_next_sibling(child))
    panel = pm_board_layout_find_panel(child);
  return panel;
}

gboolean pm_board_layout_get_narrow(PmBoardLayout *self) {
  return self->narrow;
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  PmBoardLayout *self = PM_BOARD_LAYOUT(object);
  GtkWidget **child = id == PROP_BOARD ? &self->board : &self->panel;
  g_clear_pointer(child, gtk_widget_unparent);
  *child = g_value_get_object(value);
  gtk_widget_set_parent(*child, GTK_WIDGET(self));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean(value, PM_BOARD_LAYOUT(object)->narrow);
}

static void dispose(GObject *object) {
  PmBoardLayout *self = PM_BOARD_LAYOUT(object);
  g_clear_handle_id(&self->pending_notice, g_source_remove);
  g_clear_pointer(&self->board, gtk_widget_unparent);
  g_clear_pointer(&self->panel, gtk_widget_unparent);
  G_OBJECT_CLASS(pm_board_layout_parent_class)->dispose(object);
}

static void pm_board_layout_class_init(PmBoardLayoutClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->set_property = set_property;
  object_class->get_property = get_property;
  object_class->dispose = dispose;
  GTK_WIDGET_CLASS(klass)->measure = measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);

  g_object_class_install_property(
      object_class, PROP_BOARD,
      g_param_spec_object("board", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  g_object_class_install_property(
      object_class, PROP_PANEL,
      g_param_spec_object("panel", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  g_object_class_install_property(
      object_class, PROP_NARROW,
      g_param_spec_boolean("narrow", NULL, NULL, FALSE, G_PARAM_READABLE));
}

static void pm_board_layout_init(PmBoardLayout *self) {
}
