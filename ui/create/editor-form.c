#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/create/editor-private.h"

/* The list of styles begins with that of the board. */
static guint position_of_style(PmStyle style) {
  return style == PM_STYLE_OF_BOARD ? 0 : style + 1;
}

static void on_chosen(PmEditor *self) {
  if (self->filling_form || !pm_editor_is_shown(self))
    return;
  PmEditState state = pm_editor_copy_state(self);
  const guint style = adw_combo_row_get_selected(self->style);
  state.plan.style = style ? style - 1 : PM_STYLE_OF_BOARD;
  state.plan.level = adw_combo_row_get_selected(self->level);
  state.plan.symmetry = adw_combo_row_get_selected(self->symmetry);
  pm_puzzle_document_commit(self->document, state);
}

/* NULL for a field that is blank. */
static char *dup_text(GtkEditable *field) {
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(field)));
  return *text ? g_steal_pointer(&text) : NULL;
}

static void on_text_typed(PmEditor *self, GtkEditable *field) {
  if (self->filling_form || !pm_editor_is_shown(self))
    return;
  PmEditState state = pm_editor_copy_state(self);
  char **text = field == self->title ? &state.record->title : &state.record->author;
  g_free(*text);
  *text = dup_text(field);
  if (self->typing_in == field)
    pm_puzzle_document_amend(self->document, state);
  else if (!pm_puzzle_document_commit(self->document, state))
    return;
  self->typing_in = field;
}

static void show_text(GtkEditable *field, const char *text) {
  g_autofree char *shown = dup_text(field);
  if (g_strcmp0(shown, text) != 0)
    gtk_editable_set_text(field, text ? text : "");
}

void pm_editor_show_form(PmEditor *self) {
  const PmEditState *state = pm_editor_state(self);
  const PmSetterPlan *plan = &state->plan;
  const PmStyle style = pm_setter_plan_style(plan, pm_editor_puzzle(self));
  self->filling_form = true;
  adw_combo_row_set_selected(self->level, plan->level);
  adw_combo_row_set_selected(self->style, position_of_style(plan->style));
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->style),
                              plan->style == PM_STYLE_OF_BOARD ? pm_style_name(style) : "");
  adw_combo_row_set_selected(self->symmetry, plan->symmetry);
  show_text(self->title, state->record->title);
  show_text(self->author, state->record->author);
  self->filling_form = false;
}

void pm_editor_init_form(PmEditor *self) {
  g_autoptr(GtkStringList) levels = gtk_string_list_new(NULL);
  for (PmLevel level = 0; level < PM_N_LEVELS; level++)
    gtk_string_list_append(levels, pm_level_name(level));
  adw_combo_row_set_model(self->level, G_LIST_MODEL(levels));

  g_autoptr(GtkStringList) styles = gtk_string_list_new(NULL);
  gtk_string_list_append(styles, C_("style", "As on the Board"));
  for (PmStyle style = 0; style < PM_N_STYLES; style++)
    gtk_string_list_append(styles, pm_style_name(style));
  adw_combo_row_set_model(self->style, G_LIST_MODEL(styles));

  pm_connect(self->level, "notify::selected", on_chosen, self);
  pm_connect(self->style, "notify::selected", on_chosen, self);
  pm_connect(self->symmetry, "notify::selected", on_chosen, self);
  pm_connect(self->title, "changed", on_text_typed, self);
  pm_connect(self->author, "changed", on_text_typed, self);
}
