#include "ui/render/scene-proof.h"

#include "engine/logic/geometry.h"
#include "ui/render/scene-links.h"
#include "ui/render/scene-step.h"

#define EARLIER_LINK_FADE 0.84F

/* One line on show. */
typedef struct {
  PmScene *scene;
  const GArray *lines;
  guint index;
  const PmProofLine *line;
  double drawn;  /* How far its links have come, */
  double grown;  /* and after them its own mark. */
  GArray *known; /* Of guint: the earlier lines that hold here, latest first. */
  bool forcing;  /* Then a removal from several cells is so many removals, and no group. */
  PmGrid reason; /* The candidates of the cell, set or house that it rests on. */
} Picture;

static PmClaim claim_of(PmSpot spot, bool on) {
  return (PmClaim){pm_cells_of(spot.cell), spot.digit, on};
}

static bool is_contradiction(const PmProofLine *line) {
  return line->kind == PM_LINE_EMPTY || line->kind == PM_LINE_CLASH;
}

bool pm_proof_line_excludes(const PmProofLine *line, const PmRules *rules, PmSpot candidate) {
  const PmClaim claim = line->claim;
  if (line->kind == PM_LINE_CONCLUSION)
    return pm_grid_has(&line->removes, candidate.cell, candidate.digit);
  if (claim.digit != candidate.digit)
    return claim.on && pm_cells_equal(claim.cells, pm_cells_of(candidate.cell));
  return claim.on ? pm_cells_within(claim.cells, rules->peers[candidate.cell])
                  : pm_cells_has(claim.cells, candidate.cell);
}

/* Going back, an assumption ends its case: before it, only the arguments around it count. */
static GArray *list_known(const GArray *lines, guint index) {
  GArray *known = g_array_new(FALSE, FALSE, sizeof(guint));
  const PmProofLine *line = pm_proof_line(lines, index);
  int level = line->depth - (line->kind == PM_LINE_ASSUMPTION || line->kind == PM_LINE_CONCLUSION);
  for (guint i = index; i-- > 0;) {
    line = pm_proof_line(lines, i);
    if (pm_proof_line_level(line) > level)
      continue;
    g_array_append_val(known, i);
    level = line->kind == PM_LINE_ASSUMPTION ? line->depth - 1 : level;
  }
  return known;
}

static void outline_reason(PmScene *scene, const PmProofLine *line, double strength) {
  const PmInk ink = is_contradiction(line) ? PM_INK_ERROR : PM_INK_THIRD;
  PM_FOR_EACH_BIT (house, line->houses) {
    const PmCellSet cells = scene->rules->houses[house].set;
    pm_scene_fill(scene, cells, ink, 0.06 * strength);
    pm_scene_add_outline(scene, (PmOutline){cells, ink, (float)strength});
  }
  pm_scene_add_set(scene, line->kind == PM_LINE_CLASH ? line->claim.cells : line->cells, ink, 0,
                   strength);
  pm_scene_show_candidates(
      scene, pm_cells_and(scene->blank, pm_cells_of_houses(scene->rules, line->houses)));
}

/* Rings what the innermost argument sets out to settle. */
static void ring_targets(const Picture *picture) {
  const PmProofLine *end = picture->line;
  while (end->kind != PM_LINE_CONCLUSION || end->depth != picture->line->depth)
    end++;
  const PmGrid targets = pm_grid_union(&end->removes, &end->places);
  for (int cell = 0; cell < PM_CELLS && end != picture->line; cell++)
    PM_FOR_EACH_DIGIT (digit, targets.cells[cell])
      picture->scene->looks[pm_candidate(cell, digit)].circled = true;
}

static void show_cells_of_proof(PmScene *scene, const GArray *lines) {
  PmCellSet needed = {0};
  for (guint i = 0; i < lines->len; i++) {
    const PmProofLine *line = pm_proof_line(lines, i);
    needed = pm_cells_or(needed, pm_cells_or(line->cells, line->claim.cells));
  }
  pm_scene_show_candidates(scene, pm_cells_and(needed, scene->blank));
}

