#include "ui/learn/overview.h"

#include <glib/gi18n.h>

#include "engine/learn/task.h"
#include "ui/common/access.h"
#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/learn/learner.h"

typedef struct {
  AdwActionRow *row;
  GtkWidget *tick;
} Line;

struct _PmOverview {
  AdwBin parent_instance;
  GtkLabel *next_name, *next_reason, *summary;
  GtkButton *next_button;
  GtkProgressBar *progress;
  AdwPreferencesGroup *course, *techniques;
  GtkEditable *search;
  GtkWidget *no_match;

  PmLearner *learner;
  /* The rows are many, so they are made when the page is first seen. */
  GArray *lessons; /* Of Line. */
  Line technique_lines[PM_N_TECHNIQUES];
  AdwExpanderRow *chapters[PM_N_LEVELS];
  AdwExpanderRow *levels[PM_N_LEVELS];
  const PmLesson *suggested;
};

G_DEFINE_FINAL_TYPE(PmOverview, pm_overview, ADW_TYPE_BIN)

char *pm_label_score(const PmScore *score) {
  if (!score->drills)
    return NULL;
  GString *line = g_string_new(NULL);
  /* Translators: how many drills were done with no mistake and no hint */
  g_string_printf(line, _("%1$d of %2$d clean"), score->clean, score->drills);
  if (score->clean) {
    g_autofree char *time = pm_label_duration(score->clean_milliseconds / score->clean);
    /* Translators: the mean time of a drill, such as 0:32 */
    pm_label_take_part(line, g_strdup_printf(_("%s each"), time));
  }
  pm_label_add_part(line, pm_score_is_learnt(score) ? _("Learnt") : NULL);
  return g_string_free(line, FALSE);
}

static const char *chapter_name(PmLevel level) {
  static const char *const names[] = {N_("First Steps"), N_("From Easy to Medium"),
                                      N_("Hard Puzzles"), N_("Chains and Sets")};
  return _(names[level]);
}

static PmLevel level_of(PmTechnique technique) {
  return pm_level_of(pm_technique_lowest_rating(technique));
}

static AdwExpanderRow *ensure_expander(AdwExpanderRow **row, AdwPreferencesGroup *group,
                                       const char *title) {
  if (!*row) {
    *row = g_object_new(ADW_TYPE_EXPANDER_ROW, "title", title, NULL);
    adw_preferences_group_add(group, GTK_WIDGET(*row));
  }
  return *row;
}

static Line add_line(AdwExpanderRow *parent, const char *title, const char *action,
                     GVariant *target) {
  const Line line = {g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "activatable", TRUE,
                                  "action-target", target, "action-name", action, NULL),
                     g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL)};
  gtk_widget_add_css_class(line.tick, "success");
  adw_action_row_add_prefix(line.row, line.tick);
  adw_expander_row_add_row(parent, GTK_WIDGET(line.row));
  return line;
}

static void add_lesson(PmOverview *self, int index) {
  const PmLesson *lesson = pm_course_lesson(index);
  AdwExpanderRow *chapter =
      ensure_expander(&self->chapters[lesson->level], self->course, chapter_name(lesson->level));
  g_autofree char *title = g_strdup_printf("%d. %s", index + 1, pm_lesson_title(lesson));
  const Line line = add_line(chapter, title, "learn.lesson", g_variant_new_int32(index));
  g_array_append_val(self->lessons, line);
}

static void add_technique(PmOverview *self, PmTechnique technique) {
  const char *name = pm_technique_name(technique), *id = pm_technique_id(technique);
  AdwExpanderRow *level = ensure_expander(&self->levels[level_of(technique)], self->techniques,
                                          pm_level_name(level_of(technique)));
  self->technique_lines[technique] = add_line(level, name, "win.learn", g_variant_new_string(id));
  if (!pm_task_exists(technique))
    return;
  g_autofree char *purpose = g_strdup_printf(_("Drills: %s"), name);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "label", _("Drills"), "valign", GTK_ALIGN_CENTER,
                   "action-target", g_variant_new_string(id), "action-name", "win.drill", NULL);
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, purpose,
                                 -1);
  adw_action_row_add_suffix(self->technique_lines[technique].row, button);
}

static void add_rows(PmOverview *self) {
  for (int i = 0; i < pm_course_count(); i++)
    add_lesson(self, i);
  for (int rating = 0, listed = 0; listed < PM_N_TECHNIQUES; rating++)
    for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
      if (pm_technique_lowest_rating(technique) == rating) {
        add_technique(self, technique);
        listed++;
      }
  pm_hide_unseen_from_readers(self->course);
  pm_hide_unseen_from_readers(self->techniques);
}

