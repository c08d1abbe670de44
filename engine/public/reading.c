#include <glib/gi18n-lib.h>

#include "engine/formats/json.h"
#include "engine/formats/reader.h"
#include "engine/formats/writer.h"
#include "engine/library/graded-text.h"
#include "engine/public/objects.h"

static bool check_whole(const PmReading *reading, GError **error) {
  for (guint i = 0; i < reading->remarks->len; i++) {
    const PmItem *remark = reading->remarks->pdata[i];
    if (remark->kind == PM_ITEM_PROBLEM) {
      g_autofree char *message = pm_item_describe(remark);
      g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, message);
      return false;
    }
  }
  return true;
}

GPtrArray *pencilmark_read(const char *text, const char *rules, GError **error) {
  g_return_val_if_fail(text, NULL);
  PmVariants variants;
  if (!pm_public_rules(rules, &variants, error))
    return NULL;
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(PmReading) reading = pm_read_bytes(bytes, variants, NULL, error);
  if (!reading || !check_whole(reading, error))
    return NULL;

  GPtrArray *puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)pencilmark_puzzle_free);
  for (guint i = 0; i < reading->records->len; i++)
    g_ptr_array_add(puzzles, pm_public_puzzle(pm_record_copy(reading->records->pdata[i])));
  return puzzles;
}

char *pencilmark_write(const PencilmarkPuzzle *puzzle, const char *form, GError **error) {
  g_return_val_if_fail(puzzle && form, NULL);
  if (g_str_equal(form, "line"))
    return pm_puzzle_to_line(&puzzle->record->puzzle);
  if (g_str_equal(form, "json")) {
    g_autoptr(JsonObject) object = pm_record_to_json(puzzle->record);
    return pm_json_to_line(object);
  }
  if (g_str_equal(form, "csv")) {
    g_autofree char *row = pm_graded_to_csv(puzzle->record, &(PmGrade){0});
    return g_strconcat(PM_CSV_HEADER "\n", row, NULL);
  }
  const PmWriter *writer = pm_writer_find(form);
  if (writer)
    return writer->write(puzzle->record);
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("Unknown form “%s”"), form);
  return NULL;
}
