/* The commands that make a collection into a book: they move its puzzles, and replace them. */
#include <glib/gi18n.h>

#include "engine/generate/substitute.h"
#include "engine/library/bin.h"
#include "engine/library/collection-edit.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/common/prompt.h"
#include "ui/common/shell.h"
#include "ui/common/shortcuts.h"
#include "ui/library/entry-words.h"
#include "ui/library/library-page-private.h"
#include "ui/library/notices.h"

enum {
  GENERATING_SECONDS = 120,
  MOST_SEEDS = 1000000,
};

/* Counted, since a change and its undoing share one. */
typedef struct {
  PmId collection;
  GPtrArray *before; /* All its puzzles. */
  PmEntry *puzzle;   /* To be moved by `places`, or replaced by `record`. */
  int places;
  PmRecord *record;
  PmRequest request; /* For that record. */
  GPtrArray *order;
  GPtrArray *binned;
} Edit;

static void clear_edit(gpointer data) {
  Edit *edit = data;
  g_ptr_array_unref(edit->before);
  pm_entry_unref(edit->puzzle);
  pm_record_free(edit->record);
  g_ptr_array_unref(edit->order);
  g_ptr_array_unref(edit->binned);
}

static void release_edit(gpointer edit) {
  g_rc_box_release_full(edit, clear_edit);
}

static Edit *new_edit(PmLibraryPage *self, PmEntry *puzzle) {
  Edit *edit = g_rc_box_new(Edit);
  *edit = (Edit){pm_listing_get_collection(self->listing)->id,
                 g_ptr_array_ref(pm_listing_get_all(self->listing)), pm_entry_ref(puzzle),
                 .order = g_ptr_array_ref(pm_entry_list_get_entries(self->list)),
                 .binned = pm_entries_new()};
  return edit;
}

static PmEntry *current_of(gpointer self) {
  return pm_entry_list_get_current(PM_LIBRARY_PAGE(self)->list);
}

static void report_failure(gpointer self, gpointer edit, const GError *error) {
  if (error)
    pm_shell_say(self, _("Could not change the collection. %s"), error->message);
}

static void offer_undo(PmLibraryPage *self, const PmLibraryChange *undoing, Edit *edit,
                       const char *text, const GError *error) {
  report_failure(self, edit, error);
  if (!error && pm_shell_of(self))
    pm_undo_set(&self->undo, undoing, g_rc_box_acquire(edit), text);
}

static bool restore_order(const char *root, gpointer data, GError **error) {
  const Edit *edit = data;
  return pm_collections_reorder(root, edit->collection.text, edit->before, error);
}

static const PmLibraryChange restoring_order = {restore_order, report_failure, release_edit};

static bool write_move(const char *root, gpointer data, GError **error) {
  const Edit *edit = data;
  return pm_collections_move(root, edit->collection.text, edit->puzzle, edit->places, error);
}

static void on_moved(gpointer self, gpointer edit, const GError *error) {
  offer_undo(self, &restoring_order, edit, NULL, error);
}

static void move_by(PmLibraryPage *self, PmEntry *puzzle, int places) {
  static const PmLibraryChange change = {write_move, on_moved, release_edit};
  if (!places)
    return;
  Edit *edit = new_edit(self, puzzle);
  edit->places = places;
  pm_entry_list_follow_current(self->list);
  pm_library_change(self->library, self, &change, edit);
}

static int index_of(PmLibraryPage *self, const PmEntry *puzzle) {
  guint index = 0;
  g_ptr_array_find(pm_listing_get_all(self->listing), puzzle, &index);
  return (int)index;
}

void pm_library_page_move(PmLibraryPage *self, PmEntry *puzzle, const PmEntry *target) {
  move_by(self, puzzle, index_of(self, target) - index_of(self, puzzle));
}

static void move_up(GSimpleAction *action, GVariant *unused, gpointer self) {
  move_by(self, current_of(self), -1);
}

static void move_down(GSimpleAction *action, GVariant *unused, gpointer self) {
  move_by(self, current_of(self), 1);
}

static void on_place_given(GtkWidget *widget, const char *text) {
  PmLibraryPage *self = PM_LIBRARY_PAGE(widget);
  if (!g_action_group_get_action_enabled(G_ACTION_GROUP(self->actions), "move-to"))
    return;
  const guint count = pm_listing_get_all(self->listing)->len;
  guint64 place = 0;
  if (g_ascii_string_to_unsigned(text, 10, 1, count, &place, NULL))
    move_by(self, current_of(self), (int)place - 1 - index_of(self, current_of(self)));
  else
    pm_shell_say(self, _("The place must be a number from 1 to %u"), count);
}

static void move_to(GSimpleAction *action, GVariant *unused, gpointer self) {
  g_autofree char *place = g_strdup_printf("%d", index_of(self, current_of(self)) + 1);
  pm_prompt(self, &(PmPrompt){_("Move to Place"), _("_Move"), place, .accepted = on_place_given});
}

static bool write_order(const char *root, gpointer data, GError **error) {
  const Edit *edit = data;
  return pm_collections_reorder(root, edit->collection.text, edit->order, error);
}

static void on_reordered(gpointer self, gpointer edit, const GError *error) {
  if (!error && pm_shell_of(self))
    pm_library_page_clear_query(self);
  offer_undo(self, &restoring_order, edit, _("The puzzles now have this order"), error);
}

