#include "ui/create/generator-moves.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "ui/common/labels.h"
#include "ui/common/theme.h"

enum {
  MOVE_MICROSECONDS = 700000,
};

static const PmInk inks[PM_N_MOVE_KINDS] = {
    [PM_GENERATOR_GUARDED] = PM_INK_KEY,
    [PM_GENERATOR_RETURNED] = PM_INK_ERROR,
    [PM_GENERATOR_RESTORED] = PM_INK_SUCCESS,
};

void pm_moves_init(PmMoves *moves, PmVariants variants) {
  const PmGrid all = pm_grid_full();
  *moves = (PmMoves){.last = {PM_GENERATOR_RESTARTED, -1}, .attempt = 1};
  moves->last.puzzle = pm_puzzle_from_candidates(variants, &all);
}

void pm_moves_add(PmMoves *moves, const PmGeneratorEvent *event, gint64 time) {
  const bool minimizing =
      event->kind == PM_GENERATOR_RESTORED || event->kind == PM_GENERATOR_NEEDED;
  if (event->kind == PM_GENERATOR_RESTARTED || (minimizing && !moves->minimizing))
    memset(moves->fates, 0, sizeof moves->fates);
  moves->minimizing |= minimizing;
  moves->attempt += event->kind == PM_GENERATOR_RESTARTED;
  moves->last = *event;
  if (event->candidate < 0)
    return;
  pm_grid_add(&moves->fates[event->kind], pm_candidate_cell(event->candidate),
              pm_candidate_digit(event->candidate));
  moves->times[event->candidate] = time;
}

/* `time` runs from 0 to 1. */
static void paint_move(PmScene *scene, PmGeneratorEventKind kind, int candidate, float time) {
  PmCandidateLook *look = &scene->looks[candidate];
  const float swell = sinf((float)G_PI * time);
  if (inks[kind]) {
    pm_scene_badge_one(scene, candidate, inks[kind], MIN(3 * time, 1));
    if (kind == PM_GENERATOR_RETURNED)
      look->strike = swell;
    if (kind == PM_GENERATOR_RESTORED)
      look->fade = MAX(1 - 3 * time, 0);
  } else if (time < 1) {
    pm_grid_add(&scene->candidates, pm_candidate_cell(candidate), pm_candidate_digit(candidate));
    look->strike = MIN(3 * time, 1);
    look->fade = kind == PM_GENERATOR_REMOVED ? time : 1 - swell;
  }
}

static PmCellSet cells_in_question(const PmGeneratorEvent *event) {
  if (event->kind == PM_GENERATOR_GUARDED && event->constraint.house >= 0)
    return pm_puzzle_rules(&event->puzzle)->houses[event->constraint.house].set;
  return pm_cells_of(pm_candidate_cell(event->candidate));
}

void pm_moves_paint(const PmMoves *moves, gint64 now, PmScene *scene) {
  pm_scene_init_position(scene, &moves->last.puzzle, NULL);
  for (int kind = 0; kind < PM_N_MOVE_KINDS; kind++)
    for (int cell = 0; cell < PM_CELLS; cell++)
      PM_FOR_EACH_DIGIT (digit, moves->fates[kind].cells[cell]) {
        const int candidate = pm_candidate(cell, digit);
        const gint64 age = CLAMP(now - moves->times[candidate], 0, MOVE_MICROSECONDS);
        paint_move(scene, kind, candidate, (float)age / MOVE_MICROSECONDS);
      }
  const PmGeneratorEvent *last = &moves->last;
  if (last->candidate >= 0)
    pm_scene_add_outline(scene,
                         (PmOutline){cells_in_question(last),
                                     inks[last->kind] ? inks[last->kind] : PM_INK_ACCENT, 1});
}

char *pm_moves_describe_stage(const PmMoves *moves) {
  const int count = pm_grid_count(&moves->last.puzzle.offered);
  if (moves->last.kind == PM_GENERATOR_FINISHED)
    return g_strdup_printf(ngettext("Finished: %d candidate", "Finished: %d candidates", count),
                           count);
  if (moves->minimizing)
    return g_strdup_printf(ngettext("Minimizing: %d candidate", "Minimizing: %d candidates", count),
                           count);
  return g_strdup_printf(ngettext("Eliminating: %d candidate", "Eliminating: %d candidates", count),
                         count);
}

static char *describe_guard(const PmGeneratorEvent *event, const char *name) {
  if (event->constraint.house < 0)
    return g_strdup_printf(_("%s is guarded: its cell is down to the size limit."), name);
  g_autofree char *house =
      pm_name_houses(pm_puzzle_rules(&event->puzzle), pm_house_bit(event->constraint.house));
  /* Translators: a candidate, and a house such as “row 3” */
  return g_strdup_printf(_("%1$s is guarded: the digit is down to the size limit in %2$s."), name,
                         house);
}

char *pm_moves_describe_last(const PmMoves *moves) {
  const PmGeneratorEvent *event = &moves->last;
  g_autofree char *name = event->candidate >= 0 ? pm_label_candidate(event->candidate) : NULL;
  switch (event->kind) {
  case PM_GENERATOR_REMOVED:
    return g_strdup_printf(_("%s goes."), name);
  case PM_GENERATOR_GUARDED:
    return describe_guard(event, name);
  case PM_GENERATOR_RETURNED:
    return g_strdup_printf(_("%s returns: without it there is no solution."), name);
  case PM_GENERATOR_RESTORED:
    return g_strdup_printf(_("%s is put back: the solution is still unique."), name);
  case PM_GENERATOR_NEEDED:
    return g_strdup_printf(_("%s stays out: it would admit a second solution."), name);
  case PM_GENERATOR_RESTARTED:
    return g_strdup_printf(_("Attempt %d begins with every candidate."), moves->attempt);
  default:
    return g_strdup_printf(_("Attempt %d has left exactly one solution."), moves->attempt);
  }
}

/* Each count is in its kind's ink, which makes the line a key to the board. */
static void add_count(GString *markup, const PmMoves *moves, PmGeneratorEventKind kind,
                      const char *name) {
  const PmInk ink = inks[kind] ? inks[kind] : PM_INK_CANDIDATE;
  g_autofree char *part = g_markup_printf_escaped("<span color='#%06x'>%s <b>%d</b></span>",
                                                  pm_palette_rgb(pm_theme_palette(), ink), name,
                                                  pm_grid_count(&moves->fates[kind]));
  g_string_append_printf(markup, "%s%s", markup->len ? " · " : "", part);
}

char *pm_moves_describe_counts(const PmMoves *moves) {
  GString *markup = g_string_new(NULL);
  if (moves->minimizing) {
    add_count(markup, moves, PM_GENERATOR_RESTORED, _("Put back"));
    add_count(markup, moves, PM_GENERATOR_NEEDED, _("Kept out"));
  } else {
    add_count(markup, moves, PM_GENERATOR_REMOVED, _("Gone"));
    add_count(markup, moves, PM_GENERATOR_GUARDED, _("Guarded"));
    add_count(markup, moves, PM_GENERATOR_RETURNED, _("Returned"));
  }
  return g_string_free(markup, FALSE);
}

const char *pm_moves_explain_counts(const PmMoves *moves) {
  return moves->minimizing ? _("A badge marks a candidate that was put back, since the solution "
                               "stays unique with it. The others are kept out.")
                           : _("A badge, in the colour of its count, marks a candidate that stays. "
                               "Guarded: too few would be left in its cell, row, column or box. "
                               "Returned: no solution would be left.");
}
