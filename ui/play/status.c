#include "ui/play/status.h"

#include <glib/gi18n.h>

#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/play/checks.h"
#include "ui/session/session.h"

struct _PmStatus {
  GtkBox parent_instance;
  GtkLabel *level;
  GtkLabel *title;
  GtkLabel *details;
  GtkImage *verdict_icon;
  GtkWidget *spinner;
  GtkLabel *verdict;
  GtkWidget *differences_button;
  GtkWidget *persist_button;
  GtkWidget *rules_button;
  GtkLabel *rules;
  GtkLabel *faults;
  GtkWidget *clock_button;
  GtkInscription *clock;
  GtkImage *clock_icon;

  PmSession *session;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE(PmStatus, pm_status, GTK_TYPE_BOX)

static void show_title(PmStatus *self, const PmRecord *record) {
  g_autoptr(GString) line = g_string_new(NULL);
  pm_label_add_part(line, record->title);
  pm_label_add_part(line, record->author);
  gtk_label_set_text(self->title, line->str);
  gtk_widget_set_visible(GTK_WIDGET(self->title), line->len > 0);
}

static void show_details(PmStatus *self, const PmGame *game, int effort) {
  const PmOrigin *origin = &game->record->origin;
  const PmGrid open =
      pm_position_open_candidates(&pm_game_state(game)->position, pm_game_puzzle(game));
  const int count = pm_grid_count(&open);
  g_autoptr(GString) line = g_string_new(NULL);
  g_string_printf(line, ngettext("%d candidate", "%d candidates", count), count);
  g_autofree char *effort_text = g_strdup_printf(_("Effort %d"), effort);
  pm_label_add_part(line, effort ? effort_text : NULL);
  g_autofree char *seed = origin->method ? pm_label_origin(origin) : NULL;
  pm_label_add_part(line, seed);
  gtk_label_set_text(self->details, line->str);
}

static void show_verdict(PmStatus *self, PmAssessment *assessment) {
  static const char *const icons[] = {
      [PM_VERDICT_UNKNOWN] = "dialog-question-symbolic",
      [PM_VERDICT_NONE] = "dialog-error-symbolic",
      [PM_VERDICT_UNIQUE] = "emblem-ok-symbolic",
      [PM_VERDICT_MULTIPLE] = "dialog-warning-symbolic",
  };
  const PmVerdict verdict = pm_assessment_get_outcome(assessment)->verdict;
  const PmRating *rating = pm_assessment_get_rating(assessment);
  const bool busy = pm_assessment_is_busy(assessment);
  const bool checking = busy && verdict == PM_VERDICT_UNKNOWN;
  gtk_label_set_text(self->verdict, pm_assessment_describe(assessment));
  gtk_image_set_from_icon_name(self->verdict_icon, icons[verdict]);
  gtk_widget_set_visible(GTK_WIDGET(self->verdict_icon), !checking);
  gtk_widget_set_visible(self->spinner, checking);
  gtk_widget_set_visible(self->differences_button, verdict == PM_VERDICT_MULTIPLE);
  gtk_widget_set_visible(
      self->persist_button,
      !busy && (verdict == PM_VERDICT_UNKNOWN || (rating && rating->kind == PM_RATING_CUT_SHORT)));

  g_autofree char *level = rating ? pm_label_rating(rating) : NULL;
  g_autofree char *numbers = rating ? pm_rating_to_string(rating) : NULL;
  g_autofree char *tip = g_strdup_printf(
      _("%s on the Sudoku Explainer scale: the hardest step, the hardest up to the first "
        "placement, and the first"),
      rating ? numbers : "");
  const char *unrated = busy ? _("Rating…") : _("Not Rated");
  gtk_label_set_text(self->level, level ? level : unrated);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->level), rating ? tip : NULL);
}

static void update(PmStatus *self) {
  const PmGame *game = pm_session_get_game(self->session);
  if (!game)
    return;
  PmAssessment *assessment = pm_session_get_assessment(self->session);
  show_title(self, game->record);
  show_details(self, game, pm_assessment_get_effort(assessment));
  show_verdict(self, assessment);

  const PmVariants variants = pm_game_puzzle(game)->variants;
  g_autofree char *rules = pm_variants_describe(variants);
  gtk_label_set_text(self->rules, rules);
  gtk_widget_set_visible(self->rules_button,
                         !pm_variants_are_standard(variants) || !game->record->rules_stated);

  g_autofree char *faults =
      g_settings_get_boolean(self->settings, "show-conflicts") ? pm_describe_faults(game) : NULL;
  gtk_label_set_text(self->faults, faults ? faults : "");
  gtk_widget_set_visible(GTK_WIDGET(self->faults), faults != NULL);
}

static void update_clock(PmStatus *self) {
  const PmGame *game = pm_session_get_game(self->session);
  const bool paused = pm_session_is_paused(self->session);
  g_autofree char *time = pm_label_duration(game ? game->elapsed_ms : 0);
  g_autofree char *name = g_strdup_printf(paused ? _("Resume at %s") : _("Pause at %s"), time);
  const char *icon = paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";
  /* A label, or an icon set anew, would have the whole window laid out again every second. */
  gtk_inscription_set_min_chars(self->clock, g_utf8_strlen(time, -1));
  gtk_inscription_set_text(self->clock, time);
  if (g_strcmp0(gtk_image_get_icon_name(self->clock_icon), icon) != 0)
    gtk_image_set_from_icon_name(self->clock_icon, icon);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->clock_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 name, -1);
}

static void dispose(GObject *object) {
  g_clear_object(&PM_STATUS(object)->settings);
  G_OBJECT_CLASS(pm_status_parent_class)->dispose(object);
}

static void bind_session(PmStatus *self) {
  pm_connect(self->session, "changed", update, self);
  pm_connect(self->session, "ticked", update_clock, self);
  pm_connect(pm_session_get_assessment(self->session), "changed", update, self);
  update(self);
  update_clock(self);
}

static void pm_status_class_init(PmStatusClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_class_take_models(klass, bind_session, PM_MODEL(PmStatus, session, PM_TYPE_SESSION));
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "play/status.ui");
  gtk_widget_class_bind_template_child(widget_class, PmStatus, level);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, title);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, details);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, verdict_icon);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, spinner);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, verdict);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, differences_button);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, persist_button);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, rules_button);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, rules);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, faults);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, clock_button);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, clock);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, clock_icon);
}

static void pm_status_init(PmStatus *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->settings = pm_settings_new("play");
  g_settings_bind(self->settings, "show-timer", self->clock_button, "visible", G_SETTINGS_BIND_GET);
  pm_connect(self->settings, "changed::show-conflicts", update, self);
}
