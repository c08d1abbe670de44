#include "ui/render/paper/document.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "config.h"
#include "engine/core/error.h"
#include "ui/render/painter.h"
#include "ui/render/paper/plan.h"

#define PNG_PIXELS 1500
#define SVG_POINTS 480
#define IMAGE_BORDER 0.015

static const char *const extensions[] = {"pdf", "svg", "png"};

const char *pm_document_extension(PmDocumentType type) {
  return extensions[type];
}

bool pm_document_type_of(const char *name, PmDocumentType *type) {
  const char *dot = strrchr(name, '.');
  for (gsize i = 0; i < G_N_ELEMENTS(extensions) && dot; i++)
    if (g_ascii_strcasecmp(dot + 1, extensions[i]) == 0) {
      *type = i;
      return true;
    }
  return false;
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned int length) {
  g_byte_array_append(bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Ends the drawing, which is when a vector surface writes most of its bytes. */
static GBytes *finish(cairo_t *cr, GByteArray *bytes, GError **error) {
  cairo_surface_t *surface = cairo_get_target(cr);
  cairo_surface_finish(surface);
  const cairo_status_t status = cairo_status(cr) ? cairo_status(cr) : cairo_surface_status(surface);
  cairo_destroy(cr);
  g_autoptr(GBytes) whole = g_byte_array_free_to_bytes(bytes);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_steal_pointer(&whole);
  g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE, _("The document could not be drawn: %s"),
              cairo_status_to_string(status));
  return NULL;
}

static cairo_t *draw_on(cairo_surface_t *surface) {
  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  return cr;
}

static void describe_pdf(cairo_surface_t *surface, const PmBooklet *booklet) {
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, booklet->title);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Pencilmark " PM_VERSION);
  if (*booklet->author)
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, booklet->author);
  int section = CAIRO_PDF_OUTLINE_ROOT;
  for (guint i = 0; i < booklet->outline->len; i++) {
    const PmOutlineItem *item = &g_array_index(booklet->outline, PmOutlineItem, i);
    g_autofree char *link = g_strdup_printf("page=%d", item->page + 1);
    const int id = cairo_pdf_surface_add_outline(
        surface, item->section ? CAIRO_PDF_OUTLINE_ROOT : section, item->name, link, 0);
    if (item->section)
      section = id;
  }
}

static GBytes *write_pdf(const PmBooklet *booklet, const PmLimit *limit, PmProgress *progress,
                         GError **error) {
  const PmBox paper = pm_booklet_get_paper(booklet);
  const int pages = pm_booklet_count_pages(booklet);
  GByteArray *bytes = g_byte_array_new();
  cairo_t *cr =
      draw_on(cairo_pdf_surface_create_for_stream(append, bytes, paper.width, paper.height));
  pm_progress_set(progress, 0, pages);
  for (int page = 0; page < pages; page++) {
    if (pm_limit_set_error_if_reached(limit, error)) {
      g_bytes_unref(finish(cr, bytes, NULL));
      return NULL;
    }
    pm_booklet_draw_page(booklet, page, cr);
    cairo_show_page(cr);
    pm_progress_advance(progress);
  }
  describe_pdf(cairo_get_target(cr), booklet);
  return finish(cr, bytes, error);
}

GBytes *pm_document_write_image(const PmScene *scene, PmPalette palette, PmDocumentType type,
                                GError **error) {
  const bool png = type == PM_DOCUMENT_PNG;
  const int side = png ? PNG_PIXELS : SVG_POINTS;
  const double border = IMAGE_BORDER * side;
  const PmFrame frame = pm_frame_fit(border, border, side - 2 * border, side - 2 * border, png);
  GByteArray *bytes = g_byte_array_new();
  cairo_t *cr = draw_on(png ? cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side)
                            : cairo_svg_surface_create_for_stream(append, bytes, side, side));
  pm_set_source_ink(cr, palette, PM_INK_PAPER, 1);
  cairo_paint(cr);
  pm_paint_scene(cr, scene, palette, &frame);
  if (png)
    cairo_surface_write_to_png_stream(cairo_get_target(cr), append, bytes);
  return finish(cr, bytes, error);
}

GBytes *pm_document_write(const PmBooklet *booklet, PmDocumentType type, const PmLimit *limit,
                          PmProgress *progress, GError **error) {
  if (type == PM_DOCUMENT_PDF)
    return write_pdf(booklet, limit, progress, error);
  PmScene scene;
  pm_print_entry_compose(booklet->entries->pdata[0], &booklet->options, &scene);
  scene.typeface = booklet->typeface;
  return pm_document_write_image(&scene, PM_PALETTE_PRINT, type, error);
}
