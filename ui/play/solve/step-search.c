#include "ui/play/solve/step-search.h"

#include "engine/logic/direct.h"
#include "engine/logic/repeats.h"
#include "engine/logic/sweep.h"

enum {
  AVAILABLE_SECONDS = 20,
  SHORT_PATH_SECONDS = 30,
};

static void clear_found(gpointer found) {
  pm_shown_step_unref(((PmFoundStep *)found)->shown);
}

void pm_found_step_unref(PmFoundStep *found) {
  g_atomic_rc_box_release_full(found, clear_found);
}

static PmFoundStep *new_found(const PmStep *step) {
  PmFoundStep *found = g_atomic_rc_box_new0(PmFoundStep);
  found->shown = pm_shown_step_new(step);
  return found;
}

typedef struct {
  PmStream *stream;
  PmBoard board; /* After the steps sent so far. */
} Path;

static bool send_step_of_path(const PmStep *step, const PmBoard *before, gpointer data) {
  Path *path = data;
  pm_stream_send(path->stream, new_found(step));
  pm_board_apply(&path->board, step);
  return true;
}

/* Where time or the chosen techniques run out, it goes on by the easiest step of any kind. */
static bool send_path(const PmStepSearch *search, const PmBoard *start, PmStream *stream,
                      const PmLimit *limit) {
  Path path = {stream, *start};
  if (search->kind == PM_PATH_SHORT) {
    const PmLimit timed =
        pm_limit_on_all_cores(pm_limit_new(limit->cancellable, SHORT_PATH_SECONDS));
    pm_explain_path(start, PM_PATH_SHORT, search->techniques, send_step_of_path, &path, &timed);
  }
  const PmLimit untimed = pm_limit_on_all_cores(*limit);
  for (;;) {
    const PmBoard board = path.board;
    if (pm_explain_path(&board, PM_PATH_EASIEST, search->techniques, send_step_of_path, &path,
                        &untimed))
      return true;
    g_autoptr(PmStep) step = pm_next_step(&path.board, &untimed);
    if (!step)
      return false;
    pm_step_add_direct_removals(step, &path.board);
    send_step_of_path(step, &path.board, &path);
  }
}

static void send_available_step(PmStep *step, const PmBoard *board, PmStream *stream) {
  pm_step_add_direct_removals(step, board);
  PmFoundStep *found = new_found(step);
  PmBoard after = *board;
  pm_board_apply(&after, step);
  found->removed = pm_grid_count(&board->grid) - pm_grid_count(&after.grid);
  pm_sweep(&after, PM_SINGLES, PM_NO_CEILING, NULL);
  found->filled = pm_cells_count(board->open) - pm_cells_count(after.open);
  pm_stream_send(stream, found);
}

static void send_available(PmStepSearch *search, const PmBoard *board, PmStream *stream,
                           const PmLimit *limit) {
  const PmLimit timed = pm_limit_on_all_cores(pm_limit_new(limit->cancellable, AVAILABLE_SECONDS));
  g_autoptr(GPtrArray) steps = pm_all_steps(board, search->techniques, &timed);
  search->cut_short = pm_limit_reached(&timed);
  search->repeats = pm_drop_repeated_steps(steps, board);
  for (guint i = 0; i < steps->len && !pm_limit_reached(limit); i++)
    send_available_step(steps->pdata[i], board, stream);
}

gpointer pm_step_search_run(gpointer input, PmStream *stream, const PmLimit *limit,
                            GError **error) {
  PmStepSearch *search = input;
  PmBoard board;
  search->searched = pm_position_snapshot_prepare(&search->snapshot, &board, limit);
  if (!search->searched)
    return NULL;
  if (search->is_path)
    search->solved = send_path(search, &board, stream, limit);
  else
    send_available(search, &board, stream, limit);
  return NULL;
}
