#include "ui/hunt/hunt-kind.h"

#include <glib/gi18n.h>

#include "engine/formats/json.h"
#include "engine/formats/reader.h"
#include "engine/generate/diagonal.h"
#include "engine/generate/graded.h"
#include "engine/store/disk.h"
#include "ui/render/words.h"

static const struct {
  const char *file_name;
  PmHuntGoal goal;
  bool classic;
} kinds[] = {
    [PM_HUNT_KIND_CANDIDATES] = {"candidates.jsonl", PM_HUNT_CANDIDATES, false},
    [PM_HUNT_KIND_CLASSIC] = {"classic.jsonl", PM_HUNT_RATING, true},
    [PM_HUNT_KIND_PENCILMARK] = {"pencilmark.jsonl", PM_HUNT_RATING, false},
    [PM_HUNT_KIND_DEEP_CLASSIC] = {"deep-classic.jsonl", PM_HUNT_DEPTH, true},
    [PM_HUNT_KIND_DEEP_PENCILMARK] = {"deep-pencilmark.jsonl", PM_HUNT_DEPTH, false},
};

PmHuntGoal pm_hunt_kind_goal(PmHuntKind kind) {
  return kinds[kind].goal;
}

bool pm_hunt_kind_includes(PmHuntKind kind, PmHuntGoal goal, const PmPuzzle *puzzle) {
  return goal == kinds[kind].goal && pm_puzzle_is_classic(puzzle) == kinds[kind].classic;
}

char *pm_hunt_kind_describe_find(PmHuntKind kind, const PmRecord *record) {
  if (kind == PM_HUNT_KIND_CANDIDATES) {
    const int count = pm_hunt_stated_score(PM_HUNT_CANDIDATES, record);
    return g_strdup_printf(ngettext("%d candidate", "%d candidates", count), count);
  }
  if (kinds[kind].goal == PM_HUNT_DEPTH)
    return pm_label_depth(pm_hunt_stated_depth(record));
  g_autofree char *rating = pm_hunt_describe_score(PM_HUNT_RATING, record);
  return g_strdup_printf(_("Rated %s"), rating);
}

PmRecord *pm_hunt_kind_generate(PmHuntKind kind, const PmGeneration *generation, GError **error) {
  if (kind == PM_HUNT_KIND_PENCILMARK || kind == PM_HUNT_KIND_DEEP_PENCILMARK)
    return pm_graded(&(PmGradedOptions){.level = PM_LEVEL_MASTER}, generation, error);
  return pm_diagonal(&PM_DIAGONAL_DEFAULTS, generation, error);
}

static char *path_of(PmHuntKind kind) {
  g_autofree char *root = pm_store_default_root();
  return g_build_filename(root, "hunts", kinds[kind].file_name, NULL);
}

GPtrArray *pm_hunt_kind_load(PmHuntKind kind, GError **error) {
  g_autofree char *path = path_of(kind);
  g_autoptr(GBytes) bytes =
      pm_disk_stamp(path) ? pm_disk_read(path, PM_MAX_READ_BYTES, error) : g_bytes_new(NULL, 0);
  if (!bytes)
    return NULL;
  g_autoptr(PmReading) reading = pm_read_bytes(bytes, PM_STANDARD_RULES, NULL, NULL);
  GPtrArray *finds = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  int best = 0;
  for (guint i = 0; reading && i < reading->records->len; i++) {
    const PmRecord *record = reading->records->pdata[i];
    const int score = pm_hunt_stated_score(pm_hunt_kind_goal(kind), record);
    if (score > best)
      g_ptr_array_add(finds, pm_record_copy(record));
    best = MAX(best, score);
  }
  return finds;
}

bool pm_hunt_kind_save(PmHuntKind kind, const PmRecord *record, GError **error) {
  g_autofree char *path = path_of(kind);
  g_autoptr(JsonObject) object = pm_record_to_json(record);
  g_autofree char *line = pm_json_to_line(object);
  return pm_disk_append_line(path, line, error);
}