/* The caller frees `known`. */
static Picture begin(PmScene *scene, const PmStep *step, const GArray *lines, guint index,
                     double moment) {
  const PmProofLine *line = pm_proof_line(lines, index);
  Picture picture = {scene,
                     lines,
                     index,
                     line,
                     pm_step_phase(moment, 0.03, 0.3),
                     pm_step_phase(moment, line->from->len ? 0.22 : 0, 0.38),
                     list_known(lines, index),
                     pm_step_is_forcing(step)};
  PM_FOR_EACH_CELL (cell, pm_cells_of_houses(scene->rules, line->houses))
    picture.reason.cells[cell] = pm_digit_bit(line->claim.digit);
  PM_FOR_EACH_CELL (cell, line->cells)
    picture.reason.cells[cell] = PM_ALL_DIGITS;
  picture.reason = pm_grid_intersection(&picture.reason, &scene->candidates);

  show_cells_of_proof(scene, lines);
  pm_scene_add_sets_of_step(scene, step, 1);
  if (line->kind != PM_LINE_CONCLUSION)
    outline_reason(scene, line, pm_step_phase(moment, 0, 0.12));
  ring_targets(&picture);
  return picture;
}

static PmCandidateLook *look_of(PmScene *scene, PmClaim claim) {
  return &scene->looks[pm_candidate(pm_cells_first(claim.cells), claim.digit)];
}

static void number_claim(PmScene *scene, PmClaim claim, guint index) {
  if (!look_of(scene, claim)->number)
    look_of(scene, claim)->number = (int)index + 1;
}

/* As in the line's words. */
static PmInk ink_of(const Picture *picture, const PmProofLine *line) {
  const bool supposed = line->kind == PM_LINE_ASSUMPTION && picture->forcing;
  return supposed ? PM_INK_KEY : pm_claim_ink(line->claim);
}

/* A line may rule out several candidates. Its effect needs those in its own reason. */
static PmClaim claim_used(const Picture *picture, const PmProofLine *cause) {
  PmGrid removed = cause->removes;
  if (cause->claim.on || !picture->forcing)
    return cause->claim;
  pm_claim_add_to_grid(cause->claim, &removed);
  const PmGrid used = pm_grid_intersection(&removed, &picture->reason);
  PmClaim claim = {0};
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (!claim.digit && used.cells[cell])
      claim.digit = pm_digits_first(used.cells[cell]);
    if (claim.digit && pm_grid_has(&used, cell, claim.digit))
      pm_cells_add(&claim.cells, cell);
  }
  return claim.digit ? claim : cause->claim;
}

static void add_bold_link(const Picture *picture, PmSceneLine link, const PmGrid *marked) {
  link.arrow = link.bold = true;
  link.drawn = (float)picture->drawn;
  pm_scene_add_line(picture->scene, link, marked);
}

/* Takes the next node out of what is left of a claim. */
static PmClaim take_node(const Picture *picture, PmClaim *rest) {
  PmClaim node = *rest;
  if (picture->forcing && !node.on)
    node.cells = pm_cells_of(pm_cells_first(node.cells));
  rest->cells = pm_cells_minus(rest->cells, node.cells);
  return node;
}

static void light_claim(const Picture *picture, PmClaim claim, guint index, double grown) {
  while (grown > 0 && !pm_cells_empty(claim.cells)) {
    const PmClaim node = take_node(picture, &claim);
    pm_scene_add_node(picture->scene, node, ink_of(picture, pm_proof_line(picture->lines, index)),
                      grown);
    number_claim(picture->scene, node, index);
  }
}

static void link_claims(const Picture *picture, PmClaim from, PmClaim to, const PmGrid *marked) {
  while (!pm_cells_empty(from.cells)) {
    const PmClaim start = take_node(picture, &from);
    for (PmClaim rest = to; !pm_cells_empty(rest.cells);)
      add_bold_link(picture, pm_link_line(start, take_node(picture, &rest)), marked);
  }
}

static void light_causes(const Picture *picture) {
  const PmProofLine *line = picture->line;
  PmGrid marked = picture->reason;
  pm_claim_add_to_grid(line->claim, &marked);
  for (guint i = 0; i < line->from->len; i++) {
    const guint index = g_array_index(line->from, guint, i);
    const PmProofLine *cause = pm_proof_line(picture->lines, index);
    const PmClaim claim = claim_used(picture, cause);
    if (is_contradiction(cause))
      outline_reason(picture->scene, cause, 1);
    light_claim(picture, claim, index, 1);
    if (line->kind == PM_LINE_INFERENCE)
      link_claims(picture, claim, line->claim, &marked);
  }
}

static void add_pale_claim(PmScene *scene, PmClaim claim, PmInk ink) {
  PM_FOR_EACH_CELL (cell, claim.cells) {
    const int candidate = pm_candidate(cell, claim.digit);
    if (scene->looks[candidate].ink || scene->looks[candidate].strike > 0)
      continue;
    pm_scene_badge_one(scene, candidate, ink, 1);
    scene->looks[candidate].pale = true;
  }
}

