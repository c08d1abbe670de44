/* The turning points of a worked solution: the steps beyond the basics; in a puzzle that needs
 * none, those beyond the singles; and in one that needs only singles, its first moves.
 *
 * To fit them on a page, it is tried with everything large, then small, then without the
 * proofs that arrows can stand in for, and then with ever fewer diagrams, the hardest staying
 * longest. A step that loses its diagram is still listed with its result, so the path stays whole.
 */
#include <glib/gi18n-lib.h>

#include "engine/logic/short-path.h"
#include "ui/render/paper/plan.h"
#include "ui/render/scene-step.h"

#define LIST_SHARE 0.3 /* Of the page. A longer list is cut short, and not the diagrams. */

enum {
  MOST_DIAGRAMS = 9,
  MOST_BASIC_DIAGRAMS = 6,
  LONGEST_KEPT_PROOF = 24,
};

typedef enum {
  KIND_SINGLE,
  KIND_BASIC,
  KIND_ADVANCED,
} Kind;

typedef struct {
  PmFigure *figure;
  int weight;
} KeyStep;

typedef struct {
  PmPlan *plan;
  guint entry;
  Kind kind;
  GArray *steps; /* Of KeyStep, in the order of the path. */
} KeySteps;

static Kind kind_of(const PmFigure *figure) {
  if (!figure->shown || pm_step_is_single(figure->shown->step))
    return KIND_SINGLE;
  return pm_step_is_basic(figure->shown->step) ? KIND_BASIC : KIND_ADVANCED;
}

static Kind hardest_kind(const GPtrArray *figures) {
  Kind hardest = KIND_SINGLE;
  for (guint i = 0; i < figures->len; i++)
    hardest = MAX(hardest, kind_of(figures->pdata[i]));
  return hardest;
}

/* The booklet owns the copy. */
static PmFigure *keep_figure(const PmPlan *plan, const PmFigure *figure, char *heading) {
  PmFigure *copy = pm_figure_copy(figure);
  g_free(copy->heading);
  copy->heading = heading;
  g_ptr_array_add(plan->booklet->figures, copy);
  return copy;
}

/* Of two equally hard steps, that which frees more cells weighs more. */
static void add_step(const KeySteps *key, const PmFigure *figure, const PmFigure *next) {
  const PmStep *step = figure->shown->step;
  char *heading =
      g_strdup_printf("%u. %s", key->steps->len + 1, pm_technique_name(step->technique));
  const KeyStep kept = {keep_figure(key->plan, figure, heading),
                        PM_CELLS * step->rating + pm_cells_count(next->filled)};
  g_array_append_val(key->steps, kept);
}

static void clear_key_steps(KeySteps *key) {
  g_array_unref(key->steps);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KeySteps, clear_key_steps)

/* Chooses them, and says what has been left out. */
static KeySteps begin(PmPlan *plan, guint entry) {
  static const char *const routines[] = {
      [KIND_SINGLE] = N_("Only singles are needed. This is how it begins."),
      [KIND_BASIC] = N_("Around these steps come only singles."),
      [KIND_ADVANCED] =
          N_("Around these steps comes only routine, such as singles, pairs and triples."),
  };
  const PmPrintEntry *puzzle = plan->booklet->entries->pdata[entry];
  const GPtrArray *figures = puzzle->worked->figures;
  const KeySteps key = {plan, entry, hardest_kind(figures),
                        g_array_new(FALSE, FALSE, sizeof(KeyStep))};
  if (key.kind == KIND_SINGLE && figures->len > 0)
    g_array_append_vals(
        key.steps, &(KeyStep){keep_figure(plan, figures->pdata[0], g_strdup(_("The first moves")))},
        1);
  for (guint i = 0; i < figures->len && key.kind != KIND_SINGLE; i++)
    if (kind_of(figures->pdata[i]) == key.kind)
      add_step(&key, figures->pdata[i], figures->pdata[MIN(i + 1, figures->len - 1)]);
  PmTextStyle style = pm_plan_style(plan, 8.5, false);
  style.quiet = true;
  if (puzzle->worked->solved)
    pm_plan_flow(plan, _(routines[key.kind]), style, 6);
  return key;
}

static guint count_weightier(const GArray *steps, guint index) {
  const int weight = g_array_index(steps, KeyStep, index).weight;
  guint count = 0;
  for (guint i = 0; i < steps->len; i++)
    count += g_array_index(steps, KeyStep, i).weight + (i < index) > weight;
  return count;
}

static void list_step(PmText *list, const PmFigure *figure) {
  if (!figure->shown)
    return;
  g_autofree char *notation = pm_notate_conclusions(figure->shown->step);
  g_autoptr(GString) result = g_string_new(notation);
  g_autoptr(GString) name = g_string_new(figure->heading);
  g_string_replace(result, "<>", "\u2060≠\u2060", 0);
  g_string_replace(name, " ", "\u00a0", 1);
  if (!list->string->len)
    pm_text_add(list, _("The other steps in short, where r1c23≠4 removes 4 from r1c2 and r1c3:"),
                NULL, 0);
  PM_TEXT_ADD(list, "{step}: {result}.", pm_phrase("step", PM_ROLE_KEY, g_strdup(name->str)),
              pm_phrase("result", PM_ROLE_NONE, g_strdup(result->str)));
}

