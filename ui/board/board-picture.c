#include "ui/board/board-picture.h"

#include "ui/common/theme.h"
#include "ui/render/painter.h"

struct _PmBoardPicture {
  GtkWidget parent_instance;
  PmScene *scene;
  PmCellSet pointed;
  bool square;
  bool label_room;
};

G_DEFINE_FINAL_TYPE(PmBoardPicture, pm_board_picture, GTK_TYPE_WIDGET)

PmScene *pm_board_picture_edit_scene(PmBoardPicture *self) {
  gtk_widget_queue_draw(GTK_WIDGET(self));
  return self->scene;
}

const PmScene *pm_board_picture_get_scene(PmBoardPicture *self) {
  return self->scene;
}

void pm_board_picture_point_at(PmBoardPicture *self, PmCellSet cells) {
  self->pointed = cells;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pm_board_picture_keep_label_room(PmBoardPicture *self) {
  self->label_room = true;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

PmFrame pm_board_picture_get_frame(PmBoardPicture *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const bool labelled = self->label_room || self->scene->labelled;
  return (labelled ? pm_frame_fit_labelled : pm_frame_fit)(
      0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget),
      1.0 / gtk_widget_get_scale_factor(widget));
}

void pm_board_picture_keep_square(PmBoardPicture *self) {
  self->square = true;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget) {
  return PM_BOARD_PICTURE(widget)->square ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                          : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  const bool follows = PM_BOARD_PICTURE(widget)->square && orientation == GTK_ORIENTATION_VERTICAL;
  *minimum = *natural = follows ? MAX(for_size, 0) : 0;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  PmBoardPicture *self = PM_BOARD_PICTURE(widget);
  const PmFrame frame = pm_board_picture_get_frame(self);
  cairo_t *cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                              gtk_widget_get_height(widget)));
  self->scene->pointed = self->pointed;
  pm_paint_scene(cr, self->scene, pm_theme_palette(), &frame);
  cairo_destroy(cr);
}

static void finalize(GObject *object) {
  g_free(PM_BOARD_PICTURE(object)->scene);
  G_OBJECT_CLASS(pm_board_picture_parent_class)->finalize(object);
}

static void pm_board_picture_class_init(PmBoardPictureClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GTK_WIDGET_CLASS(klass)->get_request_mode = get_request_mode;
  GTK_WIDGET_CLASS(klass)->measure = measure;
  GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void pm_board_picture_init(PmBoardPicture *self) {
  self->scene = g_new(PmScene, 1);
  pm_scene_init(self->scene, pm_rules_get(PM_STANDARD_RULES), &(PmGrid){0});
  pm_theme_watch(self, G_CALLBACK(gtk_widget_queue_draw));
}
