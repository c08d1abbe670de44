/* The few things on a page that are neither words nor boards. Private to this folder. */
#pragma once

#include "ui/render/paper/typeset.h"

/* Both run along the top of the box. */
void pm_draw_rule(cairo_t *cr, PmBox box);
void pm_draw_leader(cairo_t *cr, PmBox box);

/* A row of dots, one for each level, of which so many are filled. */
void pm_draw_level(cairo_t *cr, PmBox box, int filled);

/* One cell, large, in which all digits but one are crossed out. */
void pm_draw_emblem(cairo_t *cr, PangoContext *context, PmBox box);
