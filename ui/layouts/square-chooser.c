#include "ui/layouts/square-chooser.h"

#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/layouts/arrangement-picture.h"

enum {
  SQUARE_PICTURE_SIZE = 20,
  CHOICE_PICTURE_SIZE = 26,
};

/* A button with a picture over a caption. */
typedef struct {
  GtkWidget *button;
  GtkWidget *picture;
  GtkWidget *caption;
  GtkWidget *sign; /* Beside the caption: a square is locked, or a choice fits the givens. */
} Tile;

struct _PmSquareChooser {
  AdwBin parent_instance;
  GtkLabel *heading;
  GtkWidget *lock;
  GtkBox *square_row;
  GtkBox *choice_row;
  Tile squares[PM_DIGITS];
  Tile choices[PM_ARRANGEMENTS + 1];
};

G_DEFINE_FINAL_TYPE(PmSquareChooser, pm_square_chooser, ADW_TYPE_BIN)

static Tile add_tile(GtkBox *row, int arrangement, int size, const char *caption,
                     const char *icon) {
  const Tile tile = {gtk_toggle_button_new(), pm_arrangement_picture_new(arrangement, size),
                     gtk_label_new(caption), gtk_image_new_from_icon_name(icon)};
  GtkWidget *footer = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 1, NULL);
  gtk_image_set_pixel_size(GTK_IMAGE(tile.sign), 10);
  gtk_widget_add_css_class(tile.caption, "caption");
  gtk_box_append(GTK_BOX(footer), tile.caption);
  gtk_box_append(GTK_BOX(footer), tile.sign);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  gtk_box_append(GTK_BOX(content), tile.picture);
  gtk_box_append(GTK_BOX(content), footer);
  gtk_button_set_child(GTK_BUTTON(tile.button), content);
  gtk_widget_set_focus_on_click(tile.button, FALSE);
  gtk_box_append(row, tile.button);
  return tile;
}

static void show_button(GtkWidget *button, bool active, const char *label, const char *action,
                        GVariant *target) {
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), active);
  gtk_widget_set_tooltip_text(button, label);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static char *name_square(int square) {
  return square < PM_DIGITS ? g_strdup_printf(_("Box %d"), square + 1)
                            : g_strdup_printf(_("Digit %d"), square - PM_DIGITS + 1);
}

static void show_square(const Tile *tile, const PmEditState *state, int square, bool picked) {
  const bool locked = state->locked >> square & 1;
  g_autofree char *name = name_square(square);
  g_autofree char *arrangement = pm_arrangement_label(state->layout.arrangements[square]);
  g_autofree char *label = g_strjoin("; ", name, arrangement, locked ? _("Locked") : NULL, NULL);
  pm_arrangement_picture_set(tile->picture, state->layout.arrangements[square]);
  gtk_widget_set_visible(tile->sign, locked);
  show_button(tile->button, picked, label, "layout.pick", g_variant_new_int32(square));
}

static void show_choices(PmSquareChooser *self, const PmEditState *state, int square,
                         PmArrangementSet fitting) {
  g_autofree char *name = name_square(square);
  gtk_label_set_text(self->heading, name);
  g_autofree char *lock_label = square < PM_DIGITS
                                    ? g_strdup_printf(_("Lock Box %d"), square + 1)
                                    : g_strdup_printf(_("Lock Digit %d"), square - PM_DIGITS + 1);
  const bool locked = state->locked >> square & 1;
  gtk_button_set_icon_name(GTK_BUTTON(self->lock),
                           locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
  show_button(self->lock, locked, lock_label, "layout.lock", g_variant_new_int32(square));
  for (int arrangement = 0; arrangement <= PM_ARRANGEMENTS; arrangement++) {
    const Tile *tile = &self->choices[arrangement];
    const bool fits = fitting >> arrangement & 1;
    g_autofree char *choice = pm_arrangement_label(arrangement);
    g_autofree char *label =
        g_strjoin("; ", choice, name, fits ? _("Fits the givens") : NULL, NULL);
    gtk_widget_set_visible(tile->sign, fits);
    show_button(tile->button, state->layout.arrangements[square] == arrangement, label,
                "layout.arrange", g_variant_new("(ii)", square, arrangement));
  }
}

void pm_square_chooser_show(PmSquareChooser *self, const PmEditState *state, int first, int picked,
                            PmArrangementSet fitting) {
  for (int i = 0; i < PM_DIGITS; i++)
    show_square(&self->squares[i], state, first + i, first + i == picked);
  gtk_widget_set_visible(self->lock, picked >= 0);
  gtk_widget_set_visible(GTK_WIDGET(self->choice_row), picked >= 0);
  if (picked >= 0)
    show_choices(self, state, picked, fitting);
  else
    gtk_label_set_text(self->heading, _("Pick a digit to choose its boxes"));
}

static void pm_square_chooser_class_init(PmSquareChooserClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              PM_RESOURCES "layouts/square-chooser.ui");
  gtk_widget_class_bind_template_child(widget_class, PmSquareChooser, heading);
  gtk_widget_class_bind_template_child(widget_class, PmSquareChooser, lock);
  gtk_widget_class_bind_template_child(widget_class, PmSquareChooser, square_row);
  gtk_widget_class_bind_template_child(widget_class, PmSquareChooser, choice_row);
}

static void pm_square_chooser_init(PmSquareChooser *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < PM_DIGITS; i++) {
    const char number[] = {(char)('1' + i), '\0'};
    self->squares[i] = add_tile(self->square_row, PM_ANY_ARRANGEMENT, SQUARE_PICTURE_SIZE, number,
                                "changes-prevent-symbolic");
    gtk_widget_add_css_class(self->squares[i].button, "flat");
  }
  for (int arrangement = 0; arrangement <= PM_ARRANGEMENTS; arrangement++)
    self->choices[arrangement] =
        add_tile(self->choice_row, arrangement, CHOICE_PICTURE_SIZE,
                 arrangement ? pm_arrangement_id(arrangement) : C_("arrangement", "Any"),
                 "object-select-symbolic");
}
