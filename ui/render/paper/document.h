/* Booklets and boards as the bytes of a file. Nothing touches the disk until they are whole. */
#pragma once

#include "engine/jobs/progress.h"
#include "ui/render/paper/booklet.h"

typedef enum {
  PM_DOCUMENT_PDF,
  PM_DOCUMENT_SVG,
  PM_DOCUMENT_PNG,
} PmDocumentType;

/* "pdf", "svg" or "png". */
const char *pm_document_extension(PmDocumentType type);

/* By the extension of a file's name, in either case. */
bool pm_document_type_of(const char *name, PmDocumentType *type);

/* A PDF has all the pages, and an image the first puzzle's board. `progress` may be NULL. */
GBytes *pm_document_write(const PmBooklet *booklet, PmDocumentType type, const PmLimit *limit,
                          PmProgress *progress, GError **error);

/* The board alone, as SVG or PNG. */
GBytes *pm_document_write_image(const PmScene *scene, PmPalette palette, PmDocumentType type,
                                GError **error);
