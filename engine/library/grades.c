#include "engine/library/grades.h"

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
  EFFORT, /* From here on, fields are missing from older lines. */
  SPENT_MS,
  N_STEPS,
  TECHNIQUES,
  DEPTH,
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
  bool unsaved;
} Row;

struct PmGrades {
  char *root;
  gsize loaded;
  GMutex mutex;
  GHashTable *rows;
  GPtrArray *unsaved; /* Of rows. */
};

PmGrades *pm_grades_new(const char *root) {
  PmGrades *grades = g_atomic_rc_box_new0(PmGrades);
  grades->root = g_strdup(root);
  g_mutex_init(&grades->mutex);
  grades->rows = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  grades->unsaved = g_ptr_array_new();
  return grades;
}

PmGrades *pm_grades_ref(PmGrades *grades) {
  return g_atomic_rc_box_acquire(grades);
}

static void clear_grades(gpointer data) {
  PmGrades *grades = data;
  g_free(grades->root);
  g_mutex_clear(&grades->mutex);
  g_hash_table_unref(grades->rows);
  g_ptr_array_unref(grades->unsaved);
}

void pm_grades_unref(PmGrades *grades) {
  g_atomic_rc_box_release_full(grades, clear_grades);
}

static void merge(PmGrades *grades, guint64 key, const PmGrade *grade, bool to_be_saved) {
  g_mutex_lock(&grades->mutex);
  Row *row = g_hash_table_lookup(grades->rows, &key);
  if (!row) {
    row = g_memdup2(&(Row){key}, sizeof *row);
    g_hash_table_add(grades->rows, row);
  }
  if (pm_grade_merge(&row->grade, grade) && to_be_saved && !row->unsaved) {
    row->unsaved = true;
    g_ptr_array_add(grades->unsaved, row);
  }
  g_mutex_unlock(&grades->mutex);
}

static int index_of(const char *id, const char *const *ids, int count) {
  while (count-- > 0 && !g_str_equal(id, ids[count]))
    continue;
  return count;
}

static int read_number(const char *field, int most) {
  guint64 number = 0;
  return g_ascii_string_to_unsigned(field, 10, 0, most, &number, NULL) ? (int)number : -1;
}

static bool read_techniques(const char *field, PmTechniqueSet *techniques) {
  g_auto(GStrv) ids = g_strsplit(field, ",", -1);
  for (char **id = ids; *id; id++) {
    PmTechnique technique = 0;
    if (!pm_technique_from_id(*id, &technique, NULL))
      return false;
    *techniques |= PM_TECHNIQUE_BIT(technique);
  }
  return true;
}

static bool read_row(const char *line, Row *row) {
  g_auto(GStrv) fields = g_strsplit(line, " ", N_FIELDS);
  const int end = (int)g_strv_length(fields) - 1;
  if ((end != END && end != EFFORT) || !g_str_equal(fields[end], "."))
    return false;
  const int verdict = index_of(fields[VERDICT], verdict_ids, G_N_ELEMENTS(verdict_ids));
  const int kind = index_of(fields[KIND], kind_ids, G_N_ELEMENTS(kind_ids));
  const PmRating rating = {kind, read_number(fields[ER], MAX_TENTHS),
                           read_number(fields[EP], MAX_TENTHS),
                           read_number(fields[ED], MAX_TENTHS)};
  const int effort = end == END ? read_number(fields[EFFORT], G_MAXINT) : 0;
  const int spent_ms = end == END ? read_number(fields[SPENT_MS], G_MAXINT) : 0;
  const int n_steps = end == END ? read_number(fields[N_STEPS], G_MAXINT) : 0;
  row->grade = (PmGrade){verdict, rating, effort, spent_ms, n_steps};
  return verdict >= 0 && kind >= 0 && rating.er >= 0 && rating.ep >= 0 && rating.ed >= 0 &&
         effort >= 0 && spent_ms >= 0 && n_steps >= 0 &&
         (end != END || (read_techniques(fields[TECHNIQUES], &row->grade.techniques) &&
                         pm_depth_from_string(fields[DEPTH], &row->grade.depth))) &&
         g_ascii_string_to_unsigned(fields[KEY], 16, 0, G_MAXUINT64, &row->key, NULL);
}

/* The final dot tells a whole line from one that a crash cut short. */
static void write_row(GString *lines, const Row *row) {
  const PmGrade *grade = &row->grade;
  g_string_append_printf(lines, "%016" G_GINT64_MODIFIER "x %s %s %d %d %d %d %d %d ", row->key,
                         verdict_ids[grade->verdict], kind_ids[grade->rating.kind],
                         grade->rating.er, grade->rating.ep, grade->rating.ed, grade->effort,
                         grade->spent_ms, grade->n_steps);
  const char *separator = "";
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
    if (grade->techniques & PM_TECHNIQUE_BIT(technique)) {
      g_string_append_printf(lines, "%s%s", separator, pm_technique_id(technique));
      separator = ",";
    }
  g_autofree char *depth = pm_depth_to_string(grade->depth);
  g_string_append_printf(lines, " %s .\n", depth);
}

void pm_grades_load(PmGrades *grades) {
  if (!g_once_init_enter(&grades->loaded))
    return;
  g_autofree char *path = g_build_filename(grades->root, FILE_NAME, NULL);
  g_auto(GStrv) lines = pm_disk_read_lines(path);
  for (char **line = lines; *line; line++) {
    Row row;
    if (read_row(*line, &row))
      merge(grades, row.key, &row.grade, false);
  }
  g_once_init_leave(&grades->loaded, true);
}

void pm_grades_save(PmGrades *grades) {
  g_autoptr(GString) lines = g_string_new(NULL);
  g_mutex_lock(&grades->mutex);
  for (guint i = 0; i < grades->unsaved->len; i++) {
    Row *row = grades->unsaved->pdata[i];
    row->unsaved = false;
    write_row(lines, row);
  }
  g_ptr_array_set_size(grades->unsaved, 0);
  g_mutex_unlock(&grades->mutex);
  if (!lines->len)
    return;

  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_disk_lock(grades->root);
  g_autoptr(GFile) file = g_file_new_build_filename(grades->root, FILE_NAME, NULL);
  g_autoptr(GFileOutputStream) stream = g_file_append_to(file, G_FILE_CREATE_PRIVATE, NULL, NULL);
  if (stream)
    g_output_stream_write_all(G_OUTPUT_STREAM(stream), lines->str, lines->len, NULL, NULL, NULL);
}

bool pm_grades_are_saved(PmGrades *grades) {
  g_mutex_lock(&grades->mutex);
  const bool saved = !grades->unsaved->len;
  g_mutex_unlock(&grades->mutex);
  return saved;
}

bool pm_grades_get(PmGrades *grades, guint64 key, PmGrade *grade) {
  g_mutex_lock(&grades->mutex);
  const Row *row = g_hash_table_lookup(grades->rows, &key);
  *grade = row ? row->grade : (PmGrade){PM_VERDICT_UNKNOWN};
  g_mutex_unlock(&grades->mutex);
  return row != NULL;
}

void pm_grades_set(PmGrades *grades, guint64 key, const PmGrade *grade) {
  merge(grades, key, grade, true);
}
