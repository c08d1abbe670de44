#include "engine/library/grades.h"

#include "engine/logic/path.h"

/* The number rises when ratings change, so that every puzzle is rated afresh. */
#define FILE_NAME "ratings-1"

enum {
  MAX_TENTHS = 999
};

enum {
  KEY,
  VERDICT,
  KIND,
  ER,
  EP,
  ED,
  END,
  N_FIELDS
};

static const char *const verdict_ids[] = {
    [PM_VERDICT_UNKNOWN] = "unknown",
    [PM_VERDICT_NONE] = "none",
    [PM_VERDICT_UNIQUE] = "unique",
    [PM_VERDICT_MULTIPLE] = "multiple",
};

static const char *const kind_ids[] = {
    [PM_RATING_EXACT] = "exact",
    [PM_RATING_ABOVE_CEILING] = "above",
    [PM_RATING_BEYOND_SCALE] = "beyond",
    [PM_RATING_CUT_SHORT] = "cut-short",
};

typedef struct {
  guint64 key; /* First, so that a row is its own key in the table. */
  PmGrade grade;
} Row;

struct PmGrades {
  char *root;
  GMutex mutex;
  GHashTable *rows;
  GString *unsaved;
};

bool pm_grade_has_level(const PmGrade *grade) {
  return grade->verdict == PM_VERDICT_UNIQUE && (grade->rating.kind == PM_RATING_EXACT ||
                                                 pm_level_of(grade->rating.er) == PM_LEVEL_EXTREME);
}

PmGrade pm_grade_puzzle(const PmPuzzle *puzzle, const PmLimit *limit) {
  PmBoard board;
  PmGrade grade = {pm_board_prepare(&board, puzzle, NULL, limit)};
  if (grade.verdict == PM_VERDICT_UNIQUE)
    grade.rating = pm_rate(&board, PM_NO_CEILING, limit);
  return grade;
}

PmGrades *pm_grades_new(const char *root) {
  PmGrades *grades = g_new0(PmGrades, 1);
  grades->root = g_strdup(root);
  g_mutex_init(&grades->mutex);
  grades->rows = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  grades->unsaved = g_string_new(NULL);
  return grades;
}

void pm_grades_free(PmGrades *grades) {
  g_free(grades->root);
  g_mutex_clear(&grades->mutex);
  g_hash_table_unref(grades->rows);
  g_string_free(grades->unsaved, TRUE);
  g_free(grades);
}

static int index_of(const char *id, const char *const *ids, int count) {
  while (count-- > 0 && !g_str_equal(id, ids[count]))
    continue;
  return count;
}

static int read_tenths(const char *field) {
  guint64 tenths = 0;
  return g_ascii_string_to_unsigned(field, 10, 0, MAX_TENTHS, &tenths, NULL) ? (int)tenths : -1;
}

static bool read_row(const char *line, Row *row) {
  g_auto(GStrv) fields = g_strsplit(line, " ", N_FIELDS);
  if (g_strv_length(fields) != N_FIELDS || !g_str_equal(fields[END], "."))
    return false;
  const int verdict = index_of(fields[VERDICT], verdict_ids, G_N_ELEMENTS(verdict_ids));
  const int kind = index_of(fields[KIND], kind_ids, G_N_ELEMENTS(kind_ids));
  const PmRating rating = {kind, read_tenths(fields[ER]), read_tenths(fields[EP]),
                           read_tenths(fields[ED])};
  row->grade = (PmGrade){verdict, rating};
  return verdict >= 0 && kind >= 0 && rating.er >= 0 && rating.ep >= 0 && rating.ed >= 0 &&
         g_ascii_string_to_unsigned(fields[KEY], 16, 0, G_MAXUINT64, &row->key, NULL);
}

void pm_grades_load(PmGrades *grades) {
  g_autofree char *path = g_build_filename(grades->root, FILE_NAME, NULL);
  g_auto(GStrv) lines = pm_disk_read_lines(path);
  for (char **line = lines; *line; line++) {
    Row row;
    if (!read_row(*line, &row))
      continue;
    g_mutex_lock(&grades->mutex);
    g_hash_table_add(grades->rows, g_memdup2(&row, sizeof row));
    g_mutex_unlock(&grades->mutex);
  }
}

void pm_grades_save(PmGrades *grades) {
  g_mutex_lock(&grades->mutex);
  g_autoptr(GString) lines = grades->unsaved;
  grades->unsaved = g_string_new(NULL);
  g_mutex_unlock(&grades->mutex);
  if (!lines->len)
    return;

  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_disk_lock(grades->root);
  g_autoptr(GFile) file = g_file_new_build_filename(grades->root, FILE_NAME, NULL);
  g_autoptr(GFileOutputStream) stream = g_file_append_to(file, G_FILE_CREATE_PRIVATE, NULL, NULL);
  if (stream)
    g_output_stream_write_all(G_OUTPUT_STREAM(stream), lines->str, lines->len, NULL, NULL, NULL);
}

bool pm_grades_get(PmGrades *grades, guint64 key, PmGrade *grade) {
  g_mutex_lock(&grades->mutex);
  const Row *row = g_hash_table_lookup(grades->rows, &key);
  *grade = row ? row->grade : (PmGrade){PM_VERDICT_UNKNOWN};
  g_mutex_unlock(&grades->mutex);
  return row != NULL;
}

void pm_grades_set(PmGrades *grades, guint64 key, const PmGrade *grade) {
  const Row row = {key, *grade};
  const PmRating *rating = &grade->rating;
  g_mutex_lock(&grades->mutex);
  g_hash_table_add(grades->rows, g_memdup2(&row, sizeof row));
  /* The final dot tells a whole line from one that a crash cut short. */
  g_string_append_printf(grades->unsaved, "%016" G_GINT64_MODIFIER "x %s %s %d %d %d .\n", key,
                         verdict_ids[grade->verdict], kind_ids[rating->kind], rating->er,
                         rating->ep, rating->ed);
  g_mutex_unlock(&grades->mutex);
}
