#include "engine/library/summaries.h"

#include <string.h>

#include "engine/game/save.h"

#define FILE_NAME "summaries-1"

enum {
  ID,
  STAMP,
  GAME,
  N_FIELDS
};

static PmEntry *read_line(const char *line) {
  g_auto(GStrv) fields = g_strsplit(line, " ", N_FIELDS);
  guint64 stamp = 0;
  if (g_strv_length(fields) != N_FIELDS ||
      !g_ascii_string_to_unsigned(fields[STAMP], 10, 1, G_MAXUINT64, &stamp, NULL))
    return NULL;
  g_autoptr(GBytes) bytes = g_bytes_new_static(fields[GAME], strlen(fields[GAME]));
  g_autoptr(PmGame) game = pm_save_read(bytes, NULL);
  return game ? pm_entry_new_game(game, fields[ID], stamp) : NULL;
}

GPtrArray *pm_summaries_load(const char *root) {
  g_autofree char *path = g_build_filename(root, FILE_NAME, NULL);
  g_auto(GStrv) lines = pm_disk_read_lines(path);
  GPtrArray *games = pm_entries_new();
  PmEntry *game = NULL;
  for (char **line = lines; *line && (game = read_line(*line)); line++)
    g_ptr_array_add(games, game);
  return games;
}

/* A saved game whose history is only its present position. */
static void write_line(GString *text, const PmEntry *entry) {
  g_autoptr(PmGame) game = pm_game_new(entry->record);
  game->elapsed_ms = entry->elapsed_ms;
  game->solved_ms = entry->solved_ms;
  game->played_at = entry->played_at;
  game->hints = entry->hints;
  game->revealed = entry->revealed;
  g_autoptr(GBytes) bytes = pm_save_write(game);
  g_autofree char *json = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_string_append_printf(text, "%s %" G_GUINT64_FORMAT " %s\n", entry->id.text, entry->stamp,
                         g_strdelimit(json, "\n", ' '));
}

void pm_summaries_save(const char *root, const GPtrArray *games) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < games->len; i++)
    if (((const PmEntry *)games->pdata[i])->stamp)
      write_line(text, games->pdata[i]);
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  g_autofree char *path = g_build_filename(root, FILE_NAME, NULL);
  pm_disk_write(path, bytes, NULL);
}
