#include "ui/play/status.h"

#include <glib/gi18n.h>

#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/session/session.h"

enum {
  RATING,
  DEPTH,
  EFFORT,
  CANDIDATES,
  ORIGIN,
  N_DETAILS
};

typedef struct {
  GtkLabel *figure;
  GtkWidget *meaning;
} Detail;

struct _PmStatus {
  GtkBox parent_instance;
  GtkLabel *level;
  GtkBox *details;
  GtkWidget *clock_button;
  GtkInscription *clock;
  GtkImage *clock_icon;

  Detail rows[N_DETAILS];

  PmSession *session;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE(PmStatus, pm_status, GTK_TYPE_BOX)

/* Takes the text. NULL hides the row. */
static void show_detail(PmStatus *self, int row, char *figure) {
  gtk_label_set_text(self->rows[row].figure, figure ? figure : "");
  gtk_widget_set_visible(GTK_WIDGET(self->rows[row].figure), figure != NULL);
  gtk_widget_set_visible(self->rows[row].meaning, figure != NULL);
  g_free(figure);
}

static void update(PmStatus *self) {
  const PmGame *game = pm_session_get_game(self->session);
  if (!game)
    return;
  PmAssessment *assessment = pm_session_get_assessment(self->session);
  const PmRating *rating = pm_assessment_get_rating(assessment);
  g_autofree char *level = rating ? pm_label_rating(rating) : NULL;
  const char *unrated = pm_assessment_is_busy(assessment) ? _("Rating…") : _("Not Rated");
  gtk_label_set_text(self->level, level ? level : unrated);

  g_autofree char *numbers = rating ? pm_rating_to_string(rating) : NULL;
  const PmDepth *depth = pm_assessment_get_depth(assessment);
  const int effort = pm_assessment_get_effort(assessment);
  const PmOrigin *origin = &game->record->origin;
  const PmGrid open =
      pm_position_open_candidates(&pm_game_state(game)->position, pm_game_puzzle(game));
  const int count = pm_grid_count(&open);
  show_detail(self, RATING, rating ? g_strdup_printf(_("Rating %s"), numbers) : NULL);
  show_detail(self, DEPTH, depth ? pm_label_depth(*depth) : NULL);
  show_detail(self, EFFORT, effort ? g_strdup_printf(_("Effort %d"), effort) : NULL);
  show_detail(self, CANDIDATES,
              g_strdup_printf(ngettext("%d candidate", "%d candidates", count), count));
  show_detail(self, ORIGIN, origin->method ? pm_label_origin(origin) : NULL);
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
  gtk_widget_class_bind_template_child(widget_class, PmStatus, details);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, clock_button);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, clock);
  gtk_widget_class_bind_template_child(widget_class, PmStatus, clock_icon);
}

static GtkWidget *add_label(PmStatus *self, const char *text, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 34, NULL);
  gtk_widget_add_css_class(label, style);
  gtk_box_append(self->details, label);
  return label;
}

static void add_detail(PmStatus *self, int row, const char *meaning) {
  self->rows[row].figure = GTK_LABEL(add_label(self, "", "heading"));
  self->rows[row].meaning = add_label(self, meaning, "meaning");
  gtk_label_set_selectable(self->rows[row].figure, row == ORIGIN);
}

static void pm_status_init(PmStatus *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  add_detail(self, RATING,
             _("On the scale of Sudoku Explainer: the hardest step, the hardest before the first "
               "digit can be placed, and the first step"));
  add_detail(self, DEPTH, pm_label_depth_meaning());
  add_detail(self, EFFORT, _("The work of all the steps together"));
  add_detail(self, CANDIDATES, _("Still open on the board"));
  add_detail(self, ORIGIN, _("With these, the generator makes the same puzzle again"));
  self->settings = pm_settings_new("play");
  g_settings_bind(self->settings, "show-timer", self->clock_button, "visible", G_SETTINGS_BIND_GET);
}
