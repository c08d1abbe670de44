/* The first page: a book's title page, or a cover that has the rules as well. */
#include <glib/gi18n-lib.h>

#include "ui/render/paper/plan.h"

#define RULES_INDENT 0.1 /* Of the body's width. */
#define SMALLEST_EMBLEM 50.0

static PmTextStyle centred(double size, bool bold) {
  return (PmTextStyle){size, bold, .alignment = PANGO_ALIGN_CENTER, .leading = 1.2};
}

/* The largest type in which the title takes three lines at most, with no word broken. */
static PmTextStyle title_style(const PmPlan *plan) {
  const char *title = plan->booklet->title;
  g_auto(GStrv) words = g_strsplit(title, " ", -1);
  PmTextStyle style = centred(MIN(0.105 * plan->body.width, 38), true);
  double width = pm_plan_width_of(plan, title, style) / 2.5;
  for (char **word = words; *word; word++)
    width = MAX(width, 1.02 * pm_plan_width_of(plan, *word, style));
  style.size *= CLAMP(plan->body.width / width, 0.55, 1);
  return style;
}

static void set_centred(PmPlan *plan, const char *words, PmTextStyle style, int most_lines) {
  const PmBox box = {plan->body.x, plan->y, plan->body.width,
                     (most_lines + 0.5) * 1.2 * style.size};
  if (*words)
    plan->y += pm_plan_set_words(plan, words, style, box);
}

static void plan_titles(PmPlan *plan, double top) {
  const PmTextStyle large = title_style(plan);
  PmTextStyle small = centred(MIN(0.036 * plan->body.width, 15), false);
  small.quiet = true;
  g_autofree char *summary = pm_survey_describe(&plan->booklet->survey);
  plan->y = plan->body.y + top * plan->body.height;
  set_centred(plan, plan->booklet->title, large, 4);
  plan->y += small.size;
  pm_plan_add(plan,
              (PmPiece){PM_PIECE_RULE, {plan->body.x + plan->body.width / 2 - 24, plan->y, 48}});
  plan->y += 1.1 * small.size;
  set_centred(plan, summary, small, 2);
}

static void plan_author(PmPlan *plan) {
  set_centred(plan, plan->booklet->author, centred(MIN(0.046 * plan->body.width, 18), false), 2);
}

/* In the middle of what is left above `bottom`, if that is enough. */
static void plan_emblem(PmPlan *plan, double bottom) {
  const double side = MIN(0.62 * (bottom - plan->y), 0.42 * plan->body.width);
  const PmBox box = {plan->body.x + (plan->body.width - side) / 2, (plan->y + bottom - side) / 2,
                     side, side};
  if (side >= SMALLEST_EMBLEM)
    pm_plan_add(plan, (PmPiece){PM_PIECE_EMBLEM, box});
}

void pm_plan_title_page(PmPlan *plan) {
  const double author = plan->body.y + 0.86 * plan->body.height;
  pm_plan_turn_page(plan);
  pm_plan_bookmark(plan, g_strdup(_("Title Page")), true);
  plan_titles(plan, 0.12);
  plan_emblem(plan, author);
  plan->y = MAX(plan->y, author);
  plan_author(plan);
}

/* The rules stand at the foot of the page. On a small one they may run on to the next. */
void pm_plan_cover(PmPlan *plan) {
  const PmBox body = plan->body;
  const double indent = plan->booklet->options.large_print ? 0 : RULES_INDENT * body.width;
  const PmTextStyle style = pm_plan_style(plan, body.width < 400 ? 9.5 : 11, false);
  const PmTextStyle heading = {1.2 * style.size, true};
  const guint count = plan->booklet->entries->len;
  pm_plan_turn_page(plan);
  pm_plan_bookmark(plan, g_strdup(_("Cover")), true);
  plan_titles(plan, 0.05);
  plan->y += style.size;
  plan_author(plan);

  plan->body = (PmBox){body.x + indent, body.y, body.width - 2 * indent, body.height};
  const double top = body.y + body.height - indent / 2 - 2.2 * heading.size -
                     pm_plan_measure_rules(plan, 0, count, style);
  plan_emblem(plan, top);
  plan->y = MAX(top, plan->y + heading.size);
  pm_plan_flow(plan, _("How to Play"), heading, 0.5 * style.size);
  pm_plan_rules(plan, 0, count, style);
  plan->body = body;
}
