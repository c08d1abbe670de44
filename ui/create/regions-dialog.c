#include "ui/create/regions-dialog.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/core/region-map.h"
#include "engine/generate/jigsaw.h"
#include "ui/board/board-view.h"
#include "ui/common/dialog.h"
#include "ui/common/labels.h"
#include "ui/common/objects.h"
#include "ui/common/rules-check.h"
#include "ui/create/digit-pad.h"
#include "ui/render/scene-rules.h"

struct _PmRegionsDialog {
  AdwWindow parent_instance;
  PmBoardView *board;
  GtkLabel *status;
  GtkBox *pad;
  GtkWidget *random_button;
  GtkWidget *erase_button;

  PmVariants others; /* The rules without the one that is being drawn. */
  PmMapDraft draft;
  GArray *earlier;   /* Of PmMapDraft, for undo. */
  int brush;         /* The region that a drag spreads, or 0. */
  bool drag_changed; /* A whole drag is undone at once. */
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmRegionsDialog, pm_regions_dialog, ADW_TYPE_WINDOW)

static bool draws_extra(const PmRegionsDialog *self) {
  return self->draft.kind == PM_DRAFT_OF_EXTRA_REGIONS;
}

static PmMapDraft blank_draft(PmDraftKind kind) {
  PmMapDraft draft = {kind};
  for (int cell = 0; kind == PM_DRAFT_OF_JIGSAW && cell < PM_CELLS; cell++)
    draft.map[cell] = 1 + pm_cell_box(cell);
  return draft;
}

static bool is_blank(const PmMapDraft *draft) {
  return memcmp(draft->map, blank_draft(draft->kind).map, PM_CELLS) == 0;
}

static PmVariants drawn_rules(const PmRegionsDialog *self) {
  PmVariants rules = self->others;
  if (!is_blank(&self->draft))
    memcpy(draws_extra(self) ? rules.extra_regions : rules.regions, self->draft.map, PM_CELLS);
  return rules;
}

static void show_status(PmRegionsDialog *self, const char *text, bool is_fault, bool may_apply) {
  gtk_label_set_text(self->status, text);
  (is_fault ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self->status),
                                                                      "error");
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "regions.apply", may_apply);
}

/* A region in pieces is more often a slip than a design, but it is a sound rule. */
static char *describe_sound_map(const PmRegionsDialog *self) {
  if (is_blank(&self->draft))
    return g_strdup(_("Drag from a cell to spread its region, or select cells and type the "
                      "number of a region."));
  for (int region = 1; !draws_extra(self) && region <= PM_DIGITS; region++)
    if (pm_cells_count(pm_cells_piece_starts(pm_map_cells(self->draft.map, region))) > 1)
      return g_strdup_printf(
          _("Region %d is in several pieces. If it stays so, each piece will bear its number."),
          region);
  return g_strdup(_("Every region has nine cells."));
}

static void on_checked(gpointer self, gpointer rules, gpointer result, const GError *error) {
  g_autofree char *text = error ? g_strdup(error->message) : describe_sound_map(self);
  show_status(self, text, error != NULL, error == NULL);
}

static void check_map(PmRegionsDialog *self) {
  static const PmJobType checking = {pm_rules_check_work, on_checked, g_free};
  g_autoptr(GString) faults = g_string_new(NULL);
  for (int region = 1; region <= PM_DIGITS; region++)
    pm_label_take_part(faults, pm_map_size_fault(self->draft.map, region, draws_extra(self)));
  pm_job_cancel(&self->job);
  show_status(self, faults->len ? faults->str : _("Checking…"), faults->len > 0, false);
  const PmVariants rules = drawn_rules(self);
  if (!faults->len)
    pm_job_start(&self->job, &checking, self, g_memdup2(&rules, sizeof rules));
}

static void show_draft(PmRegionsDialog *self) {
  PmVariants shown = self->others;
  shown.chess_moves = 0; /* Their marks would only distract. */
  g_autofree PmScene *scene = g_new(PmScene, 1);
  pm_scene_init(scene, pm_rules_get(shown), &(PmGrid){0});
  pm_scene_show_draft(scene, &self->draft);
  pm_board_view_set_scene(self->board, scene);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "regions.undo", self->earlier->len > 0);
  check_map(self);
}

static bool change(PmRegionsDialog *self, const PmMapDraft *draft, bool joins_last_change) {
  if (memcmp(draft->map, self->draft.map, PM_CELLS) == 0)
    return false;
  if (!joins_last_change)
    g_array_append_val(self->earlier, self->draft);
  self->draft = *draft;
  show_draft(self);
  return true;
}

static bool assign(PmRegionsDialog *self, PmCellSet cells, int region, bool joins_last_change) {
  PmMapDraft draft = self->draft;
  PM_FOR_EACH_CELL (cell, cells)
    draft.map[cell] = region;
  return change(self, &draft, joins_last_change);
}

static void on_digit_typed(PmRegionsDialog *self, int region) {
  if (region || draws_extra(self))
    assign(self, pm_board_view_get_selection(self->board), region, false);
}

static void on_erase_typed(PmRegionsDialog *self) {
  on_digit_typed(self, 0);
}

/* From a cell in no region, a drag begins a new one. */
static void on_drag_begun(PmRegionsDialog *self, double x, double y) {
  const int cell = pm_board_view_spot_at(self->board, x, y).cell;
  self->drag_changed = false;
  self->brush = cell < 0 ? 0 : self->draft.map[cell];
  for (int region = 1; cell >= 0 && !self->brush && region <= PM_DIGITS; region++)
    if (!memchr(self->draft.map, region, PM_CELLS))
      self->brush = region;
}

