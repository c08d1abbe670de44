#include "ui/play/pad.h"

#include <glib/gi18n.h>

#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/play/swatch.h"
#include "ui/session/session.h"

typedef struct {
  GtkWidget *button;
  GtkWidget *digit;
  GtkWidget *swatch; /* In the digit's place while cells are being coloured. */
  GtkWidget *count;
} Key;

struct _PmPad {
  GtkBox parent_instance;
  GtkGrid *keys_grid;
  GtkGrid *tools_grid;
  GtkWidget *eraser;
  GtkBox *colour_options;
  GtkWidget *highlight_options;
  GtkWidget *link_options;

  Key keys[PM_DIGITS];
  PmSession *session;
  GSettings *settings;
  PmTool tool;
};

G_DEFINE_FINAL_TYPE(PmPad, pm_pad, GTK_TYPE_BOX)

static const struct {
  const char *name;
  const char *tip;
} tool_texts[PM_N_TOOLS] = {
    {N_("Place"), N_("Place Digits (P)")},
    {N_("Strike"), N_("Strike or Restore Candidates (S)")},
    {N_("Highlight"), N_("Highlight Digits (F)")},
    {N_("Shade"), N_("Colour Cells (D)")},
    {N_("Colour"), N_("Colour Candidates (C)")},
    {N_("Circle"), N_("Circle Candidates (O)")},
    {N_("Cross"), N_("Cross Candidates (X)")},
    {N_("Link"), N_("Draw Links (L)")},
};

static void set_name(GtkWidget *widget, const char *name) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static int count_left(const PmGame *game, int digit) {
  int left = PM_DIGITS;
  if (!game)
    return left;
  const PmValues values = pm_position_values(&pm_game_state(game)->position, pm_game_puzzle(game));
  for (int cell = 0; cell < PM_CELLS; cell++)
    left -= values.cells[cell] == digit;
  return MAX(left, 0);
}

static void update_key(PmPad *self, int digit, bool counting) {
  const Key *key = &self->keys[digit - 1];
  const bool colouring = self->tool == PM_TOOL_COLOUR_CELLS;
  const int left = count_left(pm_session_get_game(self->session), digit);
  g_autofree char *count = left ? g_strdup_printf("%d", left) : g_strdup("✓");
  gtk_label_set_text(GTK_LABEL(key->count), count);
  gtk_widget_set_visible(key->count, counting && !colouring);
  gtk_widget_set_visible(key->digit, !colouring);
  gtk_widget_set_visible(key->swatch, colouring);

  /* Translators: a key of the pad, for screen readers: its digit, and how many are left to place */
  g_autofree char *counted =
      g_strdup_printf(ngettext("%1$d, %2$d left", "%1$d, %2$d left", left), digit, left);
  const char *name = counting ? counted : gtk_label_get_text(GTK_LABEL(key->digit));
  const char *colour = digit <= PM_COLOURS ? pm_label_colour(digit) : _("No colour");
  set_name(key->button, colouring ? colour : name);
}

static void update_keys(PmPad *self) {
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    update_key(self, digit, g_settings_get_boolean(self->settings, "show-counts"));
}

void pm_pad_show_tool(PmPad *self, PmTool tool) {
  self->tool = tool;
  gtk_widget_set_visible(GTK_WIDGET(self->colour_options), tool == PM_TOOL_COLOUR_CANDIDATES);
  gtk_widget_set_visible(self->highlight_options, tool == PM_TOOL_HIGHLIGHT);
  gtk_widget_set_visible(self->link_options, tool == PM_TOOL_LINK);
  update_keys(self);
}

static void move_key(PmPad *self, GtkWidget *button, int column, int row, int rows) {
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self->keys_grid));
  g_object_set(gtk_layout_manager_get_layout_child(layout, button), "column", column, "row", row,
               "row-span", rows, NULL);
}

void pm_pad_set_compact(PmPad *self, bool compact) {
  const int columns = compact ? 5 : 3;
  for (int i = 0; i < PM_DIGITS; i++)
    move_key(self, self->keys[i].button, i % columns, i / columns, 1);
  move_key(self, self->eraser, compact ? 4 : 3, compact ? 1 : 0, compact ? 1 : 3);
}

