#include "ui/play/tools.h"

#include <glib/gi18n.h>

#include "engine/game/drawn-chain.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"

#define NO_NODE ((PmDrawnNode){0})

struct _PmTools {
  GSimpleActionGroup parent_instance;
  PmSession *session;
  PmBoardView *board;
  PmHighlights highlights;
  PmDrawnNode link_start; /* Its digit is 0 while no chain is being drawn. */
  bool resting;
  bool click_struck; /* So that the second click of a double one places nothing. */
};

G_DEFINE_FINAL_TYPE(PmTools, pm_tools, G_TYPE_SIMPLE_ACTION_GROUP)

static const struct {
  const char *id;
  PmMoveKind move; /* Unused by the tools that have a case of their own in use_tool(). */
} tools[PM_N_TOOLS] = {
    [PM_TOOL_PLACE] = {"place", PM_MOVE_PLACE},
    [PM_TOOL_STRIKE] = {"strike", PM_MOVE_STRIKE},
    [PM_TOOL_PENCIL] = {"pencil"},
    [PM_TOOL_HIGHLIGHT] = {"highlight"},
    [PM_TOOL_COLOUR_CELLS] = {"colour-cells"},
    [PM_TOOL_COLOUR_CANDIDATES] = {"colour-candidates", PM_MOVE_COLOUR_CANDIDATES},
    [PM_TOOL_CIRCLE] = {"circle", PM_MOVE_CIRCLE},
    [PM_TOOL_CROSS] = {"cross", PM_MOVE_CROSS},
    [PM_TOOL_LINK] = {"link"},
};

const char *pm_tool_id(PmTool tool) {
  return tools[tool].id;
}

static bool state_is(PmTools *self, const char *action, const char *value) {
  g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), action);
  return g_str_equal(g_variant_get_string(state, NULL), value);
}

static bool is_on(PmTools *self, const char *action) {
  g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), action);
  return g_variant_get_boolean(state);
}

static int chosen_colour(PmTools *self) {
  g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), "colour");
  return CLAMP(g_variant_get_int32(state), 1, PM_COLOURS);
}

PmTool pm_tools_get_tool(PmTools *self) {
  for (PmTool tool = 0; tool < PM_N_TOOLS; tool++)
    if (state_is(self, "tool", tools[tool].id))
      return tool;
  return PM_TOOL_PLACE;
}

const PmHighlights *pm_tools_get_highlights(PmTools *self) {
  return &self->highlights;
}

/* NULL while the tools rest. */
static const PmGame *game_at_hand(const PmTools *self) {
  return self->resting ? NULL : pm_session_get_game(self->session);
}

static PmGrid open_candidates(const PmGame *game) {
  return pm_position_open_candidates(&pm_game_state(game)->position, pm_game_puzzle(game));
}

static bool play(PmTools *self, const PmMove *move) {
  return pm_session_play(self->session, move);
}

static void set_link_start(PmTools *self, PmDrawnNode node) {
  const bool chain_ends = self->link_start.digit && !node.digit;
  self->link_start = node;
  if (chain_ends)
    g_action_group_change_action_state(G_ACTION_GROUP(self), "link",
                                       g_variant_new_string("strong"));
  g_signal_emit_by_name(self, "changed");
}

/* Each new end starts the next link, so a chain takes one click a candidate. In several
 * cells, the digit's places make a group. */
static void draw_link(PmTools *self, const PmGame *game, PmCellSet cells, int digit) {
  const PmGrid open = open_candidates(game);
  const PmDrawnNode start = self->link_start;
  const PmDrawnNode end = pm_drawn_node_left((PmDrawnNode){cells, digit}, &open);
  if (pm_cells_empty(end.cells))
    return;
  if (!start.digit || pm_drawn_node_equal(start, end)) {
    set_link_start(self, start.digit ? NO_NODE : end);
    return;
  }
  const bool strong = state_is(self, "link", "strong");
  if (!play(self, &(PmMove){PM_MOVE_LINK, .link = {start, end, strong}}))
    g_signal_emit_by_name(self, "refused", _("There is no room for more links"));
  g_action_group_change_action_state(G_ACTION_GROUP(self), "link",
                                     g_variant_new_string(strong ? "weak" : "strong"));
  set_link_start(self, end);
}

static void explain_refusal(PmTools *self, const PmPuzzle *puzzle, PmCellSet cells, int digit) {
  const int cell = pm_cells_first(cells);
  const PmGrid start = pm_puzzle_candidates(puzzle);
  if (pm_cells_count(cells) != 1 || pm_grid_has(&start, cell, digit))
    return;
  g_autofree char *reason =
      puzzle->givens.cells[cell]
          ? g_strdup(_("A given cannot be changed"))
          : g_strdup_printf(_("The puzzle does not offer %d in this cell"), digit);
  g_signal_emit_by_name(self, "refused", reason);
}