static void keep_order(GSimpleAction *action, GVariant *unused, gpointer data) {
  static const PmLibraryChange change = {write_order, on_reordered, release_edit};
  PmLibraryPage *self = data;
  pm_library_change(self->library, self, &change, new_edit(self, current_of(self)));
}

static bool write_replacement(const char *root, gpointer data, GError **error) {
  const Edit *edit = data;
  return pm_collections_replace(root, edit->collection.text, edit->puzzle, edit->record,
                                edit->binned, error);
}

/* The new puzzle goes to the bin in its turn, which leaves the old one's place free. */
static bool take_back_replacement(const char *root, gpointer data, GError **error) {
  const Edit *edit = data;
  g_autoptr(GPtrArray) unwanted = pm_entries_new();
  g_autoptr(GPtrArray) binned = pm_entries_new();
  g_ptr_array_add(unwanted,
                  pm_entry_new_puzzle(pm_record_copy(edit->record), edit->puzzle->number));
  return pm_bin_put(root, unwanted, edit->collection.text, binned, error) &&
         pm_bin_restore(root, edit->binned, error);
}

static void on_replaced(gpointer self, gpointer edit, const GError *error) {
  static const PmLibraryChange undoing = {take_back_replacement, report_failure, release_edit};
  g_autofree char *heading = pm_entry_heading(((const Edit *)edit)->puzzle);
  g_autofree char *text =
      g_strdup_printf(_("Replaced “%s”; the old puzzle is in the bin"), heading);
  offer_undo(self, &undoing, edit, text, error);
}

static const PmLibraryChange replacing = {write_replacement, on_replaced, release_edit};

static gpointer generate(gpointer input, const PmLimit *limit, GError **error) {
  Edit *edit = input;
  const PmLimit timed = pm_limit_new(limit->cancellable, GENERATING_SECONDS);
  edit->record = pm_request_run(&edit->request, (PmGeneration){.limit = &timed}, error);
  return NULL;
}

static void on_generated(gpointer owner, gpointer edit, gpointer unused, const GError *error) {
  PmLibraryPage *self = owner;
  if (error)
    pm_shell_say(self, _("Could not make a puzzle like it. %s"), error->message);
  else
    pm_library_change(self->library, self, &replacing, g_rc_box_acquire(edit));
  pm_library_page_update_actions(self);
}

static void stop_generating(gpointer window, gpointer self) {
  pm_job_cancel(&PM_LIBRARY_PAGE(self)->generating);
  pm_library_page_update_actions(self);
}

static void replace_with_new(GSimpleAction *action, GVariant *unused, gpointer data) {
  static const PmJobType job = {generate, on_generated, release_edit};
  PmLibraryPage *self = data;
  Edit *edit = new_edit(self, current_of(self));
  PmGrade grade;
  pm_grades_get(pm_library_get_grades(self->library), edit->puzzle->key, &grade);
  edit->request = pm_request_like(
      edit->puzzle->record, pm_grade_is_rated(&grade) ? pm_level_of(grade.rating.er) : PM_ANY_LEVEL,
      g_random_int_range(1, MOST_SEEDS));
  pm_job_start(&self->generating, &job, self, edit);
  pm_offer(self, &(PmOffer){_("Generating…"), _("_Cancel"), stop_generating, g_object_ref(self),
                            g_object_unref, .stays = true});
  pm_library_page_update_actions(self);
}

static const PmRecord *edited_record(PmLibraryPage *self) {
  return pm_puzzle_document_get_state(pm_workspace_get_editor(self->workspace))->record;
}

static void replace_with_edited(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmLibraryPage *self = data;
  Edit *edit = new_edit(self, current_of(self));
  edit->record = pm_record_copy(edited_record(self));
  pm_library_change(self->library, self, &replacing, edit);
}

/* Whether the editor holds something, and something else. */
static bool can_take_edited(PmLibraryPage *self) {
  const PmPuzzle *puzzle = &edited_record(self)->puzzle;
  return pm_count_open_candidates(puzzle) < PM_CANDIDATES &&
         !pm_puzzle_equal(puzzle, &current_of(self)->record->puzzle);
}

void pm_library_page_update_order_actions(PmLibraryPage *self) {
  const PmQuery *query = pm_listing_get_query(self->listing);
  const GPtrArray *all = pm_listing_get_all(self->listing);
  const bool editable = all && current_of(self) && pm_listing_get_collection(self->listing);
  const bool whole = editable && pm_entry_list_get_entries(self->list)->len == all->len;
  const bool sorted = query->sort != PM_SORT_AS_LISTED || query->reversed;
  pm_entry_list_set_draggable(self->list, editable && !sorted);
  pm_action_set_enabled(self->actions, "move-up", whole && !sorted);
  pm_action_set_enabled(self->actions, "move-down", whole && !sorted);
  pm_action_set_enabled(self->actions, "move-to", editable);
  pm_action_set_enabled(self->actions, "keep-order", whole && sorted);
  pm_action_set_enabled(self->actions, "replace-new", editable && !self->generating);
  pm_action_set_enabled(self->actions, "replace-edited", editable && can_take_edited(self));
}

void pm_library_page_add_order_actions(PmLibraryPage *self) {
  static const GActionEntry entries[] = {
      {"move-up", move_up},
      {"move-down", move_down},
      {"move-to", move_to},
      {"keep-order", keep_order},
      {"replace-new", replace_with_new},
      {"replace-edited", replace_with_edited},
  };
  static const PmShortcut shortcuts[] = {
      {"<Alt>Up", "library.move-up"},
      {"<Alt>Down", "library.move-down"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  pm_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
}
