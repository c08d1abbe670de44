/* The one painter: the window, PDF, images, thumbnails and tests all draw a board through it. */
#pragma once

#include "ui/render/scene.h"

#define PM_FONT_FAMILY "Cantarell, Adwaita Sans, sans-serif"

void pm_paint_scene(cairo_t *cr, const PmScene *scene, PmPalette palette, const PmFrame *frame);

/* Adds a shape to the path, for legends and swatches that must match the board. */
void pm_path_shape(cairo_t *cr, PmBadgeShape shape, PmPoint centre, double radius);
