#include <glib/gi18n-lib.h>

#include "ui/render/paper/plan.h"

static void plan_note(PmPlan *plan, const char *note, int index) {
  g_autofree char *cell = index == PM_GAME_NOTE ? NULL : pm_name_cells(pm_cells_of(index));
  /* Translators: a cell, such as r1c2, and the player’s note on it */
  g_autofree char *words = cell ? g_strdup_printf(_("%1$s: %2$s"), cell, note) : g_strdup(note);
  pm_plan_flow(plan, words, pm_plan_style(plan, 9.5, false), 3);
}

static void plan_notes(PmPlan *plan, const PmAnnotations *annotations) {
  bool headed = false;
  for (int i = 0; i <= PM_GAME_NOTE; i++) {
    const int index = (PM_GAME_NOTE + i) % (PM_GAME_NOTE + 1); /* The game's own comes first. */
    if (!annotations->notes[index])
      continue;
    if (!headed) {
      const PmTextStyle heading = pm_plan_style(plan, 10.5, true);
      pm_plan_need(plan, 4 * heading.size);
      pm_plan_flow(plan, _("Notes"), heading, 3);
    }
    headed = true;
    plan_note(plan, annotations->notes[index], index);
  }
}

static void plan_boards(PmPlan *plan, PmPieceKind kind, PmTiling tiling) {
  const PmBooklet *booklet = plan->booklet;
  const guint per_page = tiling.columns * tiling.rows;
  for (guint i = 0; i < booklet->entries->len && !pm_limit_reached(plan->limit); i++) {
    if (i > 0 && i % per_page == 0)
      pm_plan_turn_page(plan);
    const PmBox box = pm_sheet_board(&booklet->options, tiling, (int)(i % per_page));
    pm_plan_add(plan, (PmPiece){kind, box, i});
    if (kind == PM_PIECE_PUZZLE)
      pm_plan_bookmark(plan, pm_plan_name_puzzle(plan, i), false);
    plan->y = box.y + box.height + tiling.caption + 14;
  }
}

static void plan_pages(PmBooklet *booklet, const PmLimit *limit) {
  const PmPrintOptions *options = &booklet->options;
  const PmPrintEntry *first = booklet->entries->pdata[0];
  PangoContext *context = pm_typeset_context_new();
  PmPlan plan = {booklet, context, limit, .body = pm_sheet_body(options)};
  if (options->cover)
    pm_plan_cover(&plan);

  pm_plan_begin_section(&plan, _("Puzzles"));
  plan_boards(&plan, PM_PIECE_PUZZLE, pm_sheet_puzzle_tiling(options));
  if (first->annotations && !options->fresh)
    plan_notes(&plan, first->annotations);

  if (options->solutions) {
    pm_plan_begin_section(&plan, _("Solutions"));
    plan_boards(&plan, PM_PIECE_SOLUTION, pm_sheet_solution_tiling(options, booklet->entries->len));
  }
  if (options->worked)
    pm_plan_worked_solutions(&plan);
  g_object_unref(context);
}

static char *default_title(const GPtrArray *entries) {
  const PmPrintEntry *first = entries->len == 1 ? entries->pdata[0] : NULL;
  if (first && first->record->title && *first->record->title)
    return pm_typeset_one_line(first->record->title);
  for (guint i = 0; i < entries->len; i++)
    if (pm_print_entry_is_classic(entries->pdata[i]))
      return g_strdup(_("Sudoku"));
  return g_strdup(_("Pencilmark Sudoku"));
}

static void clear_sheet(gpointer sheet) {
  g_array_unref(((PmSheet *)sheet)->pieces);
}

static void clear_outline_item(gpointer item) {
  g_free(((PmOutlineItem *)item)->name);
}

PmBooklet *pm_booklet_new(GPtrArray *entries, const PmPrintSettings *settings, const PmLimit *limit,
                          GError **error) {
  g_return_val_if_fail(entries->len > 0, NULL);
  g_autofree char *given = pm_typeset_one_line(settings->title ? settings->title : "");
  g_autoptr(PmBooklet) booklet = g_atomic_rc_box_new(PmBooklet);
  *booklet =
      (PmBooklet){g_ptr_array_ref(entries), *given ? g_strdup(given) : default_title(entries),
                  settings->options, g_array_new(FALSE, FALSE, sizeof(PmSheet)),
                  g_array_new(FALSE, FALSE, sizeof(PmOutlineItem))};
  g_array_set_clear_func(booklet->sheets, clear_sheet);
  g_array_set_clear_func(booklet->outline, clear_outline_item);
  plan_pages(booklet, limit);
  return pm_limit_set_error_if_reached(limit, error) ? NULL : g_steal_pointer(&booklet);
}

PmBooklet *pm_booklet_ref(PmBooklet *booklet) {
  return g_atomic_rc_box_acquire(booklet);
}

static void clear_booklet(gpointer data) {
  PmBooklet *booklet = data;
  g_ptr_array_unref(booklet->entries);
  g_free(booklet->title);
  g_array_unref(booklet->sheets);
  g_array_unref(booklet->outline);
}

void pm_booklet_unref(PmBooklet *booklet) {
  g_atomic_rc_box_release_full(booklet, clear_booklet);
}

const char *pm_booklet_get_title(const PmBooklet *booklet) {
  return booklet->title;
}

PmBox pm_booklet_get_paper(const PmBooklet *booklet) {
  return pm_paper_box(booklet->options.paper);
}

int pm_booklet_count_pages(const PmBooklet *booklet) {
  return (int)booklet->sheets->len;
}