/* Clicks leave the focus on the board, where the keys are wanted. */
static GtkWidget *new_button(GType type, const char *action, GVariant *target, GtkWidget *child) {
  return g_object_new(type, "action-name", action, "action-target", target, "child", child,
                      "focus-on-click", FALSE, NULL);
}

static void add_key(PmPad *self, int digit) {
  Key *key = &self->keys[digit - 1];
  key->digit = gtk_label_new((char[]){(char)('0' + digit), '\0'});
  key->swatch = digit <= PM_COLOURS ? pm_swatch_new(digit, 26)
                                    : gtk_image_new_from_icon_name("action-unavailable-symbolic");
  key->count = g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class(key->digit, "digit");
  gtk_widget_add_css_class(key->count, "count");

  GtkWidget *face = gtk_overlay_new();
  gtk_overlay_add_overlay(GTK_OVERLAY(face), key->digit);
  gtk_overlay_set_measure_overlay(GTK_OVERLAY(face), key->digit, TRUE);
  gtk_overlay_add_overlay(GTK_OVERLAY(face), key->swatch);
  gtk_overlay_add_overlay(GTK_OVERLAY(face), key->count);
  key->button = new_button(GTK_TYPE_BUTTON, "tools.digit", g_variant_new_int32(digit), face);
  gtk_grid_attach(self->keys_grid, key->button, 0, 0, 1, 1);
}

static void add_tool(PmPad *self, PmTool tool) {
  g_autofree char *icon = g_strdup_printf("tool-%s-symbolic", pm_tool_id(tool));
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(tool_texts[tool].name), "ellipsize",
                                  PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class(label, "caption");
  GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
  gtk_box_append(GTK_BOX(face), gtk_image_new_from_icon_name(icon));
  gtk_box_append(GTK_BOX(face), label);

  GtkWidget *button = new_button(GTK_TYPE_TOGGLE_BUTTON, "tools.tool",
                                 g_variant_new_string(pm_tool_id(tool)), face);
  gtk_widget_add_css_class(button, "flat");
  gtk_widget_set_tooltip_text(button, _(tool_texts[tool].tip));
  set_name(button, _(tool_texts[tool].name));
  gtk_grid_attach(self->tools_grid, button, (int)tool % 4, (int)tool / 4, 1, 1);
}

static void add_colour(PmPad *self, int colour) {
  GtkWidget *button = new_button(GTK_TYPE_TOGGLE_BUTTON, "tools.colour",
                                 g_variant_new_int32(colour), pm_swatch_new(colour, 20));
  gtk_widget_add_css_class(button, "flat");
  gtk_widget_set_tooltip_text(button, pm_label_colour(colour));
  set_name(button, pm_label_colour(colour));
  gtk_box_append(self->colour_options, button);
}

static void dispose(GObject *object) {
  g_clear_object(&PM_PAD(object)->settings);
  G_OBJECT_CLASS(pm_pad_parent_class)->dispose(object);
}

static void bind_session(PmPad *self) {
  pm_connect(self->session, "changed", update_keys, self);
  pm_pad_set_compact(self, false);
  pm_pad_show_tool(self, PM_TOOL_PLACE);
}

static void pm_pad_class_init(PmPadClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_class_take_models(klass, bind_session, PM_MODEL(PmPad, session, PM_TYPE_SESSION));
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "play/pad.ui");
  gtk_widget_class_bind_template_child(widget_class, PmPad, keys_grid);
  gtk_widget_class_bind_template_child(widget_class, PmPad, tools_grid);
  gtk_widget_class_bind_template_child(widget_class, PmPad, eraser);
  gtk_widget_class_bind_template_child(widget_class, PmPad, colour_options);
  gtk_widget_class_bind_template_child(widget_class, PmPad, highlight_options);
  gtk_widget_class_bind_template_child(widget_class, PmPad, link_options);
}

static void pm_pad_init(PmPad *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The keys stand as the candidates do in a cell, in every language. */
  gtk_widget_set_direction(GTK_WIDGET(self->keys_grid), GTK_TEXT_DIR_LTR);
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    add_key(self, digit);
  for (PmTool tool = 0; tool < PM_N_TOOLS; tool++)
    add_tool(self, tool);
  for (int colour = 1; colour <= PM_COLOURS; colour++)
    add_colour(self, colour);

  self->settings = pm_settings_new("play");
  pm_connect(self->settings, "changed::show-counts", update_keys, self);
}
