#include "engine/library/export.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/library/collection.h"
#include "engine/library/graded-text.h"

GBytes *pm_export_text(const GPtrArray *entries, const PmWriter *writer, PmLosses *losses,
                       const PmLimit *limit, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  *losses = PM_LOSS_NONE;
  for (guint i = 0; i < entries->len; i++) {
    const PmRecord *record = ((const PmEntry *)entries->pdata[i])->record;
    if (pm_limit_set_error_if_reached(limit, error))
      return NULL;
    if (!pm_writer_holds_something(writer, record)) {
      g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                          _("This form holds only digits, so a puzzle without givens would be a "
                            "blank board. Choose a form with candidates."));
      return NULL;
    }
    g_autofree char *written = writer->write(record);
    g_string_append_printf(text, "%s%s\n", i && writer->multiline ? "\n" : "", written);
    *losses |= writer->losses(record);
  }
  return g_string_free_to_bytes(g_steal_pointer(&text));
}

static PmGrade find_grade(const PmEntry *entry, PmGrades *grades, const PmLimit *limit) {
  PmGrade grade;
  pm_grades_get(grades, entry->key, &grade);
  const PmGrading grading = {grades, PM_PATIENCE_BRIEF, limit ? limit->cancellable : NULL};
  if (!pm_limit_reached(limit))
    pm_grade_improve(&grade, &entry->record->puzzle, PM_GRADE_RATING, &grading);
  return grade;
}

static char *write_graded(const PmRecord *stored, const PmGrade *grade, PmGradedForm form) {
  PmRecord record = *stored;
  if (pm_grade_is_rated(grade))
    record.rating = NULL;
  return (form == PM_EXPORT_CSV ? pm_graded_to_csv : pm_graded_to_json)(&record, grade);
}

GBytes *pm_export_graded(const GPtrArray *entries, PmGradedForm form, PmGrades *grades,
                         const PmLimit *limit, guint *unrated) {
  const bool csv = form == PM_EXPORT_CSV;
  GString *text = g_string_new(csv ? PM_CSV_HEADER : "[");
  *unrated = 0;
  pm_grades_load(grades);
  for (guint i = 0; i < entries->len; i++) {
    const PmEntry *entry = entries->pdata[i];
    const PmGrade grade = find_grade(entry, grades, limit);
    g_autofree char *line = write_graded(entry->record, &grade, form);
    g_string_append_printf(text, "%s\n%s", i && !csv ? "," : "", line);
    *unrated += !pm_grade_is_rated(&grade) && pm_grade_next_stage(&grade) != PM_GRADE_COMPLETE;
  }
  return g_string_free_to_bytes(g_string_append(text, csv ? "\n" : "\n]\n"));
}

GBytes *pm_export_collection(const GPtrArray *entries, const char *name,
                             const char *print_settings) {
  g_autoptr(PmCollection) collection = pm_collection_new(name);
  collection->is_book = print_settings != NULL;
  collection->print_settings = g_strdup(print_settings);
  for (guint i = 0; i < entries->len; i++)
    pm_collection_append(collection, ((const PmEntry *)entries->pdata[i])->record);
  return pm_collection_write(collection);
}