/* The weightiest get diagrams, and the others go on the list. */
static GPtrArray *divide(const KeySteps *key, guint diagrams, PmText *list) {
  GPtrArray *figures = g_ptr_array_new();
  for (guint i = 0; i < key->steps->len; i++) {
    PmFigure *figure = g_array_index(key->steps, KeyStep, i).figure;
    if (count_weightier(key->steps, i) < diagrams)
      g_ptr_array_add(figures, figure);
    else
      list_step(list, figure);
  }
  return figures;
}

static PmTextStyle list_style(const PmPlan *plan) {
  PmTextStyle style = pm_plan_style(plan, 7.5, false);
  style.leading = 1.3;
  return style;
}

static double measure_list(const PmPlan *plan, const PmText *list) {
  return pm_plan_measure(plan, list, list_style(plan), (PmBox){.width = plan->body.width});
}

static void plan_list(PmPlan *plan, const PmText *list) {
  const PmBox box = {plan->body.x, plan->y, plan->body.width, pm_plan_room_left(plan)};
  if (list->string->len && box.height > 0)
    plan->y += pm_plan_set_text(plan, list, list_style(plan), box) + PM_FIGURE_ROW_GAP;
}

void pm_plan_key_steps(PmPlan *plan, guint entry) {
  g_auto(KeySteps) key = begin(plan, entry);
  g_autoptr(PmText) list = pm_text_new();
  g_autoptr(GPtrArray) figures =
      divide(&key, key.kind == KIND_BASIC ? MOST_BASIC_DIAGRAMS : key.steps->len, list);
  pm_plan_figures(plan, entry, figures, PM_FIGURES_MIXED);
  if (list->string->len)
    pm_plan_need(plan, measure_list(plan, list));
  plan_list(plan, list);
}

/* Takes it all back if it does not fit. `solution` may be NULL. Without diagrams it always fits. */
static bool try_page(const KeySteps *key, guint diagrams, PmFigureSize size, PmFigure *solution) {
  PmPlan *plan = key->plan;
  const PmPlan before = *plan;
  const guint n_pieces = pm_plan_sheet(plan)->pieces->len;
  g_autoptr(PmText) list = pm_text_new();
  g_autoptr(GPtrArray) figures = divide(key, diagrams, list);
  if (solution)
    g_ptr_array_add(figures, solution);
  pm_plan_figures(plan, key->entry, figures, size);
  const double wanted = list->string->len
                            ? MIN(measure_list(plan, list), LIST_SHARE * plan->body.height)
                            : -PM_FIGURE_ROW_GAP;
  if (figures->len > 0 && (plan->page != before.page || pm_plan_room_left(plan) < wanted)) {
    pm_plan_take_back(plan, before.page, n_pieces);
    *plan = before;
    return false;
  }
  plan_list(plan, list);
  return true;
}

static bool try_small(const KeySteps *key, guint diagrams) {
  return try_page(key, diagrams, PM_FIGURES_SMALL, NULL) ||
         try_page(key, diagrams, PM_FIGURES_PAIRED, NULL);
}

/* A forcing chain cannot be followed without its proof, so it keeps one that has a chance. */
static void drop_proofs(const KeySteps *key) {
  for (guint i = 0; i < key->steps->len; i++) {
    PmFigure *figure = g_array_index(key->steps, KeyStep, i).figure;
    figure->without_proof = !figure->shown || !pm_step_is_forcing(figure->shown->step) ||
                            pm_figure_count_lines(figure) > LONGEST_KEPT_PROOF;
  }
}

void pm_plan_fit_key_steps(PmPlan *plan, guint entry) {
  const PmPrintEntry *puzzle = plan->booklet->entries->pdata[entry];
  g_auto(KeySteps) key = begin(plan, entry);
  g_autoptr(PmText) nothing = pm_text_new();
  const PmFigure solved = {.text = nothing, .values = puzzle->outcome.solutions[0]};
  PmFigure *solution = keep_figure(plan, &solved, g_strdup(_("The solution")));
  guint diagrams =
      MIN(key.steps->len, key.kind == KIND_BASIC ? MOST_BASIC_DIAGRAMS : MOST_DIAGRAMS);
  if (try_page(&key, diagrams, PM_FIGURES_LARGE, solution) ||
      try_page(&key, diagrams, PM_FIGURES_LARGE, NULL) ||
      try_page(&key, diagrams, PM_FIGURES_SMALL, solution) || try_small(&key, diagrams))
    return;
  drop_proofs(&key);
  while (!try_small(&key, diagrams))
    diagrams--;
}