/* Assumptions stay lit, as everything rests on them. */
static void add_earlier_line(const Picture *picture, guint index) {
  PmScene *scene = picture->scene;
  const PmProofLine *line = pm_proof_line(picture->lines, index);
  if (line->kind == PM_LINE_ASSUMPTION)
    light_claim(picture, line->claim, index, 1);
  add_pale_claim(scene, line->claim, ink_of(picture, line));
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, line->removes.cells[cell])
      add_pale_claim(scene, claim_of((PmSpot){cell, digit}, false), PM_INK_SECOND);
  for (guint i = 0; line->kind == PM_LINE_INFERENCE && i < line->from->len; i++) {
    const PmProofLine *cause = pm_proof_line(picture->lines, g_array_index(line->from, guint, i));
    PmSceneLine link = pm_link_line(cause->claim, line->claim);
    link.fade = EARLIER_LINK_FADE;
    pm_scene_add_line(scene, link, NULL);
  }
}

static void mark_empty_cell(const Picture *picture) {
  const PmProofLine *line = picture->line;
  if (line->kind == PM_LINE_EMPTY && !line->houses)
    pm_scene_fill(picture->scene, line->cells, PM_INK_ERROR, 0.18 * picture->grown);
}

void pm_scene_add_proof_line(PmScene *scene, const PmStep *step, const GArray *lines, guint index,
                             double moment) {
  const Picture picture = begin(scene, step, lines, index, moment);
  const PmProofLine *line = picture.line;
  if (line->kind == PM_LINE_ASSUMPTION || line->kind == PM_LINE_INFERENCE)
    light_claim(&picture, line->claim, index, picture.grown);
  light_causes(&picture);
  mark_empty_cell(&picture);
  pm_scene_strike(scene, line->kind == PM_LINE_EMPTY ? &picture.reason : &line->removes,
                  picture.grown);
  for (guint i = 0; i < picture.known->len; i++)
    add_earlier_line(&picture, g_array_index(picture.known, guint, i));
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++) {
    PmCandidateLook *look = &scene->looks[candidate];
    look->dimmed =
        !look->ink && !look->circled && look->strike <= 0 &&
        !pm_grid_has(&picture.reason, pm_candidate_cell(candidate), pm_candidate_digit(candidate));
  }
  g_array_unref(picture.known);
}

static bool places_a_digit(const PmProofLine *line) {
  return (line->kind == PM_LINE_ASSUMPTION || line->kind == PM_LINE_INFERENCE) && line->claim.on &&
         pm_cells_count(line->claim.cells) == 1;
}

static void place_ghost(const Picture *picture, guint index, double size) {
  PmScene *scene = picture->scene;
  const PmProofLine *line = pm_proof_line(picture->lines, index);
  const int cell = pm_cells_first(line->claim.cells);
  const bool current = index == picture->index;
  const bool supposed = line->kind == PM_LINE_ASSUMPTION;
  const PmInk ink = supposed ? PM_INK_KEY : PM_INK_THIRD;
  if (scene->cells[cell].value || size <= 0)
    return;
  /* Where a house runs empty, a filled cell stays small to show which candidate it has lost. */
  if (picture->line->kind == PM_LINE_EMPTY && picture->reason.cells[cell]) {
    light_claim(picture, line->claim, index, 1);
    return;
  }
  pm_scene_set_value(scene, cell, line->claim.digit, false);
  scene->cells[cell].value_ink = ink;
  scene->cells[cell].value_size = (float)size;
  pm_scene_fill(scene, line->claim.cells, ink, current ? 0.2 : 0.1);
  if (supposed)
    pm_scene_add_outline(scene, (PmOutline){line->claim.cells, ink, 1, .dashed = true});
  number_claim(scene, line->claim, index);
  look_of(scene, line->claim)->fade = current ? 0 : 0.55F;
  scene->candidates.cells[cell] = 0;
}

