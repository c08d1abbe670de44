/* The explorer's commands, as the actions "layout.*", and their keys. */
#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/common/shell.h"
#include "ui/common/shortcuts.h"
#include "ui/layouts/explorer-private.h"
#include "ui/library/add-to-collection.h"
#include "ui/library/books.h"
#include "ui/print/print-dialog.h"

/* For commit() to take. */
static PmEditState copy_state(PmExplorer *self) {
  return pm_edit_state_copy(pm_puzzle_document_get_state(self->document));
}

static void commit(PmExplorer *self, PmEditState state) {
  pm_puzzle_document_commit(self->document, state);
}

static void run(PmExplorer *self, PmEditOperation operation) {
  const PmRating *rating = pm_assessment_get_rating(self->assessment);
  const PmEdit edit = {operation, pm_random_fresh_seed(),
                       (int)gtk_adjustment_get_value(self->max_anomalies),
                       rating && rating->kind == PM_RATING_EXACT ? rating->er : 0};
  pm_puzzle_document_run(self->document, &edit, NULL);
}

static void fill(GSimpleAction *action, GVariant *unused, gpointer self) {
  run(self, PM_EDIT_FILL_LAYOUT);
}

static void finish(GSimpleAction *action, GVariant *unused, gpointer self) {
  run(self, PM_EDIT_FINISH_LAYOUT);
}

static void add_anomaly(GSimpleAction *action, GVariant *unused, gpointer self) {
  run(self, PM_EDIT_ADD_ANOMALY);
}

static void remove_spare(GSimpleAction *action, GVariant *unused, gpointer self) {
  run(self, PM_EDIT_REMOVE_SPARE_GIVENS);
}

static void harden(GSimpleAction *action, GVariant *unused, gpointer self) {
  run(self, PM_EDIT_HARDEN);
}

static void stop(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_puzzle_document_stop(PM_EXPLORER(self)->document);
}

static void pick_square(PmExplorer *self, int square) {
  if (square < PM_DIGITS) {
    const int middle = pm_box_cell(square, 4);
    pm_board_view_select(self->board, pm_cells_of(middle), middle);
  } else {
    self->digit = square == pm_digit_square(self->digit) ? 0 : square - PM_DIGITS + 1;
  }
  pm_explorer_show_choices(self);
  pm_explorer_draw(self);
}

static void pick(GSimpleAction *action, GVariant *square, gpointer self) {
  pick_square(self, g_variant_get_int32(square));
}

static void arrange(GSimpleAction *action, GVariant *choice, gpointer self) {
  int square, arrangement;
  g_variant_get(choice, "(ii)", &square, &arrangement);
  PmEditState state = copy_state(self);
  pm_edit_state_arrange(&state, square, arrangement);
  commit(self, state);
}

static void lock(GSimpleAction *action, GVariant *square, gpointer self) {
  PmEditState state = copy_state(self);
  state.locked ^= 1U << g_variant_get_int32(square);
  commit(self, state);
}

static void shuffle_keeping(PmExplorer *self, guint32 locked) {
  PmRandom random = pm_random_new(pm_random_fresh_seed(), 0);
  PmEditState state = copy_state(self);
  state.locked = locked;
  pm_edit_state_shuffle(&state, &random);
  commit(self, state);
}

static void shuffle_all(GSimpleAction *action, GVariant *unused, gpointer self) {
  shuffle_keeping(self, 0);
}

static void shuffle_rest(GSimpleAction *action, GVariant *unused, gpointer self) {
  shuffle_keeping(self, pm_puzzle_document_get_state(PM_EXPLORER(self)->document)->locked);
}

static void toggle_blank(PmExplorer *self) {
  const PmCellSet cells = pm_board_view_get_selection(self->board);
  PmEditState state = copy_state(self);
  pm_edit_state_set_blank(&state, pm_cells_within(cells, state.blank)
                                      ? pm_cells_minus(state.blank, cells)
                                      : pm_cells_or(state.blank, cells));
  commit(self, state);
}

