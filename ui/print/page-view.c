#include "ui/print/page-view.h"

#include <math.h>

#include "ui/common/job.h"

#define SHADOW_ROOM 6

typedef struct {
  PmBooklet *booklet;
  PmOpenPages spread;
  int width; /* In pixels. */
} PageImage;

struct _PmPageView {
  GtkWidget parent_instance;
  PageImage image;
  GdkTexture *texture;   /* Stays until the next is ready, so that nothing flickers. */
  graphene_rect_t sheet; /* Where it stands. */
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmPageView, pm_page_view, GTK_TYPE_WIDGET)

static PmBox size_of(const PageImage *image) {
  PmBox box = pm_booklet_get_paper(image->booklet);
  box.width *= image->spread.last - image->spread.first + 1;
  return box;
}

/* A book's first and last pages lie alone, but are no larger for that. */
static graphene_rect_t sheet_rectangle(PmPageView *self) {
  const PmBox paper = size_of(&self->image);
  const double widest = pm_booklet_get_paper(self->image.booklet).width *
                        (pm_booklet_has_facing_pages(self->image.booklet) ? 2 : 1);
  const int room_across = gtk_widget_get_width(GTK_WIDGET(self));
  const int room_down = gtk_widget_get_height(GTK_WIDGET(self));
  const double zoom =
      MIN((room_across - 2 * SHADOW_ROOM) / widest, (room_down - 2 * SHADOW_ROOM) / paper.height);
  const double width = MAX(floor(zoom * paper.width), 1);
  const double height = ceil(width * paper.height / paper.width);
  return GRAPHENE_RECT_INIT(floor((room_across - width) / 2), floor((room_down - height) / 2),
                            width, height);
}

static void draw_spread(const PageImage *image, cairo_t *cr, double pixel) {
  const PmBox paper = pm_booklet_get_paper(image->booklet);
  pm_booklet_draw_page(image->booklet, image->spread.first, cr);
  if (image->spread.last == image->spread.first)
    return;
  cairo_translate(cr, paper.width, 0);
  pm_booklet_draw_page(image->booklet, image->spread.last, cr);
  pm_set_source_ink(cr, PM_PALETTE_PRINT, PM_INK_FAINT, 1);
  cairo_rectangle(cr, -pixel / 2, 0, pixel, paper.height);
  cairo_fill(cr);
}

static gpointer draw(gpointer input, const PmLimit *limit, GError **error) {
  const PageImage *image = input;
  const PmBox paper = size_of(image);
  const double zoom = image->width / paper.width;
  const int height = (int)ceil(zoom * paper.height);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, image->width, height);
  cairo_t *cr = cairo_create(surface);
  pm_set_source_ink(cr, PM_PALETTE_PRINT, PM_INK_PAPER, 1);
  cairo_paint(cr);
  cairo_scale(cr, zoom, zoom);
  draw_spread(image, cr, 1 / zoom);
  cairo_destroy(cr);

  cairo_surface_flush(surface);
  const gsize stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height,
                                 (GDestroyNotify)cairo_surface_destroy, surface);
  return gdk_memory_texture_new(image->width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void on_drawn(gpointer owner, gpointer image, gpointer texture, const GError *error) {
  PmPageView *self = owner;
  g_set_object(&self->texture, texture);
  self->sheet = sheet_rectangle(self);
  gtk_widget_queue_draw(owner);
}

static void free_image(gpointer image) {
  pm_booklet_unref(((PageImage *)image)->booklet);
  g_free(image);
}

static int wanted_width(PmPageView *self) {
  return (int)sheet_rectangle(self).size.width * gtk_widget_get_scale_factor(GTK_WIDGET(self));
}

static void redraw(PmPageView *self) {
  static const PmJobType job = {draw, on_drawn, free_image, g_object_unref};
  self->image.width = wanted_width(self);
  pm_booklet_ref(self->image.booklet);
  pm_job_start(&self->job, &job, self, g_memdup2(&self->image, sizeof self->image));
}

void pm_page_view_show(PmPageView *self, PmBooklet *booklet, int page) {
  pm_booklet_ref(booklet);
  g_clear_pointer(&self->image.booklet, pm_booklet_unref);
  self->image = (PageImage){booklet, pm_booklet_get_open_pages(booklet, page)};
  redraw(self);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  PmPageView *self = PM_PAGE_VIEW(widget);
  if (!self->image.booklet)
    return;
  self->sheet = sheet_rectangle(self);
  if (self->image.width != wanted_width(self))
    redraw(self);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  PmPageView *self = PM_PAGE_VIEW(widget);
  if (!self->texture)
    return;
  const graphene_rect_t sheet = self->sheet;
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect(&outline, &sheet, 0);
  gtk_snapshot_append_outset_shadow(snapshot, &outline, &(GdkRGBA){0, 0, 0, 0.25F}, 0, 1, 0.5F, 4);
  gtk_snapshot_append_texture(snapshot, self->texture, &sheet);
}

static void dispose(GObject *object) {
  PmPageView *self = PM_PAGE_VIEW(object);
  pm_job_cancel(&self->job);
  g_clear_object(&self->texture);
  g_clear_pointer(&self->image.booklet, pm_booklet_unref);
  G_OBJECT_CLASS(pm_page_view_parent_class)->dispose(object);
}

static void pm_page_view_class_init(PmPageViewClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
  GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
  GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void pm_page_view_init(PmPageView *self) {
}
