#include "ui/render/scene-lesson.h"

#include "engine/logic/wording.h"
#include "ui/render/scene-effects.h"
#include "ui/render/scene-highlights.h"
#include "ui/render/scene-links.h"
#include "ui/render/scene-step.h"

#define HOUSE_TINT 0.07
#define CELL_TINT 0.16

static void init_position(PmScene *scene, const PmDrill *drill, const PmPosition *position) {
  pm_scene_init_position(scene, &drill->record->puzzle, position);
  pm_scene_show_candidates(scene, pm_cells_all());
  scene->labelled = true;
}

void pm_scene_init_drill(PmScene *scene, const PmDrill *drill) {
  init_position(scene, drill, &drill->record->position);
}

static void light(PmScene *scene, int digit) {
  pm_scene_add_highlights(scene, &(PmHighlights){{digit}});
}

typedef struct {
  unsigned before;
  unsigned shows;
  double time;
} Move;

static double amount_of(const Move *move, unsigned part) {
  if (!(move->shows & part))
    return 0;
  return move->before & part ? 1 : move->time;
}

static void add_houses(PmScene *scene, const PmStep *step, PmRole role, double amount) {
  PM_FOR_EACH_BIT (house, amount > 0 ? step->houses[role] : 0) {
    const PmCellSet cells = scene->rules->houses[house].set;
    pm_scene_fill(scene, cells, PM_INK_FIRST + role, HOUSE_TINT * amount);
    pm_scene_add_outline(scene, (PmOutline){cells, PM_INK_FIRST + role, (float)amount,
                                            .dashed = role == PM_ROLE_SECOND});
  }
}

static void add_links(PmScene *scene, const PmStep *step, const Move *move) {
  const PmGrid marked = step->candidates[PM_ROLE_REMOVE];
  for (guint i = 0; i < pm_step_count_branches(step); i++) {
    const GArray *links = g_array_index(step->branches, PmBranch, i).links;
    for (guint j = 0; j < links->len; j++) {
      const PmLink *link = &g_array_index(links, PmLink, j);
      const double amount =
          amount_of(move, link->to.on ? PM_SHOW_STRONG_LINKS : PM_SHOW_WEAK_LINKS);
      PmSceneLine line = pm_link_line(link->from, link->to);
      /* Colouring follows only strong links, though every other one is used to rule out. */
      if (step->technique == PM_TECHNIQUE_SIMPLE_COLOURING)
        line.style = PM_LINE_SOLID;
      line.drawn = (float)CLAMP(amount * links->len - j, 0, 1);
      if (line.drawn <= 0)
        continue;
      pm_scene_add_node(scene, link->from, pm_claim_ink(link->from), 1);
      pm_scene_add_node(scene, link->to, pm_claim_ink(link->to), line.drawn);
      pm_scene_add_line(scene, line, &marked);
    }
  }
}

static void init_result(PmScene *scene, const PmDrill *example, const Move *move) {
  PmPosition position = example->record->position;
  pm_step_apply(example->step, &position);
  init_position(scene, example, &position);
  pm_scene_add_transition(scene, &example->board.grid, &example->board.values,
                          amount_of(move, PM_SHOW_RESULT));
  pm_scene_fill(scene, pm_step_cells(example->step, PM_ROLE_PLACE), PM_INK_SUCCESS, CELL_TINT);
}

void pm_scene_init_lesson(PmScene *scene, const PmDrill *example, unsigned before, unsigned shows,
                          double time) {
  const PmStep *step = example->step;
  const Move move = {before, shows, time};
  if (shows & PM_SHOW_RESULT)
    init_result(scene, example, &move);
  else
    pm_scene_init_drill(scene, example);
  if (shows & PM_SHOW_DIGIT)
    light(scene, pm_step_lone_digit(step));
  for (PmRole role = PM_ROLE_FIRST; role <= PM_ROLE_THIRD; role++)
    add_houses(scene, step, role, amount_of(&move, PM_SHOW_FIRST_HOUSES << role));
  for (PmRole role = PM_ROLE_FIRST; role <= PM_ROLE_PLACE; role++) {
    const double amount = amount_of(&move, 1U << role);
    if (amount > 0)
      pm_scene_badge(scene, &step->candidates[role], PM_INK_FIRST + role, amount);
    if (amount > 0 && step->wording->sets & 1U << role)
      pm_scene_add_set(scene, pm_step_cells(step, role), PM_INK_FIRST + role, (char)('A' + role),
                       amount);
  }
  add_links(scene, step, &move);
  const double struck = amount_of(&move, PM_SHOW_REMOVE);
  if (struck > 0)
    pm_scene_fill(scene, pm_step_cells(step, PM_ROLE_REMOVE), PM_INK_ERROR, CELL_TINT * struck);
  pm_scene_strike(scene, &step->candidates[PM_ROLE_REMOVE], struck);
}

/* As circles and crosses, which screen readers are told of. */
static void add_marks(PmScene *scene, const PmAnswer *answer) {
  pm_scene_fill(scene, answer->pattern.cells, PM_INK_FIRST, CELL_TINT);
  pm_scene_badge(scene, &answer->pattern.candidates, PM_INK_FIRST, 1);
  pm_scene_badge(scene, &answer->placed, PM_INK_SUCCESS, 1);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    PM_FOR_EACH_DIGIT (digit, answer->pattern.candidates.cells[cell] | answer->placed.cells[cell]) {
      scene->looks[pm_candidate(cell, digit)].circled = true;
      scene->looks[pm_candidate(cell, digit)].dimmed = false;
    }
    PM_FOR_EACH_DIGIT (digit, answer->struck.cells[cell])
      scene->looks[pm_candidate(cell, digit)] = (PmCandidateLook){.crossed = true};
  }
}

void pm_scene_init_attempt(PmScene *scene, const PmAttempt *attempt) {
  PmAnswer answer = attempt->answer;
  PmPosition position = attempt->drill->record->position;
  const PmCellSet placed = pm_marks_of_candidates(&answer.placed).cells;
  if (answer.stage == PM_STAGE_DONE) {
    PM_FOR_EACH_CELL (cell, placed)
      position.placed.cells[cell] = pm_digits_first(answer.placed.cells[cell]);
    answer.placed = (PmGrid){0};
  }
  init_position(scene, attempt->drill, &position);
  light(scene, attempt->lit);
  pm_scene_fill(scene, attempt->shaded, PM_INK_KEY, CELL_TINT);
  add_marks(scene, &answer);
  pm_scene_fill(scene, pm_marks_of_candidates(&answer.struck).cells, PM_INK_ERROR, HOUSE_TINT);
  pm_scene_fill(scene, placed, PM_INK_SUCCESS, CELL_TINT);
  pm_scene_badge(scene, &attempt->blamed, PM_INK_KEY, 1);
}