static void highlight(PmTools *self, int digit) {
  const bool alone = pm_highlights_digits(&self->highlights) == pm_digit_bit(digit);
  if (!is_on(self, "several-digits"))
    pm_highlights_show_only(&self->highlights, alone ? 0 : digit);
  else if (!pm_highlights_toggle(&self->highlights, digit))
    g_signal_emit_by_name(self, "refused", _("Four digits can be lit at a time"));
  g_signal_emit_by_name(self, "changed");
}

/* The selected cells that are open and show no candidates. */
static PmCellSet blank_selection(PmTools *self) {
  const PmScene *scene = pm_board_view_get_scene(self->board);
  PmCellSet blank = {0};
  PM_FOR_EACH_CELL (cell, pm_cells_and(scene->blank, pm_board_view_get_selection(self->board)))
    if (!scene->cells[cell].value)
      pm_cells_add(&blank, cell);
  return blank;
}

static void use_tool(PmTools *self, PmTool tool, int digit) {
  const PmGame *game = game_at_hand(self);
  if (!game)
    return;
  const PmCellSet cells = pm_board_view_get_selection(self->board);
  switch (tool) {
  case PM_TOOL_HIGHLIGHT:
    highlight(self, digit);
    break;
  case PM_TOOL_PENCIL:
    if (!play(self, &(PmMove){PM_MOVE_PENCIL, blank_selection(self), digit}))
      g_signal_emit_by_name(self, "refused",
                            _("Pencilmarks go in blank cells, which show no candidates"));
    break;
  case PM_TOOL_COLOUR_CELLS:
    play(self, &(PmMove){PM_MOVE_COLOUR_CELLS, cells, .colour = digit <= PM_COLOURS ? digit : 0});
    break;
  case PM_TOOL_LINK:
    draw_link(self, game, cells, digit);
    break;
  default:
    if (!play(self, &(PmMove){tools[tool].move, cells, digit, chosen_colour(self)}))
      explain_refusal(self, pm_game_puzzle(game), cells, digit);
  }
}

static void on_digit_typed(PmTools *self, int digit, PmDigitKey key) {
  const PmTool tool_of_key[] = {
      [PM_DIGIT_KEY_PLAIN] = pm_tools_get_tool(self),
      [PM_DIGIT_KEY_STRIKE] = PM_TOOL_STRIKE,
      [PM_DIGIT_KEY_HIGHLIGHT] = PM_TOOL_HIGHLIGHT,
      [PM_DIGIT_KEY_PENCIL] =
          pm_cells_empty(blank_selection(self)) ? PM_TOOL_STRIKE : PM_TOOL_PENCIL,
  };
  use_tool(self, tool_of_key[key], digit);
}

/* Placed digits go first, and pencilmarks when there are none. */
static void on_erase_typed(PmTools *self, gboolean annotations) {
  if (!game_at_hand(self))
    return;
  const PmCellSet cells = pm_board_view_get_selection(self->board);
  if (annotations)
    play(self, &(PmMove){PM_MOVE_WIPE, cells});
  else if (!play(self, &(PmMove){PM_MOVE_TAKE_BACK, cells}))
    play(self, &(PmMove){PM_MOVE_PENCIL, blank_selection(self)});
}

/* A click acts only on what can be seen, since it may be meant just to select the cell. For the
 * same reason it leaves a cell's last candidate, which a double click is about to place. */
static void on_click(PmTools *self, PmTool tool, int cell, int digit) {
  const PmScene *scene = pm_board_view_get_scene(self->board);
  const PmDigits shown = pm_scene_shown_digits(scene, cell);
  const PmDigits struck = pm_game_state(game_at_hand(self))->position.struck.cells[cell] &
                          (scene->struck.cells[cell] | scene->groups.cells[cell]);
  const PmDigits strikable = struck | (pm_digits_count(shown) > 1 ? shown : 0);
  const int value = scene->cells[cell].value;
  self->click_struck = tool == PM_TOOL_STRIKE && !value && strikable & pm_digit_bit(digit);
  if (tool == PM_TOOL_HIGHLIGHT && value)
    highlight(self, value);
  else if (self->click_struck || (tool >= PM_TOOL_COLOUR_CANDIDATES && shown & pm_digit_bit(digit)))
    use_tool(self, tool, digit);
}

static void on_double_click(PmTools *self, PmTool tool, int cell, int digit) {
  const PmDigits shown = pm_scene_shown_digits(pm_board_view_get_scene(self->board), cell);
  if (tool >= PM_TOOL_COLOUR_CANDIDATES || (tool == PM_TOOL_STRIKE && self->click_struck))
    return;
  if (pm_digits_count(shown) == 1)
    use_tool(self, PM_TOOL_PLACE, pm_digits_first(shown));
  else if (shown & pm_digit_bit(digit))
    use_tool(self, PM_TOOL_PLACE, digit);
}

