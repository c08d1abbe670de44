/* Games and puzzles (PmEntry) as one file. A game gives its present position, except in CSV. */
#pragma once

#include "engine/formats/writer.h"
#include "engine/library/grading.h"

/* Sets `losses` to all that the form drops of any of them. Fails if it would hold nothing of one.
 */
GBytes *pm_export_text(const GPtrArray *entries, const PmWriter *writer, PmLosses *losses,
                       const PmLimit *limit, GError **error);

typedef enum {
  PM_EXPORT_CSV,
  PM_EXPORT_JSON, /* An array, with an object to a line. */
} PmGradedForm;

/* With Pencilmark's ratings. Those that `grades` lacks are worked out until `limit` is reached, and
 * `unrated` counts the puzzles that are then left. */
GBytes *pm_export_graded(const GPtrArray *entries, PmGradedForm form, PmGrades *grades,
                         const PmLimit *limit, guint *unrated);

/* `print_settings` may be NULL. */
GBytes *pm_export_collection(const GPtrArray *entries, const char *name,
                             const char *print_settings);
