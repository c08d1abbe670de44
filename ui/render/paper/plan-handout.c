/* A handout or contest sheet: one page that has all that a solver needs. */
#include <glib/gi18n-lib.h>

#include "ui/render/paper/plan.h"

#define SMALLEST_TEXT 5.0

/* A label, and a line to write on that runs to the end of the box. */
static void plan_blank(PmPlan *plan, const char *label, PmTextStyle style, PmBox box) {
  const double start = pm_plan_width_of(plan, label, style) + 0.5 * style.size;
  pm_plan_set_words(plan, label, style, box);
  pm_plan_add(plan,
              (PmPiece){PM_PIECE_RULE, {box.x + start, box.y + style.size, box.width - start}});
}

static void plan_head(PmPlan *plan) {
  const PmBooklet *booklet = plan->booklet;
  const PmBox body = plan->body;
  const PmTextStyle large = {MIN(0.05 * body.width, 24), true, .leading = 1.2};
  const PmTextStyle quiet = {0.44 * large.size, .quiet = true, .leading = 1.2};
  plan->y += pm_plan_set_words(plan, booklet->title, large,
                               (PmBox){body.x, plan->y, body.width, 2.6 * large.size});
  if (*booklet->author)
    plan->y += pm_plan_set_words(plan, booklet->author, quiet,
                                 (PmBox){body.x, plan->y, body.width, 1.5 * quiet.size});
  plan->y += 1.6 * quiet.size;
  plan_blank(plan, C_("a solver’s", "Name"), quiet, (PmBox){body.x, plan->y, 0.64 * body.width});
  plan_blank(plan, C_("a solver’s", "Time"), quiet,
             (PmBox){body.x + 0.68 * body.width, plan->y, 0.32 * body.width});
  plan->y += 2.6 * quiet.size;
}

/* The rules take what they need, in smaller type if that is over a third, and the board the rest.
 */
static void plan_handout(PmPlan *plan, guint entry) {
  const PmBox body = plan->body;
  const double caption = pm_sheet_puzzle_tiling(&plan->booklet->options).caption;
  plan_head(plan);
  PmTextStyle style = pm_plan_style(plan, body.width < 400 ? 8.5 : 10, false);
  style.leading = 1.35;
  while (style.size > SMALLEST_TEXT &&
         pm_plan_measure_rules(plan, entry, entry + 1, style) > pm_plan_room_left(plan) / 3)
    style.size -= 0.5;
  const PmTextStyle heading = {1.15 * style.size, true, .leading = 1.35};
  const double rules = pm_plan_measure_rules(plan, entry, entry + 1, style) + 3.2 * heading.size;
  const double side = MIN(body.width, pm_plan_room_left(plan) - caption - rules);

  const PmBox box = {body.x + (body.width - side) / 2, plan->y, side, side};
  pm_plan_add(plan, (PmPiece){PM_PIECE_PUZZLE, box, entry});
  plan->y += side + caption + 1.3 * heading.size;
  pm_plan_flow(plan, _("How to Play"), heading, 0.3 * heading.size);
  pm_plan_rules(plan, entry, entry + 1, style);
}

void pm_plan_handouts(PmPlan *plan) {
  const PmBooklet *booklet = plan->booklet;
  plan->body = pm_sheet_page(&booklet->options);
  for (guint i = 0; i < booklet->entries->len && !pm_limit_reached(plan->limit); i++) {
    pm_plan_turn_page(plan);
    pm_plan_bookmark(plan, pm_plan_name_puzzle(plan, i), true);
    plan_handout(plan, i);
    if (booklet->options.worked) {
      pm_plan_turn_page(plan);
      pm_plan_bookmark(plan, g_strdup(_("Key Steps")), false);
      pm_plan_key_steps_page(plan, i);
    }
  }
  plan->body = pm_sheet_body(&booklet->options);
}
