#include "ui/library/thumbnail.h"

#include "ui/common/theme.h"
#include "ui/render/painter.h"

struct _PmThumbnail {
  GtkWidget parent_instance;
  PmPuzzle puzzle;
  PmPosition position;
  GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE(PmThumbnail, pm_thumbnail, GTK_TYPE_WIDGET)

static void forget_picture(PmThumbnail *self) {
  g_clear_object(&self->texture);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pm_thumbnail_set_entry(PmThumbnail *self, const PmEntry *entry) {
  const PmRecord *record = entry->record;
  if (pm_puzzle_equal(&self->puzzle, &record->puzzle) &&
      pm_position_equal(&self->position, &record->position))
    return;
  self->puzzle = record->puzzle;
  self->position = record->position;
  forget_picture(self);
}

/* Digits would be too small to read, so the board is a pattern: givens and clues are dark, placed
 * digits have another ink, and an open cell is the darker the fewer candidates it has. */
static void shade_cells(PmScene *scene) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    PmCellLook *look = &scene->cells[cell];
    const int count = pm_digits_count(scene->candidates.cells[cell]);
    if (look->value && !look->given)
      pm_scene_fill(scene, pm_cells_of(cell), PM_INK_SECOND, 0.5);
    else if (look->value || scene->groups.cells[cell])
      pm_scene_fill(scene, pm_cells_of(cell), PM_INK_FIRST, 0.9);
    else if (!pm_cells_has(scene->blank, cell))
      pm_scene_fill(scene, pm_cells_of(cell), PM_INK_FIRST, 3.6 / MAX(count * count, 4));
    look->value = 0;
  }
  scene->candidates = scene->groups = (PmGrid){0};
}

static GdkTexture *paint(PmThumbnail *self, int pixels) {
  g_autofree PmScene *scene = g_new(PmScene, 1);
  pm_scene_init_position(scene, &self->puzzle, &self->position);
  if (pm_puzzle_is_classic(&self->puzzle))
    scene->blank = pm_cells_all();
  shade_cells(scene);

  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create(surface);
  const PmFrame frame = pm_frame_fit(0, 0, pixels, pixels, 1);
  pm_paint_scene(cr, scene, pm_theme_palette(), &frame);
  cairo_destroy(cr);
  cairo_surface_flush(surface);

  const int stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) bytes =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * pixels,
                                 (GDestroyNotify)cairo_surface_destroy, surface);
  return gdk_memory_texture_new(pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  PmThumbnail *self = PM_THUMBNAIL(widget);
  const int side = MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  const int pixels = side * gtk_widget_get_scale_factor(widget);
  if (pixels <= 0)
    return;
  if (self->texture && gdk_texture_get_width(self->texture) != pixels)
    g_clear_object(&self->texture);
  if (!self->texture)
    self->texture = paint(self, pixels);
  gtk_snapshot_append_texture(snapshot, self->texture, &GRAPHENE_RECT_INIT(0, 0, side, side));
}

static void finalize(GObject *object) {
  g_clear_object(&PM_THUMBNAIL(object)->texture);
  G_OBJECT_CLASS(pm_thumbnail_parent_class)->finalize(object);
}

static void pm_thumbnail_class_init(PmThumbnailClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void pm_thumbnail_init(PmThumbnail *self) {
  pm_theme_watch(self, G_CALLBACK(forget_picture));
}