static void on_dragged(PmRegionsDialog *self, double across, double down, GtkGestureDrag *drag) {
  double x = 0, y = 0;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  const int first = pm_board_view_spot_at(self->board, x, y).cell;
  const int cell = pm_board_view_spot_at(self->board, x + across, y + down).cell;
  const GdkModifierType held =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));
  if (self->brush && cell >= 0 && cell != first && !(held & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)))
    self->drag_changed |= assign(self, pm_cells_or(pm_cells_of(first), pm_cells_of(cell)),
                                 self->brush, self->drag_changed);
}

static void press_number(GtkWidget *widget, const char *action, GVariant *region) {
  on_digit_typed(PM_REGIONS_DIALOG(widget), g_variant_get_int32(region));
}

static void undo(GtkWidget *widget, const char *action, GVariant *unused) {
  PmRegionsDialog *self = PM_REGIONS_DIALOG(widget);
  self->draft = g_array_index(self->earlier, PmMapDraft, self->earlier->len - 1);
  g_array_set_size(self->earlier, self->earlier->len - 1);
  show_draft(self);
}

static void reset(GtkWidget *widget, const char *action, GVariant *unused) {
  PmRegionsDialog *self = PM_REGIONS_DIALOG(widget);
  const PmMapDraft draft = blank_draft(self->draft.kind);
  change(self, &draft, false);
}

static gpointer draw_at_random(gpointer rules, const PmLimit *limit, GError **error) {
  PmRandom random = pm_random_new(pm_random_fresh_seed(), 0);
  return pm_draw_jigsaw(rules, &random, limit, error) ? rules : NULL;
}

static void on_drawn(gpointer self, gpointer rules, gpointer result, const GError *error) {
  PmMapDraft draft = {PM_DRAFT_OF_JIGSAW};
  memcpy(draft.map, ((PmVariants *)rules)->regions, PM_CELLS);
  if (error)
    show_status(self, error->message, true, false);
  else if (!change(self, &draft, false))
    check_map(self);
}

static void randomize(GtkWidget *widget, const char *action, GVariant *unused) {
  static const PmJobType drawing = {draw_at_random, on_drawn, g_free};
  PmRegionsDialog *self = PM_REGIONS_DIALOG(widget);
  show_status(self, _("Working…"), false, false);
  pm_job_start(&self->job, &drawing, self, g_memdup2(&self->others, sizeof self->others));
}

static void apply(GtkWidget *widget, const char *action, GVariant *unused) {
  const PmVariants rules = drawn_rules(PM_REGIONS_DIALOG(widget));
  g_signal_emit_by_name(widget, "applied", &rules);
  gtk_window_close(GTK_WINDOW(widget));
}

static void dispose(GObject *object) {
  PmRegionsDialog *self = PM_REGIONS_DIALOG(object);
  pm_job_cancel(&self->job);
  G_OBJECT_CLASS(pm_regions_dialog_parent_class)->dispose(object);
  g_clear_pointer(&self->earlier, g_array_unref);
}

static void pm_regions_dialog_class_init(PmRegionsDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "applied", 1, G_TYPE_POINTER);
  gtk_widget_class_install_action(widget_class, "regions.number", "i", press_number);
  gtk_widget_class_install_action(widget_class, "regions.undo", NULL, undo);
  gtk_widget_class_install_action(widget_class, "regions.reset", NULL, reset);
  gtk_widget_class_install_action(widget_class, "regions.random", NULL, randomize);
  gtk_widget_class_install_action(widget_class, "regions.apply", NULL, apply);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "regions.undo",
                                      NULL);

  g_type_ensure(PM_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              PM_RESOURCES "create/regions-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, PmRegionsDialog, board);
  gtk_widget_class_bind_template_child(widget_class, PmRegionsDialog, status);
  gtk_widget_class_bind_template_child(widget_class, PmRegionsDialog, pad);
  gtk_widget_class_bind_template_child(widget_class, PmRegionsDialog, random_button);
  gtk_widget_class_bind_template_child(widget_class, PmRegionsDialog, erase_button);
}

static void pm_regions_dialog_init(PmRegionsDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->earlier = g_array_new(FALSE, FALSE, sizeof(PmMapDraft));
  pm_digit_pad_fill(self->pad, "regions.number");
  pm_board_view_listen_in(self->board, GTK_WIDGET(self));
  pm_connect(self->board, "digit-typed", on_digit_typed, self);
  pm_connect(self->board, "erase-typed", on_erase_typed, self);
  GtkGesture *drag = gtk_gesture_drag_new();
  pm_connect(drag, "drag-begin", on_drag_begun, self);
  pm_connect(drag, "drag-update", on_dragged, self);
  gtk_widget_add_controller(GTK_WIDGET(self->board), GTK_EVENT_CONTROLLER(drag));
}

PmRegionsDialog *pm_regions_dialog_present(GtkWidget *parent, PmVariants rules, PmRule rule) {
  const bool extra = rule == PM_RULE_EXTRA_REGIONS;
  PmRegionsDialog *self = g_object_new(PM_TYPE_REGIONS_DIALOG, "title", pm_rule_name(rule),
                                       "transient-for", gtk_widget_get_root(parent), NULL);
  self->others = pm_variants_without(rules, rule);
  self->draft = blank_draft(extra ? PM_DRAFT_OF_EXTRA_REGIONS : PM_DRAFT_OF_JIGSAW);
  if (pm_variants_rule_set(rules) & 1U << rule)
    memcpy(self->draft.map, extra ? rules.extra_regions : rules.regions, PM_CELLS);
  gtk_widget_set_visible(self->random_button, !extra);
  gtk_widget_set_visible(self->erase_button, extra);
  show_draft(self);
  pm_dialog_present(GTK_WINDOW(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->board));
  return self;
}
