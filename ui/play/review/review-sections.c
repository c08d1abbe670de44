#include "ui/play/review/review-sections.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "ui/common/labels.h"
#include "ui/play/review/replay.h"

enum {
  MOST_TIME_ROWS = 5,
  SHORTEST_SHARE_MS = 1000,
  MOST_EVENT_ROWS = 20,
};

static AdwPreferencesGroup *add_section(GtkBox *box, const char *title, const char *description) {
  AdwPreferencesGroup *section =
      g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", description, NULL);
  gtk_box_append(box, GTK_WIDGET(section));
  return section;
}

/* The figure may be NULL. */
static AdwActionRow *add_row(AdwPreferencesGroup *section, const char *title, const char *figure,
                             const char *action, GVariant *target) {
  AdwActionRow *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, "activatable", TRUE,
                   "action-target", target, "action-name", action, NULL);
  if (figure) {
    GtkWidget *label = gtk_label_new(figure);
    gtk_widget_add_css_class(label, "numeric");
    gtk_widget_add_css_class(label, "dim-label");
    adw_action_row_add_suffix(row, label);
  }
  adw_preferences_group_add(section, GTK_WIDGET(row));
  return row;
}

static GVariant *id_of(PmTechnique technique) {
  return g_variant_new_string(pm_technique_id(technique));
}

/* Takes the title. */
static void add_suggestion(AdwPreferencesGroup *section, char *title, const char *reason,
                           const char *action, GVariant *target) {
  AdwActionRow *row = add_row(section, title, NULL, action, target);
  adw_action_row_set_subtitle(row, reason);
  adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
  g_free(title);
}

static void add_next_step(GtkBox *box, const PmGameReview *review, PmLevel level) {
  AdwPreferencesGroup *section = add_section(box, _("What to Do Next"), NULL);
  const char *technique = pm_technique_name(review->next_technique);
  if (review->next == PM_NEXT_LESSON)
    add_suggestion(section, g_strdup_printf(_("Lesson: %s"), technique),
                   _("You needed help with it"), "review.learn", id_of(review->next_technique));
  else if (review->next == PM_NEXT_DRILL)
    add_suggestion(section, g_strdup_printf(_("Drill: %s"), technique),
                   _("Much of your time went on it"), "review.drill",
                   id_of(review->next_technique));
  else if (review->next == PM_NEXT_HIGHER_LEVEL && level < PM_LEVEL_EXTREME)
    add_suggestion(section, g_strdup_printf(_("The next level: %s"), pm_level_name(level + 1)),
                   _("You needed no hint and made no mistake"), "review.play",
                   g_variant_new_uint32(level + 1));
  add_suggestion(section, g_strdup_printf(_("Another puzzle: %s"), pm_level_name(level)), NULL,
                 "review.play", g_variant_new_uint32(level));
}

typedef struct {
  const char *name;
  PmTimeSpent spent;
} Share;

static int compare_shares(const void *a, const void *b) {
  const gint64 one = ((const Share *)a)->spent.ms, other = ((const Share *)b)->spent.ms;
  return (one < other) - (one > other);
}

static void add_time(GtkBox *box, const PmGameReview *review) {
  Share shares[PM_N_TECHNIQUES + 2] = {{_("After a mistake"), review->astray}};
  for (PmTechnique each = 0; each <= PM_NO_TECHNIQUE; each++)
    shares[each + 1] =
        (Share){each == PM_NO_TECHNIQUE ? _("Harder steps") : pm_technique_name(each),
                review->by_technique[each]};
  qsort(shares, G_N_ELEMENTS(shares), sizeof *shares, compare_shares);

  AdwPreferencesGroup *section =
      add_section(box, _("Where the Time Went"),
                  review->timed_ms ? _("By the step that the board asked for. Choose one to see "
                                       "your longest pause.")
                                   : _("This game was saved without the times of its moves."));
  for (const Share *share = shares;
       share < shares + MOST_TIME_ROWS && share->spent.ms >= SHORTEST_SHARE_MS; share++) {
    g_autofree char *time = pm_label_duration(share->spent.ms);
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "fraction",
                                  (double)share->spent.ms / (double)review->timed_ms, NULL);
    gtk_widget_add_css_class(bar, "short");
    gtk_accessible_update_property(GTK_ACCESSIBLE(bar), GTK_ACCESSIBLE_PROPERTY_LABEL, share->name,
                                   -1);
    adw_action_row_add_suffix(add_row(section, share->name, time, "review.show",
                                      g_variant_new_uint32(share->spent.longest)),
                              bar);
  }
}

static void add_events(GtkBox *box, const PmGameReview *review, const PmGame *game) {
  g_autoptr(GString) counts = g_string_new(NULL);
  pm_label_take_part(counts,
                     g_strdup_printf(ngettext("%d hint", "%d hints", game->hints), game->hints));
  if (review->judged)
    pm_label_take_part(counts,
                       g_strdup_printf(ngettext("%d mistake", "%d mistakes", review->n_mistakes),
                                       review->n_mistakes));
  AdwPreferencesGroup *section = add_section(box, _("Hints and Mistakes"), counts->str);
  for (guint i = 0, rows = 0; i < review->moments->len && rows < MOST_EVENT_ROWS; i++) {
    const PmMoment *moment = pm_game_review_moment(review, i);
    if (!moment->entry.is_hint && moment->mistake < 0)
      continue;
    g_autofree char *title = pm_moment_describe(review, i);
    g_autofree char *clock = pm_moment_clock(review, i);
    add_row(section, title, clock, "review.show", g_variant_new_uint32(i));
    rows++;
  }
}

static void add_techniques(GtkBox *box, const PmPathSummary *path) {
  AdwPreferencesGroup *section = add_section(
      box, _("Techniques It Needed"),
      path->solved ? _("On the easiest path, hardest first. Choose one to read about it.")
                   : _("On the start of the easiest path. The rest takes long to find."));
  for (int rating = path->hardest; rating > 0; rating--)
    for (PmTechnique each = 0; each < PM_N_TECHNIQUES; each++)
      if (path->uses[each] && pm_technique_lowest_rating(each) == rating) {
        g_autofree char *uses =
            g_strdup_printf(ngettext("%d step", "%d steps", path->uses[each]), path->uses[each]);
        add_row(section, pm_technique_name(each), uses, "review.learn", id_of(each));
      }
}

void pm_review_add_sections(GtkBox *box, const PmGameReview *review, const PmGame *game,
                            PmLevel level) {
  add_next_step(box, review, level);
  if (review->judged)
    add_time(box, review);
  add_events(box, review, game);
  if (review->judged)
    add_techniques(box, &review->path);
}
