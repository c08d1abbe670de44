/* Puzzles laid out as pages. The preview, the PDF and the printer all draw these same pages. */
#pragma once

#include "ui/render/paper/print-entry.h"

/* It never changes, so threads may share it. */
typedef struct PmBooklet PmBooklet;

/* Keeps a reference to `entries`, which must not be empty and must not change afterwards. Without
 * a title it takes a single puzzle's own, or else a general one. It fails only at
 * the limit, which may be NULL. */
PmBooklet *pm_booklet_new(GPtrArray *entries, const PmPrintSettings *settings, const PmLimit *limit,
                          GError **error);
PmBooklet *pm_booklet_ref(PmBooklet *booklet);
void pm_booklet_unref(PmBooklet *booklet);

const char *pm_booklet_get_title(const PmBooklet *booklet);
PmBox pm_booklet_get_paper(const PmBooklet *booklet);
int pm_booklet_count_pages(const PmBooklet *booklet);

/* The pages that lie open together with this one: in a book also that which faces it. */
typedef struct {
  int first;
  int last;
} PmOpenPages;

bool pm_booklet_has_facing_pages(const PmBooklet *booklet);
PmOpenPages pm_booklet_get_open_pages(const PmBooklet *booklet, int page);

/* In points from the paper's corner. Pages count from 0. */
void pm_booklet_draw_page(const PmBooklet *booklet, int page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmBooklet, pm_booklet_unref)
