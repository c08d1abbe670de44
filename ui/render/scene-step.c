#include "ui/render/scene-step.h"

#include "engine/logic/wording.h"
#include "ui/render/scene-links.h"
#include "ui/render/scene-prices.h"

enum {
  MOST_PARTS = 40
};

static const PmBranch *branch_at(const PmStep *step, guint index) {
  return &g_array_index(step->branches, PmBranch, index);
}

static guint count_links(const PmStep *step, guint first, guint end) {
  guint count = 0;
  for (guint i = first; i < end; i++)
    count += branch_at(step, i)->links->len;
  return count;
}

bool pm_step_is_folded(const PmStep *step) {
  return pm_step_count_branches(step) > MOST_PARTS;
}

guint pm_step_branch_of_part(const PmStep *step, int part) {
  if (!pm_step_is_folded(step))
    return part;
  guint index = 0;
  while (branch_at(step, index)->depth > 0 || part-- > 0)
    index++;
  return index;
}

int pm_step_count_parts(const PmStep *step) {
  const guint branches = pm_step_count_branches(step);
  const bool forcing = step->technique == PM_TECHNIQUE_TRIDAGON_CHAIN ||
                       (step->technique >= PM_TECHNIQUE_NISHIO &&
                        step->technique <= PM_TECHNIQUE_NESTED_FORCING_CHAIN);
  if (branches < 2 || !forcing)
    return 1;
  int parts = 0;
  for (guint i = 0; i < branches; i++)
    parts += !pm_step_is_folded(step) || branch_at(step, i)->depth == 0;
  return parts;
}

int pm_step_part_at(const PmStep *step, double time) {
  return CLAMP((int)time, 0, pm_step_count_parts(step) - 1);
}

/* The branches of a part run from `first` up to `end`. */
static void branches_of(const PmStep *step, int part, guint *first, guint *end) {
  const bool whole = pm_step_count_parts(step) == 1 && !pm_step_is_folded(step);
  *first = whole ? 0 : pm_step_branch_of_part(step, part);
  *end = whole ? pm_step_count_branches(step) : *first + 1;
}

double pm_step_part_seconds(const PmStep *step, int part) {
  guint first, end;
  branches_of(step, part, &first, &end);
  const double pause = step->rating <= 23 ? 0.9 : 2.6;
  return pause + 0.35 * MIN(count_links(step, first, end), 24);
}

void pm_scene_strike(PmScene *scene, const PmGrid *candidates, double drawn) {
  for (int cell = 0; cell < PM_CELLS && drawn > 0; cell++)
    PM_FOR_EACH_DIGIT (digit, candidates->cells[cell]) {
      scene->looks[pm_candidate(cell, digit)].ink = PM_INK_NONE;
      scene->looks[pm_candidate(cell, digit)].strike = (float)drawn;
    }
}

static void outline_houses(PmScene *scene, const PmStep *step, double strength) {
  for (int role = PM_N_ROLES - 1; role >= 0; role--)
    PM_FOR_EACH_BIT (house, step->houses[role]) {
      const PmCellSet cells = scene->rules->houses[house].set;
      pm_scene_fill(scene, cells, PM_INK_FIRST + role, 0.07 * strength);
      pm_scene_add_outline(scene, (PmOutline){cells, PM_INK_FIRST + role, (float)strength,
                                              .dashed = role == PM_ROLE_SECOND});
    }
}

void pm_scene_add_sets_of_step(PmScene *scene, const PmStep *step, double strength) {
  PM_FOR_EACH_BIT (role, step->wording ? step->wording->sets : 0)
    pm_scene_add_set(scene, pm_step_cells(step, role), PM_INK_FIRST + role, (char)('A' + role),
                     strength);
  PmCellSet filled = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (step->filled.cells[cell])
      pm_cells_add(&filled, cell);
  if (!pm_cells_empty(filled))
    pm_scene_add_set(scene, pm_cells_or(filled, pm_step_cells(step, PM_ROLE_FIRST)), PM_INK_FIRST,
                     0, strength);
}

/* A candidate that has a role of its own in the picture keeps it. */
static void add_link(PmScene *scene, const PmLink *link, double drawn, const PmGrid *marked) {
  if (drawn <= 0)
    return;
  pm_scene_add_node(scene, link->from, pm_claim_ink(link->from), 1);
  pm_scene_add_node(scene, link->to, pm_claim_ink(link->to), pm_step_phase(drawn, 0.6, 1));
  pm_scene_add_set(scene, link->set.cells, PM_INK_KEY, 0, MIN(drawn, 1));
  PmSceneLine line = pm_link_line(link->from, link->to);
  line.arrow = true;
  line.drawn = (float)MIN(drawn, 1);
  pm_scene_add_line(scene, line, marked);
}

