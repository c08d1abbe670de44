#include "ui/play/pad.h"

#include <glib/gi18n.h>

#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/play/candidate-display.h"
#include "ui/play/swatch.h"
#include "ui/session/session.h"

typedef struct {
  GtkWidget *button;
  GtkWidget *digit;
  GtkWidget *swatch; /* Behind a lit digit, or in its place while cells are being coloured. */
  GtkWidget *no_colour;
  GtkWidget *count;
} Key;

struct _PmPad {
  GtkBox parent_instance;
  GtkGrid *keys_grid;
  GtkWidget *tools_and_options;
  GtkWidget *tool_rows;
  GtkBox *playing_tools;
  GtkBox *marking_tools;
  GtkWidget *eraser;
  GtkWidget *candidate_options;
  GtkBox *colour_options;
  GtkWidget *highlight_options;
  GtkWidget *link_options;

  Key keys[PM_DIGITS];
  GtkWidget *pencil;
  GtkWidget *captions[PM_N_TOOLS];
  PmSession *session;
  GSettings *settings;
  PmTool tool;
  PmHighlights highlights;
};

G_DEFINE_FINAL_TYPE(PmPad, pm_pad, GTK_TYPE_BOX)

static const struct {
  const char *name;
  const char *tip;
} tool_texts[PM_N_TOOLS] = {
    {N_("Place"), N_("Place Digits (P)")},
    {N_("Strike"), N_("Strike or Restore Candidates (S)")},
    {N_("Pencil"), N_("Write Your Own Pencilmarks (M)")},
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
  gtk_widget_set_visible(key->no_colour, colouring && digit > PM_COLOURS);
  const PmInk lit = pm_highlights_ink(&self->highlights, digit);
  const PmInk shade = digit <= PM_COLOURS ? PM_INK_COLOURS + digit - 1 : PM_INK_NONE;
  pm_swatch_set_ink(key->swatch, colouring ? shade : lit);
  (lit ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(key->digit, "lit");

  /* Translators: a key of the pad, for screen readers: its digit, and how many are left to place */
  g_autofree char *counted =
      g_strdup_printf(ngettext("%1$d, %2$d left", "%1$d, %2$d left", left), digit, left);
  const char *name = counting ? counted : gtk_label_get_text(GTK_LABEL(key->digit));
  const char *colour = digit <= PM_COLOURS ? pm_label_colour(digit) : _("No colour");
  g_autofree char *full_name = g_strjoin("; ", name, lit ? _("Highlighted") : NULL, NULL);
  set_name(key->button, colouring ? colour : full_name);
}

static void update(PmPad *self) {
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    update_key(self, digit, g_settings_get_boolean(self->settings, "show-counts"));

  const PmGame *game = pm_session_get_game(self->session);
  const bool may_be_blank = game && pm_candidates_setting(pm_game_puzzle(game));
  const PmTool tool = self->tool;
  gtk_widget_set_visible(self->pencil, may_be_blank || tool == PM_TOOL_PENCIL);
  gtk_widget_set_visible(self->candidate_options, may_be_blank && tool <= PM_TOOL_PENCIL);
  gtk_widget_set_visible(GTK_WIDGET(self->colour_options), tool == PM_TOOL_COLOUR_CANDIDATES);
  /* So that a mouse can go on to the next digit without putting Place or Strike down. */
  const bool scanning = pm_highlights_digits(&self->highlights) && tool <= PM_TOOL_PENCIL;
  gtk_widget_set_visible(self->highlight_options, tool == PM_TOOL_HIGHLIGHT || scanning);
  gtk_widget_set_visible(self->link_options, tool == PM_TOOL_LINK);
}

void pm_pad_show(PmPad *self, PmTool tool, const PmHighlights *highlights) {
  self->tool = tool;
  self->highlights = *highlights;
  update(self);
}

static void move_key(PmPad *self, GtkWidget *button, int column, int row, int rows) {
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self->keys_grid));
  g_object_set(gtk_layout_manager_get_layout_child(layout, button), "column", column, "row", row,
               "row-span", rows, NULL);
}

