/* The rules that some puzzles need, and the example that goes with them. */
#include <glib/gi18n-lib.h>

#include "ui/render/paper/plan.h"
#include "ui/render/paper/rules-example.h"

#define PARAGRAPH_GAP 0.5 /* Of the font size. */
#define EXAMPLE_GAP 16.0
#define LARGEST_EXAMPLE 112.0

static bool has_rule(const GPtrArray *entries, guint index, PmRule rule) {
  const PmPrintEntry *entry = entries->pdata[index];
  return (pm_variants_rule_set(entry->record->puzzle.variants) & 1 << rule) != 0;
}

/* "3, 7–9". */
static char *number_puzzles_with(const GPtrArray *entries, PmRule rule) {
  GString *list = g_string_new(NULL);
  for (guint first = 0, end = 0; first < entries->len; first = ++end) {
    while (end < entries->len && has_rule(entries, end, rule))
      end++;
    if (end > first)
      g_string_append_printf(list, "%s%u", list->len ? ", " : "", first + 1);
    if (end > first + 1)
      g_string_append_printf(list, "–%u", end);
  }
  return g_string_free(list, FALSE);
}

/* A rule that only some puzzles have is named in their captions, or else names them here. */
static void add_variants(GPtrArray *paragraphs, const PmBooklet *booklet, const PmSurvey *survey) {
  const bool captioned = pm_print_options_caption(&booklet->options) & PM_CAPTION_RULES;
  if (survey->rules != survey->common_rules && captioned)
    g_ptr_array_add(paragraphs,
                    g_strdup(_("Some puzzles have further rules, which are named under them.")));
  PM_FOR_EACH_BIT (rule, survey->rules) {
    if (captioned || survey->common_rules & 1 << rule) {
      g_ptr_array_add(paragraphs, g_strdup(pm_rule_sentence(rule)));
    } else {
      g_autofree char *numbers = number_puzzles_with(booklet->entries, rule);
      /* Translators: a rule in a sentence, and the numbers of the puzzles that have it */
      g_ptr_array_add(paragraphs, g_strdup_printf(_("%1$s (Only in no. %2$s.)"),
                                                  pm_rule_sentence(rule), numbers));
    }
  }
}

static GPtrArray *list_paragraphs(const PmBooklet *booklet, guint first, guint end) {
  const PmSurvey survey = pm_survey_entries(booklet->entries, first, end, &booklet->options);
  const bool boxes = !(survey.common_rules & 1 << PM_RULE_JIGSAW);
  const struct {
    bool applies;
    const char *words;
  } basics[] = {
      {boxes, _("Fill the grid so that every row, column and 3×3 box holds each digit from 1 to 9 "
                "once.")},
      {!boxes, _("Fill the grid so that every row and column holds each digit from 1 to 9 once.")},
      {survey.pencilmark && boxes,
       _("The small digits in a cell are the only ones that it may hold. Cross out those that "
         "cannot be right. When a cell has one digit left, or a digit has one place left in a row, "
         "column or box, write it in large.")},
      {survey.pencilmark && !boxes,
       _("The small digits in a cell are the only ones that it may hold. Cross out those that "
         "cannot be right. When a cell has one digit left, or a digit has one place left in a row, "
         "column or region, write it in large.")},
      {survey.clue_cells, _("A blank cell may hold any digit.")},
      {survey.classic, _("The bold digits are given, and stay as they are.")},
      {survey.layouts, _("The shading shows the arrangement of each box’s givens, and a ring "
                         "marks a given that breaks the layout. Neither adds a rule.")},
  };
  GPtrArray *paragraphs = g_ptr_array_new_with_free_func(g_free);
  for (gsize i = 0; i < G_N_ELEMENTS(basics); i++)
    if (basics[i].applies)
      g_ptr_array_add(paragraphs, g_strdup(basics[i].words));
  add_variants(paragraphs, booklet, &survey);
  return paragraphs;
}

double pm_plan_measure_rules(const PmPlan *plan, guint first, guint end, PmTextStyle style) {
  g_autoptr(GPtrArray) paragraphs = list_paragraphs(plan->booklet, first, end);
  double height = 0;
  for (guint i = 0; i < paragraphs->len; i++) {
    g_autoptr(PmText) text = pm_typeset_plain(paragraphs->pdata[i]);
    height += pm_plan_measure(plan, text, style, (PmBox){.width = plan->body.width}) +
              PARAGRAPH_GAP * style.size;
  }
  return height;
}

void pm_plan_rules(PmPlan *plan, guint first, guint end, PmTextStyle style) {
  g_autoptr(GPtrArray) paragraphs = list_paragraphs(plan->booklet, first, end);
  for (guint i = 0; i < paragraphs->len; i++)
    pm_plan_flow(plan, paragraphs->pdata[i], style, PARAGRAPH_GAP * style.size);
}

/* Side by side with their words below, or one under another with them beside. */
static void plan_stages(PmPlan *plan, double side, bool stacked) {
  PmTextStyle style = pm_plan_style(plan, stacked ? 10 : 8.5, false);
  style.leading = 1.4;
  const double pitch = (plan->body.width + EXAMPLE_GAP) / PM_N_EXAMPLE_STAGES;
  double bottom = plan->y;
  for (int stage = 0; stage < PM_N_EXAMPLE_STAGES; stage++) {
    pm_plan_need(plan, side);
    const PmBox box = {plan->body.x + (stacked ? 0 : stage * pitch), plan->y, side, side};
    g_autoptr(PmText) text = pm_typeset_plain(pm_rules_example_words(stage));
    PmBox place = {box.x, box.y + side + 7, pitch - EXAMPLE_GAP};
    if (stacked) {
      place = (PmBox){box.x + side + EXAMPLE_GAP, box.y, plan->body.width - side - EXAMPLE_GAP};
      place.y += MAX(side - pm_plan_measure(plan, text, style, place), 0) / 2;
    }
    pm_plan_add(plan, (PmPiece){PM_PIECE_EXAMPLE, box, .number = stage});
    const double height = pm_plan_set_text(plan, text, style, place);
    bottom = MAX(stacked ? box.y + side : bottom, place.y + height);
    if (stacked)
      plan->y = bottom + EXAMPLE_GAP;
  }
  plan->y = bottom + EXAMPLE_GAP;
}

void pm_plan_example(PmPlan *plan) {
  const bool large = plan->booklet->options.large_print;
  const PmTextStyle heading = pm_plan_style(plan, 11, true);
  const double across =
      MIN((plan->body.width + EXAMPLE_GAP) / PM_N_EXAMPLE_STAGES - EXAMPLE_GAP, LARGEST_EXAMPLE);
  pm_plan_need(plan, across + 10 * heading.size);
  pm_plan_flow(plan, _("An Example"), heading, 0.9 * heading.size);
  if (!plan->booklet->survey.pencilmark)
    pm_plan_flow(plan, _("Pencil in, small, the digits that each cell may still hold."),
                 pm_plan_style(plan, 10, false), 10);
  const double down = pm_plan_room_left(plan) / PM_N_EXAMPLE_STAGES - EXAMPLE_GAP;
  if (large)
    plan_stages(plan, MIN(0.45 * plan->body.width, 1.3 * LARGEST_EXAMPLE), true);
  else if (down >= 0.8 * across)
    plan_stages(plan, MIN(down, LARGEST_EXAMPLE), true);
  else
    plan_stages(plan, across, false);
}
