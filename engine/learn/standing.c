#include "engine/learn/standing.h"

#include "engine/learn/task.h"
#include "engine/store/document.h"

#define MOST_STORED G_GINT64_CONSTANT(1000000000000)

enum {
  RECENT_MASK = (1 << PM_RECENT_DRILLS) - 1,
  MOST_DRILLS = 1000000000,
};

void pm_standing_add(PmStanding *standing, const PmAchievement *achievement) {
  if (achievement->lesson) {
    standing->lessons |= (guint64)1 << pm_lesson_index(achievement->lesson);
    return;
  }
  PmScore *score = &standing->scores[achievement->technique];
  score->drills++;
  score->clean += achievement->clean;
  score->clean_milliseconds += achievement->clean ? achievement->milliseconds : 0;
  score->recent = (score->recent << 1 | achievement->clean) & RECENT_MASK;
}

bool pm_standing_has_lesson(const PmStanding *standing, const PmLesson *lesson) {
  return standing->lessons >> pm_lesson_index(lesson) & 1;
}

int pm_score_count_recent_clean(const PmScore *score) {
  return __builtin_popcount(score->recent);
}

bool pm_score_is_learnt(const PmScore *score) {
  return pm_score_count_recent_clean(score) >= PM_CLEAN_TO_LEARN;
}

/* The last two drills both went wrong. */
static bool goes_badly(const PmScore *score) {
  return score->drills >= 2 && !(score->recent & 3) && !pm_score_is_learnt(score);
}

static bool needs_more(const PmStanding *standing, PmTechnique one, PmTechnique other) {
  const PmScore *a = &standing->scores[one], *b = &standing->scores[other];
  if (pm_score_is_learnt(a) != pm_score_is_learnt(b))
    return pm_score_is_learnt(b);
  if (!pm_score_is_learnt(a))
    return pm_technique_lowest_rating(one) < pm_technique_lowest_rating(other);
  return (gint64)a->clean * b->drills < (gint64)b->clean * a->drills;
}

PmSuggestion pm_standing_suggest(const PmStanding *standing) {
  for (int i = 0; i < pm_course_count(); i++) {
    const PmLesson *lesson = pm_course_lesson(i);
    if (!pm_standing_has_lesson(standing, lesson))
      return (PmSuggestion){lesson, lesson->technique};
    if (goes_badly(&standing->scores[lesson->technique]))
      return (PmSuggestion){NULL, lesson->technique};
  }
  PmTechnique neediest = PM_TECHNIQUE_HIDDEN_SINGLE;
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
    if (pm_task_exists(technique) && needs_more(standing, technique, neediest))
      neediest = technique;
  return (PmSuggestion){NULL, neediest};
}

/* NULL if it is absent or no object. */
static JsonObject *object_in(JsonObject *parent, const char *name) {
  JsonNode *node = parent ? json_object_get_member(parent, name) : NULL;
  return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static JsonObject *ensure_object(JsonObject *parent, const char *name) {
  if (!object_in(parent, name))
    json_object_set_object_member(parent, name, json_object_new());
  return object_in(parent, name);
}

static bool read_number(JsonObject *object, const char *name, gint64 most, gint64 *number) {
  JsonNode *node = object ? json_object_get_member(object, name) : NULL;
  if (!node || json_node_get_value_type(node) != G_TYPE_INT64)
    return false;
  *number = json_node_get_int(node);
  return *number >= 0 && *number <= most;
}

static bool read_score(JsonObject *object, PmScore *score) {
  gint64 drills = 0, clean = 0, milliseconds = 0, recent = 0;
  if (!read_number(object, "drills", MOST_DRILLS, &drills) ||
      !read_number(object, "clean", drills, &clean) ||
      !read_number(object, "clean-milliseconds", MOST_STORED, &milliseconds) ||
      !read_number(object, "recent", RECENT_MASK, &recent))
    return false;
  *score = (PmScore){(int)drills, (int)clean, milliseconds, (unsigned)recent};
  return true;
}

static bool read_standing(JsonObject *content, PmStanding *standing) {
  JsonObject *lessons = object_in(content, "lessons"), *scores = object_in(content, "techniques");
  *standing = (PmStanding){0};
  if (!lessons || !scores)
    return false;
  for (int i = 0; i < pm_course_count(); i++)
    if (json_object_has_member(lessons, pm_course_lesson(i)->id))
      pm_standing_add(standing, &(PmAchievement){pm_course_lesson(i)});
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    const char *id = pm_technique_id(technique);
    if (json_object_has_member(scores, id) &&
        !read_score(object_in(scores, id), &standing->scores[technique]))
      return false;
  }
  return true;
}

static void write_standing(const PmStanding *standing, JsonObject *content) {
  JsonObject *lessons = ensure_object(content, "lessons");
  JsonObject *scores = ensure_object(content, "techniques");
  for (int i = 0; i < pm_course_count(); i++)
    if (pm_standing_has_lesson(standing, pm_course_lesson(i)))
      json_object_set_boolean_member(lessons, pm_course_lesson(i)->id, TRUE);
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    const PmScore *score = &standing->scores[technique];
    if (!score->drills)
      continue;
    JsonObject *object = ensure_object(scores, pm_technique_id(technique));
    json_object_set_int_member(object, "drills", score->drills);
    json_object_set_int_member(object, "clean", score->clean);
    json_object_set_int_member(object, "clean-milliseconds", score->clean_milliseconds);
    json_object_set_int_member(object, "recent", score->recent);
  }
}

static bool accept_standing(JsonObject *content) {
  PmStanding standing;
  return read_standing(content, &standing);
}

typedef struct {
  const PmAchievement *achievements;
  guint count;
  PmStanding *standing;
} Update;

static bool add_achievements(JsonObject *content, gpointer data) {
  const Update *update = data;
  read_standing(content, update->standing);
  for (guint i = 0; i < update->count; i++)
    pm_standing_add(update->standing, &update->achievements[i]);
  write_standing(update->standing, content);
  return true;
}

bool pm_standing_store(const char *root, const PmAchievement *achievements, guint count,
                       PmStanding *standing, GError **error) {
  static const PmDocumentType type = {"learning", 1, accept_standing};
  if (count)
    return pm_document_update(root, &type, add_achievements,
                              &(Update){achievements, count, standing}, error);
  g_autoptr(JsonObject) content = pm_document_load(root, &type, error);
  read_standing(content, standing);
  return content != NULL;
}
