#include "ui/board/board-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/board/board-input.h"
#include "ui/board/cell-labels.h"
#include "ui/common/objects.h"
#include "ui/render/scene-prices.h"

enum {
  LEAST_SIZE = 180
};

struct _PmBoardView {
  GtkWidget parent_instance;
  PmBoardPicture *picture;
  GtkWidget *rows[PM_DIGITS];
  GtkWidget *cells[PM_CELLS]; /* They draw nothing, and only the cursor's takes the focus. */
  PmCellSet selection;
  int cursor;
  bool selection_hidden;
  bool offers_pencil;
};

G_DEFINE_FINAL_TYPE(PmBoardView, pm_board_view, GTK_TYPE_WIDGET)

static void draw_selection(PmBoardView *self) {
  PmScene *scene = pm_board_picture_edit_scene(self->picture);
  scene->selection = self->selection_hidden ? (PmCellSet){0} : self->selection;
  scene->cursor = self->selection_hidden ? -1 : self->cursor;
}

static void label_cell(PmBoardView *self, const PmScene *scene, int cell) {
  g_autofree char *label = pm_cell_label(scene, cell);
  g_autofree char *description = pm_cell_description(scene, cell);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->cells[cell]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 label, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

void pm_board_view_set_scene(PmBoardView *self, const PmScene *scene) {
  PmScene *shown = pm_board_picture_edit_scene(self->picture);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!pm_cell_label_unchanged(shown, scene, cell))
      label_cell(self, scene, cell);
  *shown = *scene;
  draw_selection(self);
}

void pm_board_view_show_selection(PmBoardView *self, bool shown) {
  self->selection_hidden = !shown;
  draw_selection(self);
}

const PmScene *pm_board_view_get_scene(PmBoardView *self) {
  return pm_board_picture_get_scene(self->picture);
}

PmBoardPicture *pm_board_view_get_picture(PmBoardView *self) {
  return self->picture;
}

void pm_board_view_keep_label_room(PmBoardView *self) {
  pm_board_picture_keep_label_room(self->picture);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void pm_board_view_offer_pencil(PmBoardView *self) {
  self->offers_pencil = true;
}

bool pm_board_view_offers_pencil(PmBoardView *self) {
  return self->offers_pencil;
}

int pm_board_view_get_cursor(PmBoardView *self) {
  return self->cursor;
}

PmCellSet pm_board_view_get_selection(PmBoardView *self) {
  return self->selection;
}

static void move_cursor(PmBoardView *self, int cursor) {
  GtkWidget *old = self->cells[self->cursor];
  self->cursor = cursor;
  gtk_widget_set_focusable(self->cells[cursor], TRUE);
  if (gtk_widget_is_focus(old))
    gtk_widget_grab_focus(self->cells[cursor]);
  gtk_widget_set_focusable(old, old == self->cells[cursor]);
}

void pm_board_view_select(PmBoardView *self, PmCellSet cells, int cursor) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (pm_cells_has(cells, cell) != pm_cells_has(self->selection, cell))
      gtk_accessible_update_state(GTK_ACCESSIBLE(self->cells[cell]), GTK_ACCESSIBLE_STATE_SELECTED,
                                  (int)pm_cells_has(cells, cell), -1);
  self->selection = cells;
  move_cursor(self, cursor);
  draw_selection(self);
  g_signal_emit_by_name(self, "selection-changed");
}

PmSpot pm_board_view_spot_at(PmBoardView *self, double x, double y) {
  const PmScene *scene = pm_board_view_get_scene(self);
  const PmFrame whole = pm_board_picture_get_frame(self->picture);
  const PmFrame frame = pm_scene_frame(scene, &whole);
  return pm_scene_spot_at(scene, pm_frame_to_board(&frame, (PmPoint){x, y}));
}

static gboolean grab_focus(GtkWidget *widget) {
  const PmBoardView *self = PM_BOARD_VIEW(widget);
  return gtk_widget_grab_focus(self->cells[self->cursor]);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  *minimum = *natural = LEAST_SIZE;
}

static void allocate_child(GtkWidget *child, const GtkAllocation *area) {
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate(child, area, -1);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  const PmBoardView *self = PM_BOARD_VIEW(widget);
  allocate_child(GTK_WIDGET(self->picture), &(GtkAllocation){0, 0, width, height});
  const PmFrame frame = pm_board_picture_get_frame(self->picture);
  for (int row = 0; row < PM_DIGITS; row++) {
    const PmPoint corner = pm_frame_to_user(&frame, (PmPoint){0, row});
    allocate_child(self->rows[row],
                   &(GtkAllocation){(int)corner.x, (int)corner.y, (int)(PM_DIGITS * frame.cell),
                                    (int)frame.cell});
  }
}

static void dispose(GObject *object) {
  GtkWidget *child;
  while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(pm_board_view_parent_class)->dispose(object);
}

static void pm_board_view_class_init(PmBoardViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  pm_signal_new(klass, "digit-typed", 2, G_TYPE_INT, G_TYPE_INT);
  pm_signal_new(klass, "erase-typed", 1, G_TYPE_BOOLEAN);
  pm_signal_new(klass, "spot-clicked", 3, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT);
  pm_signal_new(klass, "selection-changed", 0);
}

static void add_row(PmBoardView *self, int row) {
  self->rows[row] = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW,
                                 "homogeneous", TRUE, NULL);
  /* Column 1 is on the left in every language. */
  gtk_widget_set_direction(self->rows[row], GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent(self->rows[row], GTK_WIDGET(self));
  for (int cell = pm_cell_at(row, 0); cell < pm_cell_at(row + 1, 0); cell++) {
    self->cells[cell] =
        g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL, NULL);
    gtk_box_append(GTK_BOX(self->rows[row]), self->cells[cell]);
    label_cell(self, pm_board_picture_edit_scene(self->picture), cell);
  }
}

static void pm_board_view_init(PmBoardView *self) {
  self->picture = g_object_new(PM_TYPE_BOARD_PICTURE, NULL);
  gtk_widget_set_parent(GTK_WIDGET(self->picture), GTK_WIDGET(self));
  for (int row = 0; row < PM_DIGITS; row++)
    add_row(self, row);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Board"),
                                 GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, TRUE, -1);
  pm_board_view_select(self, pm_cells_of(0), 0);
  pm_board_input_attach(self);
}