static void on_spot_clicked(PmTools *self, int cell, int digit, PmClick click) {
  if (!game_at_hand(self))
    return;
  if (click == PM_CLICK_SINGLE) {
    on_click(self, pm_tools_get_tool(self), cell, digit);
  } else if (click == PM_CLICK_DOUBLE) {
    on_double_click(self, pm_tools_get_tool(self), cell, digit);
  } else if (digit) {
    const bool blank = pm_cells_has(blank_selection(self), cell);
    play(self, &(PmMove){blank ? PM_MOVE_PENCIL : PM_MOVE_STRIKE, pm_cells_of(cell), digit});
  }
}

static void press_digit(GSimpleAction *action, GVariant *digit, gpointer self) {
  use_tool(self, pm_tools_get_tool(self), CLAMP(g_variant_get_int32(digit), 1, PM_DIGITS));
}

static void clear_highlights(PmTools *self) {
  pm_highlights_show_only(&self->highlights, 0);
  set_link_start(self, NO_NODE);
}

/* The pad's eraser undoes the work of the tool in hand. */
static void press_eraser(GSimpleAction *action, GVariant *unused, gpointer self) {
  const PmTool tool = pm_tools_get_tool(self);
  if (tool == PM_TOOL_HIGHLIGHT)
    clear_highlights(self);
  else
    on_erase_typed(self, tool > PM_TOOL_HIGHLIGHT);
}

static void wipe_board(GSimpleAction *action, GVariant *unused, gpointer self) {
  if (game_at_hand(self))
    play(self, &(PmMove){PM_MOVE_WIPE, pm_cells_all()});
  set_link_start(self, NO_NODE);
}

static void step_colour(GSimpleAction *action, GVariant *step, gpointer self) {
  const int colour = (chosen_colour(self) - 1 + g_variant_get_int32(step)) & (PM_COLOURS - 1);
  g_action_group_change_action_state(self, "colour", g_variant_new_int32(colour + 1));
}

/* Digits that are all placed are passed over. */
static void step_highlight(GSimpleAction *action, GVariant *step, gpointer data) {
  PmTools *self = data;
  const PmGame *game = game_at_hand(self);
  if (!game)
    return;
  const PmGrid open = open_candidates(game);
  PmDigits wanted = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    wanted |= open.cells[cell];
  pm_highlights_step(&self->highlights, g_variant_get_int32(step) < 0 ? -1 : 1, wanted);
  g_signal_emit_by_name(self, "changed");
}

/* Escape ends a chain first, then drops the highlights, and then goes back to placing. */
static void put_down(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmTools *self = data;
  if (self->link_start.digit)
    set_link_start(self, NO_NODE);
  else if (pm_highlights_digits(&self->highlights))
    clear_highlights(self);
  else
    g_action_group_change_action_state(data, "tool", g_variant_new_string("place"));
}

static void on_state_changed(PmTools *self) {
  self->highlights.bivalue_cells = is_on(self, "bivalue-cells");
  self->highlights.strong_links = is_on(self, "strong-links");
  set_link_start(self, pm_tools_get_tool(self) == PM_TOOL_LINK ? self->link_start : NO_NODE);
}

void pm_tools_set_resting(PmTools *self, bool resting) {
  self->resting = resting;
}

void pm_tools_add_to_scene(PmTools *self, PmScene *scene) {
  const PmCellSet selection = pm_board_view_get_selection(self->board);
  pm_scene_add_highlights(scene, &self->highlights);
  if (!pm_highlights_digits(&self->highlights) && pm_cells_count(selection) == 1)
    pm_scene_add_twins(scene, pm_cells_first(selection));
  const PmGrid start = pm_drawn_node_grid(self->link_start);
  pm_scene_badge(scene, &start, PM_INK_THIRD, 1);
}

static void bind_session(PmTools *self) {
  pm_connect(self->session, "opened", clear_highlights, self);
}

static void pm_tools_class_init(PmToolsClass *klass) {
  pm_class_take_models(klass, bind_session, PM_MODEL(PmTools, session, PM_TYPE_SESSION));
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "refused", 1, G_TYPE_STRING);
}

static void pm_tools_init(PmTools *self) {
  static const GActionEntry actions[] = {
      {"tool", NULL, "s", "'place'"},
      {"colour", NULL, "i", "1"},
      {"link", NULL, "s", "'strong'"},
      {"bivalue-cells", NULL, NULL, "false"},
      {"strong-links", NULL, NULL, "false"},
      {"several-digits", NULL, NULL, "false"},
      {"step-highlight", step_highlight, "i"},
      {"digit", press_digit, "i"},
      {"erase", press_eraser},
      {"wipe-board", wipe_board},
      {"step-colour", step_colour, "i"},
      {"put-down", put_down},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  g_signal_connect(self, "action-state-changed", G_CALLBACK(on_state_changed), NULL);
}

PmTools *pm_tools_new(PmBoardView *board) {
  PmTools *self = g_object_new(PM_TYPE_TOOLS, NULL);
  self->board = board;
  pm_connect(board, "digit-typed", on_digit_typed, self);
  pm_connect(board, "erase-typed", on_erase_typed, self);
  pm_connect(board, "spot-clicked", on_spot_clicked, self);
  return self;
}
