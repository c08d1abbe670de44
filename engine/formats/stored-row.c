#include "engine/formats/stored-row.h"

#include "engine/formats/stated-board.h"

enum {
  NUMBER,
  RULES,
  OFFERED,
  GIVENS,
  PLACED,
  STRUCK,
  TITLE,
  AUTHOR,
  RATING,
  METHOD,
  METHOD_VERSION,
  SEED,
  INDEX,
  REQUEST, /* Only if there is one, and never in version 1. */
  N_FIELDS
};

void pm_stored_text_write(GString *line, const char *text) {
  g_string_append_c(line, '\t');
  if (text)
    g_string_append_uri_escaped(line, text, " !\"#$&'()*+,/:;<=>?@[]", TRUE);
}

static void write_grid(GString *line, const PmGrid *grid, const PmGrid *usual) {
  g_autofree char *text = pm_grid_equal(grid, usual) ? NULL : pm_grid_to_line(grid);
  g_string_append_c(line, '\t');
  g_string_append(line, text ? text : "");
}

static void write_values(GString *line, const PmValues *values) {
  g_autofree char *text = pm_values_count(values) ? pm_values_to_line(values) : NULL;
  g_string_append_c(line, '\t');
  g_string_append(line, text ? text : "");
}

int pm_stored_row_version(const PmRecord *record) {
  return record->origin.request || !pm_variants_are_flags(record->puzzle.variants) ? 2 : 1;
}

void pm_stored_row_write(GString *text, guint number, const PmRecord *record) {
  const PmGrid full = pm_grid_full();
  g_autofree char *rules = pm_variants_to_string(record->puzzle.variants);
  g_string_append_printf(text, "%u\t%s%s", number, record->rules_stated ? "" : "?", rules);
  write_grid(text, &record->puzzle.offered, &full);
  write_values(text, &record->puzzle.givens);
  write_values(text, &record->position.placed);
  write_grid(text, &record->position.struck, &(PmGrid){0});
  pm_stored_text_write(text, record->title);
  pm_stored_text_write(text, record->author);
  pm_stored_text_write(text, record->rating);
  pm_stored_text_write(text, record->origin.method);
  g_string_append_printf(text, "\t%d\t%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT,
                         record->origin.version, record->origin.seed, record->origin.index);
  if (record->origin.request)
    pm_stored_text_write(text, record->origin.request);
  g_string_append_c(text, '\n');
}

static bool read_number(const char *field, guint64 most, guint64 *number) {
  return g_ascii_string_to_unsigned(field, 10, 0, most, number, NULL);
}

bool pm_stored_text_read(const char *field, char **text) {
  *text = *field ? g_uri_unescape_string(field, NULL) : NULL;
  return !*field || (*text && g_utf8_validate(*text, -1, NULL));
}

static bool read_board(char **fields, PmRecord *record) {
  PmPuzzle *puzzle = &record->puzzle;
  PmPosition *position = &record->position;
  record->rules_stated = fields[RULES][0] != '?';
  return pm_variants_from_string(fields[RULES] + !record->rules_stated, &puzzle->variants, NULL) &&
         (!*fields[OFFERED] || pm_grid_from_line(fields[OFFERED], &puzzle->offered)) &&
         (!*fields[GIVENS] || pm_values_from_line(fields[GIVENS], &puzzle->givens)) &&
         (!*fields[PLACED] || pm_values_from_line(fields[PLACED], &position->placed)) &&
         (!*fields[STRUCK] || pm_grid_from_line(fields[STRUCK], &position->struck));
}

static bool read_details(char **fields, PmRecord *record) {
  guint64 version = 0;
  const bool sound =
      pm_stored_text_read(fields[TITLE], &record->title) &&
      pm_stored_text_read(fields[AUTHOR], &record->author) &&
      pm_stored_text_read(fields[RATING], &record->rating) &&
      pm_stored_text_read(fields[METHOD], &record->origin.method) &&
      read_number(fields[METHOD_VERSION], G_MAXINT, &version) &&
      read_number(fields[SEED], G_MAXUINT64, &record->origin.seed) &&
      read_number(fields[INDEX], G_MAXUINT64, &record->origin.index) &&
      (!fields[REQUEST] || pm_stored_text_read(fields[REQUEST], &record->origin.request));
  record->origin.version = (int)version;
  return sound;
}

PmRecord *pm_stored_row_read(const char *line, guint *number) {
  g_auto(GStrv) fields = g_strsplit(line, "\t", N_FIELDS + 1);
  g_autoptr(PmRecord) record = pm_record_new(&(PmPuzzle){.offered = pm_grid_full()});
  guint64 wide = 0;
  const guint n_fields = g_strv_length(fields);
  if (n_fields < REQUEST || n_fields > N_FIELDS || !read_number(fields[NUMBER], G_MAXINT, &wide) ||
      !read_board(fields, record) || !read_details(fields, record))
    return NULL;
  *number = (guint)wide;
  return g_steal_pointer(&record);
}

PmRecord *pm_stored_row_import(const char *line, guint *number) {
  g_autofree char *trimmed = g_strchomp(g_strdup(line));
  g_autoptr(PmRecord) record = pm_stored_row_read(trimmed, number);
  if (!record || !pm_position_fits(&record->position, &record->puzzle))
    return NULL;
  char **details[] = {&record->title, &record->author, &record->rating};
  for (gsize i = 0; i < G_N_ELEMENTS(details); i++) {
    g_autofree char *written = g_steal_pointer(details[i]);
    if (written)
      pm_detail_set(details[i], written, -1);
  }
  return g_steal_pointer(&record);
}
