/* Worked solutions, in full or only their key steps. */
#include <glib/gi18n-lib.h>

#include "ui/render/grade-words.h"
#include "ui/render/paper/caption.h"
#include "ui/render/paper/plan.h"

#define GAP 12.0

/* What the marks and the special words mean. */
static PmText *new_legend(void) {
  const char *const sentences[] = {
      _("Outlined shapes mark a step’s pattern. A digit on black is placed, and a digit with a "
        "stroke through it is removed. r1c2 is row 1, column 2."),
      _("A single is a cell with one digit left, or a digit with one place left."),
      _("A house is a row, a column, a box or an extra region of a variant."),
      _("Candidates are the digits that a cell may still hold, and two cells see each other if "
        "they cannot hold the same digit. A solid arrow makes a candidate true, and a dashed one "
        "false. In a proof, a black tag is the number of a line, and brackets hold the lines that "
        "it follows from."),
  };
  PmText *text = pm_text_new();
  for (gsize i = 0; i < G_N_ELEMENTS(sentences); i++)
    pm_text_add(text, sentences[i], NULL, 0);
  return text;
}

/* Why the figures do not reach the solution, or NULL if they do. */
static const char *why_unfinished(const PmPrintEntry *entry) {
  if (entry->grade.verdict == PM_VERDICT_MULTIPLE || entry->grade.verdict == PM_VERDICT_NONE)
    return _("Only a puzzle with exactly one solution can be worked through.");
  if (!entry->worked)
    return _("This puzzle has not been worked through.");
  return entry->worked->solved ? NULL : _("Time ran out before the next step was found.");
}

static char *name_puzzle(const PmPlan *plan, guint index) {
  const PmBooklet *booklet = plan->booklet;
  const PmPrintEntry *entry = booklet->entries->pdata[index];
  g_autoptr(GString) words = g_string_new(NULL);
  if (booklet->options.format == PM_PRINT_HANDOUT)
    pm_caption_append(words, g_strdup(_("Key Steps")));
  if (booklet->options.format == PM_PRINT_HANDOUT && booklet->entries->len == 1)
    pm_caption_append(words, g_strdup(booklet->title));
  else
    pm_caption_append(words, pm_plan_name_puzzle(plan, index));
  pm_caption_append(words, pm_caption_grade(entry, pm_print_options_caption(&booklet->options)));
  if (booklet->options.format == PM_PRINT_BOOK)
    pm_caption_append(words, g_strdup_printf(_("page %d"), booklet->pages[index].puzzle + 1));
  return g_strdup(words->str);
}

static void plan_heading(PmPlan *plan, guint index) {
  PmTextStyle style = pm_plan_style(plan, 12, true);
  style.leading = 1.25;
  const double height = 1.5 * style.size;
  g_autofree char *words = name_puzzle(plan, index);
  pm_plan_set_words(plan, words, style, (PmBox){plan->body.x, plan->y, plan->body.width, height});
  plan->y += height;
}

static void plan_unfinished(PmPlan *plan, const PmPrintEntry *entry) {
  if (why_unfinished(entry))
    pm_plan_flow(plan, why_unfinished(entry), pm_plan_style(plan, 9.5, false), GAP);
}

static void plan_steps(PmPlan *plan, guint index) {
  const PmPrintEntry *entry = plan->booklet->entries->pdata[index];
  plan_heading(plan, index);
  if (entry->worked && plan->booklet->options.key_steps)
    pm_plan_key_steps(plan, index);
  else if (entry->worked)
    pm_plan_figures(plan, index, entry->worked->figures, PM_FIGURES_MIXED);
  plan_unfinished(plan, entry);
}

static bool has_figure_after(const PmPlan *plan, guint n_pieces) {
  const GArray *pieces = pm_plan_sheet(plan)->pieces;
  for (guint i = n_pieces; i < pieces->len; i++)
    if (g_array_index(pieces, PmPiece, i).kind == PM_PIECE_FIGURE)
      return true;
  return false;
}

/* A heading that would be left without a diagram goes to the next page. */
static void plan_puzzle(PmPlan *plan, guint index) {
  pm_plan_need(plan, 6 * GAP);
  PmPlan start = *plan;
  const guint n_pieces = pm_plan_sheet(plan)->pieces->len;
  plan_steps(plan, index);
  if (plan->page > start.page && n_pieces > 0 && !has_figure_after(&start, n_pieces)) {
    pm_plan_take_back(plan, start.page, n_pieces);
    pm_plan_turn_page(plan);
    start = *plan;
    plan_steps(plan, index);
  }
  pm_plan_bookmark(&start, pm_plan_name_puzzle(plan, index), false);
  plan->y += GAP / 2;
}

/* A loose page has the legend at its own foot. */
void pm_plan_key_steps_page(PmPlan *plan, guint entry) {
  const PmPrintEntry *puzzle = plan->booklet->entries->pdata[entry];
  const PmBox body = plan->body;
  const PmTextStyle style = {body.width < 400 ? 6 : 7, .quiet = true, .leading = 1.25};
  g_autoptr(PmText) legend = new_legend();
  const double height = pm_plan_measure(plan, legend, style, body);
  plan->body.height -= height + GAP / 2;
  plan_heading(plan, entry);
  plan_unfinished(plan, puzzle);
  if (puzzle->worked)
    pm_plan_fit_key_steps(plan, entry);
  plan->body = body;
  pm_plan_set_text(plan, legend, style, (PmBox){body.x, body.y + body.height - height, body.width});
}

void pm_plan_worked_solutions(PmPlan *plan) {
  const PmBooklet *booklet = plan->booklet;
  PmTextStyle style = pm_plan_style(plan, 8, false);
  style.quiet = true;
  style.leading = 1.25;
  g_autoptr(PmText) legend = new_legend();
  pm_plan_flow(plan, legend->string->str, style, GAP);
  for (guint i = 0; i < booklet->entries->len && !pm_limit_reached(plan->limit); i++)
    plan_puzzle(plan, i);
}