/* Strikes a candidate that the line needs gone, with a link from the digit that rules it out. */
static void show_removal(const Picture *picture, PmSpot spot) {
  PmScene *scene = picture->scene;
  for (guint i = 0; i < picture->line->from->len; i++) {
    const guint index = g_array_index(picture->line->from, guint, i);
    const PmProofLine *cause = pm_proof_line(picture->lines, index);
    if (!pm_proof_line_excludes(cause, scene->rules, spot))
      continue;
    look_of(scene, cause->claim)->fade = 0;
    if (scene->cells[spot.cell].value)
      return;
    pm_grid_add(&scene->candidates, spot.cell, spot.digit);
    scene->looks[pm_candidate(spot.cell, spot.digit)].strike = (float)picture->drawn;
    if (!cause->claim.on) {
      number_claim(scene, claim_of(spot, false), index);
      return;
    }
    PmSceneLine link = pm_link_line(cause->claim, claim_of(spot, false));
    if (scene->cells[link.from.cell].value)
      link.from.digit = 0;
    else
      light_claim(picture, cause->claim, index, 1);
    add_bold_link(picture, link, &picture->reason);
    return;
  }
}

static void remove_excluded(PmScene *scene, const PmProofLine *line) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, scene->candidates.cells[cell])
      if (pm_proof_line_excludes(line, scene->rules, (PmSpot){cell, digit}))
        pm_grid_remove(&scene->candidates, cell, digit);
}

void pm_scene_add_what_if(PmScene *scene, const PmStep *step, const GArray *lines, guint index,
                          double moment) {
  const PmProofLine *line = pm_proof_line(lines, index);
  if (line->kind == PM_LINE_CONCLUSION || line->kind == PM_LINE_CLASH) {
    pm_scene_add_proof_line(scene, step, lines, index, moment);
    return;
  }
  const Picture picture = begin(scene, step, lines, index, moment);
  for (guint i = picture.known->len; i-- > 0;) {
    const guint earlier = g_array_index(picture.known, guint, i);
    remove_excluded(scene, pm_proof_line(lines, earlier));
    if (places_a_digit(pm_proof_line(lines, earlier)))
      place_ghost(&picture, earlier, 1);
  }

  /* A removal rests on its own candidates; anything else on the loss of the rest of its reason. */
  PmGrid own = {0};
  pm_claim_add_to_grid(line->claim, &own);
  const bool removal = !line->claim.on && line->kind != PM_LINE_EMPTY;
  const PmGrid lost = line->claim.on ? pm_grid_difference(&picture.reason, &own)
                      : removal      ? own
                                     : picture.reason;
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, lost.cells[cell])
      show_removal(&picture, (PmSpot){cell, digit});

  if (removal) {
    const PmGrid open = pm_grid_intersection(&own, &scene->candidates);
    pm_scene_strike(scene, &open, picture.grown);
  } else if (places_a_digit(line) && (line->houses || line->kind == PM_LINE_ASSUMPTION)) {
    place_ghost(&picture, index, picture.grown);
  } else if (line->claim.on) {
    /* A cell's last candidate stays small for now, beside those that it has lost. */
    pm_scene_add_node(scene, line->claim, PM_INK_FIRST, picture.grown);
  }
  if (line->kind != PM_LINE_EMPTY && picture.grown > 0)
    number_claim(scene, line->claim, index);
  mark_empty_cell(&picture);
  g_array_unref(picture.known);
}

void pm_scene_add_proof_summary(PmScene *scene, const PmStep *step, const GArray *lines,
                                double moment) {
  const PmProofLine *conclusion = pm_proof_line(lines, lines->len - 1);
  const double strength =
      pm_step_phase(moment, 0, 0.15) * (1 - pm_step_phase(moment, PM_STEP_AT_REST + 0.05, 1));
  show_cells_of_proof(scene, lines);
  pm_scene_add_sets_of_step(scene, step, strength);
  outline_reason(scene, conclusion, strength);
  for (guint i = 0; i < conclusion->from->len; i++) {
    const guint index = g_array_index(conclusion->from, guint, i);
    const PmProofLine *cause = pm_proof_line(lines, index);
    if (is_contradiction(cause))
      outline_reason(scene, cause, strength);
    if (cause->kind == PM_LINE_EMPTY && cause->houses) {
      const PmClaim places = {pm_cells_of_houses(scene->rules, cause->houses), cause->claim.digit};
      add_pale_claim(scene, places, PM_INK_SECOND);
    }
    if (cause->kind != PM_LINE_ASSUMPTION)
      continue;
    pm_scene_add_node(scene, cause->claim, PM_INK_KEY, strength);
    if (moment <= PM_STEP_AT_REST)
      number_claim(scene, cause->claim, index);
  }
  const PmStep outcome = {
      .rules = step->rules,
      .candidates = {[PM_ROLE_PLACE] = conclusion->places, [PM_ROLE_REMOVE] = conclusion->removes}};
  pm_scene_add_step(scene, &outcome, moment);
}