void pm_pad_set_compact(PmPad *self, bool compact) {
  const int columns = compact ? PM_DIGITS : 3;
  for (int i = 0; i < PM_DIGITS; i++)
    move_key(self, self->keys[i].button, i % columns, i / columns, 1);
  move_key(self, self->eraser, columns, 0, compact ? 1 : 3);
  gtk_grid_set_column_spacing(self->keys_grid, compact ? 2 : 6);
  g_object_set(self->tool_rows, "orientation",
               compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  for (PmTool tool = 0; tool < PM_N_TOOLS; tool++)
    gtk_widget_set_visible(self->captions[tool], !compact || tool <= PM_TOOL_HIGHLIGHT);
  gtk_box_set_homogeneous(self->playing_tools, !compact);
}

void pm_pad_show_tools(PmPad *self, bool shown) {
  gtk_widget_set_visible(self->tools_and_options, shown);
}

/* Clicks leave the focus on the board, where the keys are wanted. */
static GtkWidget *new_button(GType type, const char *action, GVariant *target, GtkWidget *child) {
  return g_object_new(type, "action-name", action, "action-target", target, "child", child,
                      "focus-on-click", FALSE, NULL);
}

static void add_key(PmPad *self, int digit) {
  Key *key = &self->keys[digit - 1];
  key->digit = gtk_label_new((char[]){(char)('0' + digit), '\0'});
  key->swatch = pm_swatch_new(PM_INK_NONE, 34);
  key->no_colour = gtk_image_new_from_icon_name("action-unavailable-symbolic");
  key->count = g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class(key->digit, "digit");
  gtk_widget_add_css_class(key->count, "count");

  GtkWidget *face = gtk_overlay_new();
  gtk_overlay_add_overlay(GTK_OVERLAY(face), key->swatch);
  gtk_overlay_add_overlay(GTK_OVERLAY(face), key->digit);
  gtk_overlay_set_measure_overlay(GTK_OVERLAY(face), key->digit, TRUE);
  gtk_overlay_add_overlay(GTK_OVERLAY(face), key->no_colour);
  gtk_overlay_add_overlay(GTK_OVERLAY(face), key->count);
  key->button = new_button(GTK_TYPE_BUTTON, "tools.digit", g_variant_new_int32(digit), face);
  gtk_grid_attach(self->keys_grid, key->button, 0, 0, 1, 1);
}

static void add_tool(PmPad *self, PmTool tool) {
  g_autofree char *icon = g_strdup_printf("tool-%s-symbolic", pm_tool_id(tool));
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(tool_texts[tool].name), "ellipsize",
                                  PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class(label, "caption");
  self->captions[tool] = label;
  GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
  gtk_box_append(GTK_BOX(face), gtk_image_new_from_icon_name(icon));
  gtk_box_append(GTK_BOX(face), label);

  GtkWidget *button = new_button(GTK_TYPE_TOGGLE_BUTTON, "tools.tool",
                                 g_variant_new_string(pm_tool_id(tool)), face);
  gtk_widget_add_css_class(button, "flat");
  gtk_widget_set_tooltip_text(button, _(tool_texts[tool].tip));
  set_name(button, _(tool_texts[tool].name));
  gtk_widget_set_hexpand(button, TRUE);
  gtk_box_append(tool <= PM_TOOL_HIGHLIGHT ? self->playing_tools : self->marking_tools, button);
  if (tool == PM_TOOL_PENCIL)
    self->pencil = button;
}

static void add_colour(PmPad *self, int colour) {
  GtkWidget *button =
      new_button(GTK_TYPE_TOGGLE_BUTTON, "tools.colour", g_variant_new_int32(colour),
                 pm_swatch_new(PM_INK_COLOURS + colour - 1, 20));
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
  pm_connect(self->session, "changed", update, self);
  pm_pad_set_compact(self, false);
  update(self);
}

static void pm_pad_class_init(PmPadClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_class_take_models(klass, bind_session, PM_MODEL(PmPad, session, PM_TYPE_SESSION));
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "play/pad.ui");
  gtk_widget_class_bind_template_child(widget_class, PmPad, keys_grid);
  gtk_widget_class_bind_template_child(widget_class, PmPad, tools_and_options);
  gtk_widget_class_bind_template_child(widget_class, PmPad, tool_rows);
  gtk_widget_class_bind_template_child(widget_class, PmPad, playing_tools);
  gtk_widget_class_bind_template_child(widget_class, PmPad, marking_tools);
  gtk_widget_class_bind_template_child(widget_class, PmPad, candidate_options);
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
  pm_connect(self->settings, "changed::show-counts", update, self);
}
