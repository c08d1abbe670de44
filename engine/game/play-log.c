#include "engine/game/play-log.h"

#include <string.h>

#include "engine/game/change.h"

#define HINT "hint"

char *pm_log_write(const GArray *log) {
  GString *text = g_string_new(NULL);
  g_auto(PmState) before = pm_state_new();
  g_auto(PmState) after = pm_state_copy(&before);
  for (guint i = 0; i < log->len; i++) {
    const PmLogEntry *entry = pm_log_entry(log, i);
    after.position = entry->position;
    g_autofree char *change = pm_change_write(&before, &after);
    g_string_append_printf(text, "%s%" G_GINT64_FORMAT " %s", i ? ";" : "", entry->ms,
                           entry->is_hint ? HINT : change);
    if (entry->technique != PM_NO_TECHNIQUE)
      g_string_append_printf(text, ":%s", pm_technique_id(entry->technique));
    before.position = after.position;
  }
  return g_string_free(text, FALSE);
}

static bool read_entry(const char *text, PmState *state, PmLogEntry *entry) {
  g_auto(GStrv) fields = g_strsplit(text, " ", 2);
  if (g_strv_length(fields) != 2 ||
      !g_ascii_string_to_signed(fields[0], 10, PM_UNTIMED, G_MAXINT64 / PM_MAX_LOG_ENTRIES,
                                &entry->ms, NULL))
    return false;
  entry->is_hint = g_str_has_prefix(fields[1], HINT);
  if (!entry->is_hint && !pm_change_apply(fields[1], state))
    return false;
  /* A later release's technique stays a hint without a name. */
  if (g_str_has_prefix(fields[1], HINT ":"))
    pm_technique_from_id(fields[1] + strlen(HINT ":"), &entry->technique, NULL);
  entry->position = state->position;
  return true;
}

bool pm_log_read(const char *text, const PmPuzzle *puzzle, GArray *log) {
  g_auto(GStrv) entries = g_strsplit(text, ";", PM_MAX_LOG_ENTRIES);
  g_auto(PmState) state = pm_state_new();
  for (char **each = entries; *each; each++) {
    PmLogEntry entry = {.technique = PM_NO_TECHNIQUE};
    if (!read_entry(*each, &state, &entry) || !pm_position_fits(&entry.position, puzzle)) {
      g_array_set_size(log, 0);
      return false;
    }
    g_array_append_val(log, entry);
  }
  return true;
}