/* Returns how many are done. */
static int show_lessons(PmOverview *self, const PmStanding *standing) {
  int done[PM_N_LEVELS] = {0}, all[PM_N_LEVELS] = {0}, sum = 0;
  for (int i = 0; i < pm_course_count(); i++) {
    const PmLesson *lesson = pm_course_lesson(i);
    const Line *line = &g_array_index(self->lessons, Line, i);
    const bool finished = pm_standing_has_lesson(standing, lesson);
    gtk_widget_set_opacity(line->tick, finished);
    gtk_accessible_update_property(GTK_ACCESSIBLE(line->row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   finished ? _("Lesson finished") : "", -1);
    done[lesson->level] += finished;
    all[lesson->level]++;
    sum += finished;
  }
  for (PmLevel level = 0; level < PM_N_LEVELS && all[level]; level++) {
    g_autofree char *words = g_strdup_printf(_("Lessons: %1$d of %2$d"), done[level], all[level]);
    adw_expander_row_set_subtitle(self->chapters[level], words);
  }
  return sum;
}

static void show_techniques(PmOverview *self, const PmStanding *standing) {
  int learnt[PM_N_LEVELS] = {0}, all[PM_N_LEVELS] = {0};
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    const PmScore *score = &standing->scores[technique];
    g_autofree char *words = pm_label_score(score);
    adw_action_row_set_subtitle(self->technique_lines[technique].row, words ? words : "");
    gtk_widget_set_opacity(self->technique_lines[technique].tick, pm_score_is_learnt(score));
    learnt[level_of(technique)] += pm_score_is_learnt(score);
    all[level_of(technique)] += pm_task_exists(technique);
  }
  for (PmLevel level = 0; level < PM_N_LEVELS; level++) {
    g_autofree char *words = g_strdup_printf(_("Learnt: %1$d of %2$d"), learnt[level], all[level]);
    adw_expander_row_set_subtitle(self->levels[level], words);
  }
}

static const char *reason_for(const PmStanding *standing, PmSuggestion next, int lessons_done) {
  if (next.lesson)
    return lessons_done ? chapter_name(next.lesson->level)
                        : _("If you can do a newspaper Sudoku, you know enough to begin. Each "
                            "lesson takes a few minutes.");
  if (lessons_done < pm_course_count())
    return _("The last two went wrong, so a few more will help before the next lesson.");
  return pm_score_is_learnt(&standing->scores[next.technique])
             ? _("You have learnt them all, and this one goes wrong most often.")
             : _("This is the easiest technique that you have not learnt yet.");
}

static void show_suggestion(PmOverview *self, const PmStanding *standing, int lessons_done) {
  const PmSuggestion next = pm_standing_suggest(standing);
  g_autofree char *name =
      next.lesson ? g_strdup_printf(_("Lesson %1$d: %2$s"), pm_lesson_index(next.lesson) + 1,
                                    pm_lesson_title(next.lesson))
                  : g_strdup_printf(_("Drills: %s"), pm_technique_name(next.technique));
  gtk_label_set_text(self->next_name, name);
  gtk_label_set_text(self->next_reason, reason_for(standing, next, lessons_done));
  gtk_button_set_label(self->next_button, next.lesson ? _("Start the Lesson") : _("Start Drills"));
  if (next.lesson && next.lesson != self->suggested)
    for (PmLevel level = 0; level < PM_N_LEVELS && self->chapters[level]; level++)
      adw_expander_row_set_expanded(self->chapters[level], level == next.lesson->level);
  self->suggested = next.lesson;
}

static void update(PmOverview *self) {
  if (!self->learner || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  const PmStanding *standing = pm_learner_get_standing(self->learner);
  if (!self->lessons->len)
    add_rows(self);
  const int done = show_lessons(self, standing);
  g_autofree char *summary = g_strdup_printf(_("Lessons: %1$d of %2$d"), done, pm_course_count());
  gtk_label_set_text(self->summary, summary);
  gtk_progress_bar_set_fraction(self->progress, (double)done / pm_course_count());
  show_techniques(self, standing);
  show_suggestion(self, standing, done);
}

static bool is_sought(const PmOverview *self, PmTechnique technique) {
  const char *words = gtk_editable_get_text(self->search);
  return g_str_match_string(words, pm_technique_name(technique), TRUE) ||
         g_str_match_string(words, pm_technique_id(technique), FALSE);
}

static void filter_techniques(PmOverview *self) {
  bool found[PM_N_LEVELS] = {false}, any = false;
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    const bool sought = is_sought(self, technique);
    gtk_widget_set_visible(GTK_WIDGET(self->technique_lines[technique].row), sought);
    found[level_of(technique)] |= sought;
    any |= sought;
  }
  for (PmLevel level = 0; level < PM_N_LEVELS; level++) {
    gtk_widget_set_visible(GTK_WIDGET(self->levels[level]), found[level]);
    adw_expander_row_set_expanded(self->levels[level], *gtk_editable_get_text(self->search));
  }
  gtk_widget_set_visible(self->no_match, !any);
}

static void open_first_found(PmOverview *self) {
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
    if (is_sought(self, technique)) {
      gtk_widget_activate_action(GTK_WIDGET(self), "win.learn", "s", pm_technique_id(technique));
      return;
    }
}

static void bind_models(PmOverview *self) {
  pm_connect(self->learner, "changed", update, self);
}

static gboolean grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(PM_OVERVIEW(widget)->next_button));
}

static void finalize(GObject *object) {
  g_array_unref(PM_OVERVIEW(object)->lessons);
  G_OBJECT_CLASS(pm_overview_parent_class)->finalize(object);
}

#define BIND(child) gtk_widget_class_bind_template_child(widget_class, PmOverview, child)

static void pm_overview_class_init(PmOverviewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->grab_focus = grab_focus;
  pm_class_take_models(klass, bind_models, PM_MODEL(PmOverview, learner, PM_TYPE_LEARNER));
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "learn/overview.ui");
  BIND(next_name);
  BIND(next_reason);
  BIND(next_button);
  BIND(summary);
  BIND(progress);
  BIND(course);
  BIND(techniques);
  BIND(search);
  BIND(no_match);
}

static void pm_overview_init(PmOverview *self) {
  self->lessons = g_array_new(FALSE, FALSE, sizeof(Line));
  gtk_widget_init_template(GTK_WIDGET(self));
  pm_connect(self->search, "changed", filter_techniques, self);
  pm_connect(self->search, "activate", open_first_found, self);
  g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
}
