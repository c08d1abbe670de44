#include "ui/common/toasts.h"

#include <stdbool.h>

#include "ui/common/board-layout.h"

/* libadwaita 1.2 frees a toast that is dismissed while it slides in, and then uses it. So nothing
 * changes until the slide is over. */
enum {
  SLIDE_MS = 600,
  LETTERS_READ_A_SECOND = 15
};

/* Shared by the overlay and its toasts. */
typedef struct {
  AdwToastOverlay *overlay; /* Weak, as is `shown`. */
  AdwToast *shown;
  AdwToast *waiting;
  bool shown_must_go;
  guint sliding;
} Stage;

static void clear_stage(gpointer data) {
  Stage *stage = data;
  g_clear_weak_pointer(&stage->overlay);
  g_clear_weak_pointer(&stage->shown);
}

static void release_stage(gpointer stage) {
  g_rc_box_release_full(stage, clear_stage);
}

static void close_stage(gpointer data) {
  Stage *stage = data;
  g_clear_handle_id(&stage->sliding, g_source_remove);
  g_clear_object(&stage->waiting);
  release_stage(stage);
}

static void update(Stage *stage);

static void on_slid(gpointer stage) {
  ((Stage *)stage)->sliding = 0;
  update(stage);
}

static void update(Stage *stage) {
  if (stage->sliding || !stage->overlay)
    return;
  /* adw_toast_dismiss() would do nothing for a toast whose dismissal was made to wait. */
  if (stage->shown && (stage->waiting || stage->shown_must_go))
    g_signal_emit_by_name(stage->shown, "dismissed");
  stage->shown_must_go = false;
  if (!stage->waiting)
    return;
  g_set_weak_pointer(&stage->shown, stage->waiting);
  stage->sliding = g_timeout_add_once(SLIDE_MS, on_slid, stage);
  adw_toast_overlay_add_toast(stage->overlay, g_steal_pointer(&stage->waiting));
}

/* Runs before the overlay's own handler, so Escape and the toast's buttons can be made to wait. */
static void on_dismissed(AdwToast *toast, Stage *stage) {
  if (stage->shown != toast)
    return;
  if (stage->sliding) {
    g_signal_stop_emission_by_name(toast, "dismissed");
    pm_toast_dismiss(toast);
  } else {
    g_clear_weak_pointer(&stage->shown);
  }
}

/* The overlay takes a toast's height from its natural width, so in a narrow window a long text
 * would stay on one line and push the buttons out of sight. */
static void fit_text(AdwToastOverlay *overlay, AdwToast *toast) {
  const int room_for_buttons = adw_toast_get_button_label(toast) ? 190 : 100;
  static const int letter_width = 8;
  GtkWidget *title = adw_toast_get_custom_title(toast);
  static const int narrowest = 360; /* For a window that is not yet shown. */
  const int width = MAX(gtk_widget_get_width(GTK_WIDGET(overlay)), narrowest);
  if (GTK_IS_LABEL(title))
    gtk_label_set_max_width_chars(GTK_LABEL(title),
                                  MIN(gtk_label_get_max_width_chars(GTK_LABEL(title)),
                                      (width - room_for_buttons) / letter_width));
}

void pm_toast_show(AdwToastOverlay *overlay, AdwToast *toast) {
  fit_text(overlay, toast);
  Stage *stage = g_object_get_data(G_OBJECT(overlay), "stage");
  if (!stage) {
    stage = g_rc_box_new0(Stage);
    g_set_weak_pointer(&stage->overlay, overlay);
    g_object_set_data_full(G_OBJECT(overlay), "stage", stage, close_stage);
  }
  g_object_set_data_full(G_OBJECT(toast), "stage", g_rc_box_acquire(stage), release_stage);
  g_signal_connect(toast, "dismissed", G_CALLBACK(on_dismissed), stage);
  g_clear_object(&stage->waiting);
  stage->waiting = toast;
  update(stage);
}

static gboolean place_toasts(GtkOverlay *pages, GtkWidget *toasts, GdkRectangle *place) {
  /* No wider than a panel, since the page may turn to a board while the toast shows. */
  static const int widest = 380;
  GtkWidget *panel = pm_board_layout_find_panel(gtk_overlay_get_child(pages));
  graphene_rect_t area;
  if (!gtk_widget_compute_bounds(panel ? panel : GTK_WIDGET(pages), GTK_WIDGET(pages), &area))
    return FALSE;
  gtk_widget_measure(toasts, GTK_ORIENTATION_HORIZONTAL, -1, &place->width, NULL, NULL, NULL);
  place->width = MAX(place->width, MIN((int)area.size.width, widest));
  gtk_widget_measure(toasts, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                     NULL);
  place->x = (int)area.origin.x + ((int)area.size.width - place->width) / 2;
  place->y = gtk_widget_get_height(GTK_WIDGET(pages)) - place->height;
  return TRUE;
}

void pm_toasts_keep_off_board(AdwToastOverlay *overlay) {
  g_signal_connect(gtk_widget_get_parent(GTK_WIDGET(overlay)), "get-child-position",
                   G_CALLBACK(place_toasts), NULL);
}

void pm_toast_dismiss(AdwToast *toast) {
  Stage *stage = g_object_get_data(G_OBJECT(toast), "stage");
  adw_toast_set_button_label(toast, NULL);
  if (stage && stage->waiting == toast) {
    g_clear_object(&stage->waiting);
  } else if (stage && stage->shown == toast) {
    stage->shown_must_go = true;
    update(stage);
  }
}

AdwToast *pm_toast_new(const char *text) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, "xalign", 0.0, NULL);
  const guint seconds = 3 + g_utf8_strlen(text, -1) / LETTERS_READ_A_SECOND;
  return g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", seconds, NULL);
}
