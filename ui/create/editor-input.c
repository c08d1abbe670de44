#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/common/shell.h"
#include "ui/common/shortcuts.h"
#include "ui/create/digit-pad.h"
#include "ui/create/editor-private.h"

typedef enum {
  CLUES,
  CANDIDATES,
  GIVENS,
} Tool;

static Tool tool_of(PmEditor *self, bool other_tool) {
  if (gtk_toggle_button_get_active(self->candidates_tool))
    return other_tool ? GIVENS : CANDIDATES;
  if (other_tool)
    return CANDIDATES;
  return gtk_toggle_button_get_active(self->givens_tool) ? GIVENS : CLUES;
}

/* The first digit begins a new clue, and the next ones join it or leave it. */
static void type_clue(PmEditor *self, PmCellSet cells, int digit) {
  if (pm_cells_empty(cells))
    return;
  const PmDigits offered = pm_editor_puzzle(self)->offered.cells[pm_cells_first(cells)];
  const PmDigits typed = self->typing_in == self->board && offered != PM_ALL_DIGITS ? offered : 0;
  PmEditState state = pm_editor_copy_state(self);
  pm_edit_state_set_clue(&state, cells, typed ^ pm_digit_bit(digit));
  pm_puzzle_document_commit(self->document, state);
  self->typing_in = self->board;
}

static void enter_digit(PmEditor *self, PmCellSet cells, int digit, Tool tool) {
  if (!pm_editor_is_shown(self) || !digit)
    return;
  if (tool == CLUES) {
    type_clue(self, cells, digit);
    return;
  }
  PmEditState state = pm_editor_copy_state(self);
  if (tool == GIVENS)
    pm_edit_state_toggle_given(&state, pm_board_view_get_cursor(self->board), digit);
  else
    pm_edit_state_toggle_candidate(&state, cells, digit);
  if (!pm_puzzle_document_commit(self->document, state))
    pm_shell_say(self, _("A given rules out %d here"), digit);
}

static void on_digit_typed(PmEditor *self, int digit, PmDigitKey key) {
  if (key != PM_DIGIT_KEY_HIGHLIGHT)
    enter_digit(self, pm_board_view_get_selection(self->board), digit,
                tool_of(self, key == PM_DIGIT_KEY_STRIKE));
}

/* A double click comes after a single one, and so counts as the second of two. */
static void on_spot_clicked(PmEditor *self, int cell, int digit, PmClick click) {
  const int given = pm_editor_puzzle(self)->givens.cells[cell];
  const Tool tool = tool_of(self, click == PM_CLICK_SECONDARY);
  self->typing_in = NULL;
  if (tool == GIVENS || (tool == CANDIDATES && !given))
    enter_digit(self, pm_cells_of(cell), given ? given : digit, tool);
}

static void change_selected(PmEditor *self, void (*change)(PmEditState *, PmCellSet)) {
  if (!pm_editor_is_shown(self))
    return;
  PmEditState state = pm_editor_copy_state(self);
  change(&state, pm_board_view_get_selection(self->board));
  pm_puzzle_document_commit(self->document, state);
}

static void on_erase_typed(PmEditor *self) {
  change_selected(self, pm_edit_state_erase);
}

void pm_editor_show_lock_button(PmEditor *self) {
  const PmCellSet cells = pm_board_view_get_selection(self->board);
  const bool locked =
      !pm_cells_empty(cells) && pm_cells_within(cells, pm_editor_state(self)->plan.locked);
  gtk_button_set_label(self->lock_button, locked ? _("Unlock") : _("Lock"));
}

static void on_selection_changed(PmEditor *self) {
  self->typing_in = NULL;
  if (pm_editor_is_shown(self))
    pm_editor_show_lock_button(self);
}

void pm_editor_use_board(PmEditor *self, PmBoardView *board) {
  self->board = board;
  pm_connect(board, "digit-typed", on_digit_typed, self);
  pm_connect(board, "erase-typed", on_erase_typed, self);
  pm_connect(board, "spot-clicked", on_spot_clicked, self);
  pm_connect(board, "selection-changed", on_selection_changed, self);
}

static void press_digit(GtkWidget *widget, const char *action, GVariant *digit) {
  on_digit_typed(PM_EDITOR(widget), g_variant_get_int32(digit), PM_DIGIT_KEY_PLAIN);
}

static void erase(GtkWidget *widget, const char *action, GVariant *unused) {
  on_erase_typed(PM_EDITOR(widget));
}

static void toggle_lock(GtkWidget *widget, const char *action, GVariant *unused) {
  change_selected(PM_EDITOR(widget), pm_edit_state_toggle_lock);
}

static void lock_open(GtkWidget *widget, const char *action, GVariant *unused) {
  change_selected(PM_EDITOR(widget), pm_edit_state_lock_open);
}

static void set_locks(GtkWidget *widget, const char *action, GVariant *unused) {
  PmEditor *self = PM_EDITOR(widget);
  PmEditState state = pm_editor_copy_state(self);
  state.plan.locked = g_str_equal(action, "editor.unlock-all")
                          ? (PmCellSet){0}
                          : pm_cells_or(state.plan.locked, pm_puzzle_clues(pm_editor_puzzle(self)));
  pm_puzzle_document_commit(self->document, state);
}

void pm_editor_install_input_actions(GtkWidgetClass *widget_class) {
  gtk_widget_class_install_action(widget_class, "editor.digit", "i", press_digit);
  gtk_widget_class_install_action(widget_class, "editor.erase", NULL, erase);
  gtk_widget_class_install_action(widget_class, "editor.lock", NULL, toggle_lock);
  gtk_widget_class_install_action(widget_class, "editor.lock-open", NULL, lock_open);
  gtk_widget_class_install_action(widget_class, "editor.lock-clues", NULL, set_locks);
  gtk_widget_class_install_action(widget_class, "editor.unlock-all", NULL, set_locks);
}

void pm_editor_init_input(PmEditor *self) {
  static const PmShortcut shortcuts[] = {
      {"l", "editor.lock"}, {"o", "editor.lock-open"}, {"c", "editor.complete"}};
  pm_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
  pm_digit_pad_fill(self->pad, "editor.digit");
}