/* Everything that will be marked, so that a link keeps one route from the first frame on. */
static PmGrid marked_in(const PmStep *step, guint first, guint end) {
  PmGrid marked = {0};
  for (int role = pm_step_count_parts(step) == 1 ? 0 : PM_ROLE_PLACE; role < PM_N_ROLES; role++)
    marked = pm_grid_union(&marked, &step->candidates[role]);
  for (guint i = first; i < end; i++)
    for (guint j = 0; j < branch_at(step, i)->links->len; j++) {
      const PmLink *link = &g_array_index(branch_at(step, i)->links, PmLink, j);
      pm_claim_add_to_grid(link->from, &marked);
      pm_claim_add_to_grid(link->to, &marked);
    }
  return marked;
}

static void add_links(PmScene *scene, const PmStep *step, int part, double progress) {
  guint first, end;
  branches_of(step, part, &first, &end);
  const PmGrid marked = marked_in(step, first, end);
  double left = progress * count_links(step, first, end);
  for (guint i = first; i < end; i++)
    for (guint j = 0; j < branch_at(step, i)->links->len; j++)
      add_link(scene, &g_array_index(branch_at(step, i)->links, PmLink, j), left--, &marked);
}

static void begin_branch(PmScene *scene, const PmBranch *branch, double grown) {
  const PmGrid absent = pm_grid_intersection(&scene->candidates, &branch->absent);
  scene->struck = pm_grid_union(&scene->struck, &absent);
  scene->candidates = pm_grid_difference(&scene->candidates, &absent);
  pm_scene_add_node(scene, branch->start, PM_INK_KEY, grown);
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, branch->rules_out.cells[cell])
      scene->looks[pm_candidate(cell, digit)].crossed = true;
}

static void fade(PmScene *scene, const PmGrid *candidates, double amount) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, candidates->cells[cell])
      scene->looks[pm_candidate(cell, digit)].fade = (float)amount;
}

static void take_effect(PmScene *scene, const PmStep *step, double amount) {
  PmGrid after = pm_grid_difference(&scene->candidates, &step->candidates[PM_ROLE_REMOVE]);
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, step->candidates[PM_ROLE_PLACE].cells[cell]) {
      pm_rules_place(scene->rules, &after, cell, digit);
      after.cells[cell] = 0;
      pm_scene_set_value(scene, cell, digit, false);
      scene->cells[cell].value_size = (float)amount;
    }
  const PmGrid leaving = pm_grid_difference(&scene->candidates, &after);
  fade(scene, &leaving, amount);
}

/* Blank cells show their candidates where the step reasons about them, from its first frame on. */
static void show_needed_candidates(PmScene *scene, const PmStep *step, int part) {
  guint first, end;
  branches_of(step, part, &first, &end);
  const PmGrid marked = marked_in(step, first, end);
  PmCellSet needed = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (marked.cells[cell])
      pm_cells_add(&needed, cell);
  for (int role = 0; role < PM_N_ROLES; role++)
    PM_FOR_EACH_BIT (house, step->houses[role])
      needed = pm_cells_or(needed, scene->rules->houses[house].set);
  pm_scene_show_candidates(scene, pm_cells_and(needed, scene->blank));
}

void pm_scene_add_step(PmScene *scene, const PmStep *step, double time) {
  const int parts = pm_step_count_parts(step);
  const int part = pm_step_part_at(step, time);
  const double moment = time - part;
  const bool last = part == parts - 1;
  const double leaving = last ? pm_step_phase(moment, PM_STEP_AT_REST + 0.05, 1) : 0;

  show_needed_candidates(scene, step, part);
  outline_houses(scene, step, pm_step_phase(moment, 0, 0.12) * (1 - leaving));
  pm_scene_add_sets_of_step(scene, step, pm_step_phase(moment, 0, 0.12) * (1 - leaving));
  if (step->prices)
    pm_scene_add_prices(scene, step->prices, pm_step_phase(moment, 0, 0.12) * (1 - leaving));
  if (parts > 1)
    begin_branch(scene, branch_at(step, pm_step_branch_of_part(step, part)),
                 pm_step_phase(moment, 0, 0.12));
  else
    for (int role = PM_ROLE_FIRST; role < PM_ROLE_PLACE; role++)
      pm_scene_badge(scene, &step->candidates[role], PM_INK_FIRST + role,
                     pm_step_phase(moment, 0.06, 0.2));
  add_links(scene, step, part, CLAMP((moment - 0.18) / 0.4, 0, 1));
  if (!last)
    return;

  const double concluded =
      pm_step_phase(moment, step->branches ? 0.58 : 0.3, step->branches ? 0.68 : 0.45);
  if (concluded > 0)
    pm_scene_badge(scene, &step->candidates[PM_ROLE_PLACE], PM_INK_SUCCESS, concluded);
  pm_scene_strike(scene, &step->candidates[PM_ROLE_REMOVE], concluded);
  if (leaving > 0)
    take_effect(scene, step, leaving);
}