static void keep_blank(GSimpleAction *action, GVariant *unused, gpointer self) {
  toggle_blank(self);
}

static void use_pattern(GSimpleAction *action, GVariant *unused, gpointer self) {
  const PmCellSet pattern = pm_board_view_get_selection(PM_EXPLORER(self)->board);
  if (pm_cells_count(pattern) <= 1) {
    pm_shell_say(self, _("First drag over the cells where givens may stand, or Ctrl+click them"));
    return;
  }
  PmEditState state = copy_state(self);
  state.layout = (PmLayout){0};
  state.locked = 0;
  pm_edit_state_set_blank(&state, pm_cells_minus(pm_cells_all(), pattern));
  commit(self, state);
}

static void type_in(PmExplorer *self, PmCellSet cells, int digit) {
  PmEditState state = copy_state(self);
  pm_edit_state_type(&state, cells, digit);
  commit(self, state);
}

static void type(GSimpleAction *action, GVariant *digit, gpointer self) {
  type_in(self, pm_board_view_get_selection(PM_EXPLORER(self)->board), g_variant_get_int32(digit));
}

static void set_cell(GSimpleAction *action, GVariant *change, gpointer self) {
  int cell, digit;
  g_variant_get(change, "(ii)", &cell, &digit);
  pm_board_view_select(PM_EXPLORER(self)->board, pm_cells_of(cell), cell);
  gtk_widget_grab_focus(self); /* The button is about to go. */
  type_in(self, pm_cells_of(cell), digit);
}

static void erase_all(GSimpleAction *action, GVariant *unused, gpointer self) {
  type_in(self, pm_cells_all(), 0);
}

static void start_afresh(GSimpleAction *action, GVariant *unused, gpointer self) {
  commit(self, pm_edit_state_new(PM_STANDARD_RULES));
}

static void play(GSimpleAction *action, GVariant *unused, gpointer self) {
  g_autoptr(PmRecord) record = pm_explorer_dup_record(self);
  if (record)
    pm_shell_play(self, record);
}

static void keep(GSimpleAction *action, GVariant *unused, gpointer self) {
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  PmRecord *record = pm_explorer_dup_record(self);
  if (!record)
    return;
  g_ptr_array_add(records, record);
  pm_add_to_collection(self, _("Layouts"), records);
}

static void collect(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmExplorer *self = data;
  if (pm_puzzle_equal(&self->puzzle, &self->survey.puzzle))
    pm_gallery_add(self->gallery, pm_puzzle_document_get_state(self->document));
  gtk_stack_set_visible_child_name(self->tabs, "gallery");
}

static void keep_gallery(GSimpleAction *action, GVariant *unused, gpointer self) {
  g_autoptr(GPtrArray) records = pm_gallery_dup_records(PM_EXPLORER(self)->gallery);
  pm_add_to_collection(self, _("Layouts"), records);
}

static void print_gallery(GSimpleAction *action, GVariant *unused, gpointer self) {
  g_autoptr(GPtrArray) records = pm_gallery_dup_records(PM_EXPLORER(self)->gallery);
  pm_let_keep_booklet(pm_print_dialog_present(self, records));
}

static void undo_clearing(PmGallery *gallery, GObject *toast) {
  pm_gallery_add_entries(gallery, g_object_get_data(toast, "entries"));
}

static void clear_gallery(GSimpleAction *action, GVariant *unused, gpointer self) {
  PmGallery *gallery = PM_EXPLORER(self)->gallery;
  AdwToast *toast = pm_toast_new(_("The gallery was emptied"));
  adw_toast_set_timeout(toast, 0);
  adw_toast_set_button_label(toast, _("_Undo"));
  g_object_set_data_full(G_OBJECT(toast), "entries", pm_gallery_take_entries(gallery),
                         (GDestroyNotify)g_array_unref);
  pm_connect(toast, "button-clicked", undo_clearing, gallery);
  pm_shell_add_toast(self, toast);
}

static void on_digit_typed(PmExplorer *self, int digit, PmDigitKey key) {
  if (key == PM_DIGIT_KEY_HIGHLIGHT)
    pick_square(self, pm_digit_square(digit));
  else
    type_in(self, pm_board_view_get_selection(self->board), digit);
}

static void on_erase_typed(PmExplorer *self) {
  type_in(self, pm_board_view_get_selection(self->board), 0);
}

static void on_spot_clicked(PmExplorer *self, int cell, int digit, PmClick click) {
  if (click == PM_CLICK_SECONDARY)
    toggle_blank(self);
}

void pm_explorer_update_actions(PmExplorer *self) {
  static const char *const on_givens[] = {"finish", "add-anomaly", "remove-spare", "harden",
                                          "erase-all"};
  static const char *const on_puzzle[] = {"play", "keep", "collect"};
  static const char *const on_gallery[] = {"keep-gallery", "print-gallery", "clear-gallery"};
  const PmEditState *state = pm_puzzle_document_get_state(self->document);
  for (gsize i = 0; i < G_N_ELEMENTS(on_givens); i++)
    pm_action_set_enabled(self->actions, on_givens[i],
                          pm_values_count(&state->record->puzzle.givens) > 0);
  for (gsize i = 0; i < G_N_ELEMENTS(on_puzzle); i++)
    pm_action_set_enabled(self->actions, on_puzzle[i], self->survey.n_solutions == 1);
  for (gsize i = 0; i < G_N_ELEMENTS(on_gallery); i++)
    pm_action_set_enabled(self->actions, on_gallery[i],
                          pm_gallery_get_entries(self->gallery)->len > 0);
  pm_action_set_enabled(self->actions, "shuffle-rest", state->locked != 0);
  pm_action_set_enabled(self->actions, "stop", pm_puzzle_document_is_busy(self->document));
}

void pm_explorer_add_actions(PmExplorer *self) {
  static const GActionEntry entries[] = {
      {"fill", fill},
      {"finish", finish},
      {"add-anomaly", add_anomaly},
      {"remove-spare", remove_spare},
      {"harden", harden},
      {"stop", stop},
      {"pick", pick, "i"},
      {"arrange", arrange, "(ii)"},
      {"lock", lock, "i"},
      {"shuffle-all", shuffle_all},
      {"shuffle-rest", shuffle_rest},
      {"keep-blank", keep_blank},
      {"use-pattern", use_pattern},
      {"type", type, "i"},
      {"set", set_cell, "(ii)"},
      {"erase-all", erase_all},
      {"start-afresh", start_afresh},
      {"play", play},
      {"keep", keep},
      {"collect", collect},
      {"keep-gallery", keep_gallery},
      {"print-gallery", print_gallery},
      {"clear-gallery", clear_gallery},
  };
  static const PmShortcut shortcuts[] = {
      {"f", "layout.fill"},
      {"<Shift>f", "layout.finish"},
      {"a", "layout.add-anomaly"},
      {"r", "layout.remove-spare"},
      {"h", "layout.harden"},
      {"s", "layout.shuffle-all"},
      {"<Shift>s", "layout.shuffle-rest"},
      {"b", "layout.keep-blank"},
      {"m", "layout.heat-map"},
      {"Escape", "layout.stop"},
  };
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  g_autoptr(GAction) heat_map = g_settings_create_action(self->settings, "heat-map");
  g_action_map_add_action(G_ACTION_MAP(self->actions), heat_map);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "layout", G_ACTION_GROUP(self->actions));
  pm_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));

  pm_board_view_listen_in(self->board, GTK_WIDGET(self));
  pm_connect(self->board, "digit-typed", on_digit_typed, self);
  pm_connect(self->board, "erase-typed", on_erase_typed, self);
  pm_connect(self->board, "spot-clicked", on_spot_clicked, self);
}
