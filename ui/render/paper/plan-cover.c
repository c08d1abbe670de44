/* The cover: the title, what is inside, a board, and the rules that its puzzles need. */
#include <glib/gi18n-lib.h>

#include "ui/render/paper/plan.h"

#define INDENT 56.0
#define LARGEST_BOARD 300.0
#define SMALLEST_BOARD 120.0

typedef struct {
  PmVariantFlags variants;
  bool pencilmark;
  bool clue_cells;
  bool classic;
  bool layouts;
  bool all_rated;
  PmLevel easiest;
  PmLevel hardest;
} Contents;

static Contents list_contents(const PmBooklet *booklet) {
  const GPtrArray *entries = booklet->entries;
  Contents contents = {.all_rated = true, .easiest = PM_LEVEL_EXTREME};
  for (guint i = 0; i < entries->len; i++) {
    const PmPrintEntry *entry = entries->pdata[i];
    const PmLevel level = pm_level_of(entry->grade.rating.er);
    const bool classic = pm_print_entry_is_classic(entry);
    contents.variants |= entry->record->puzzle.variants.flags;
    contents.classic |= classic;
    contents.layouts |= pm_print_entry_shows_layout(entry, &booklet->options);
    contents.pencilmark |= !classic;
    contents.clue_cells |= pm_puzzle_has_clue_cells(&entry->record->puzzle);
    contents.all_rated &= pm_grade_has_level(&entry->grade);
    contents.easiest = MIN(contents.easiest, level);
    contents.hardest = MAX(contents.hardest, level);
  }
  return contents;
}

static char *describe(const Contents *contents, guint count) {
  g_autofree char *puzzles =
      g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u puzzle", "%u puzzles", count), count);
  if (!contents->all_rated)
    return g_steal_pointer(&puzzles);
  /* Translators: two levels, as in “Easy to Hard” */
  g_autofree char *range = g_strdup_printf(_("%1$s to %2$s"), pm_level_name(contents->easiest),
                                           pm_level_name(contents->hardest));
  return g_strjoin(
      " · ", puzzles,
      contents->easiest == contents->hardest ? pm_level_name(contents->easiest) : range, NULL);
}

/* Of PmText, a paragraph each. */
static GPtrArray *rules_for(const Contents *contents) {
  const struct {
    bool applies;
    const char *words;
  } rules[] = {
      {true, _("Fill the grid so that every row, column and 3×3 box holds each digit from 1 to 9 "
               "once.")},
      {contents->pencilmark,
       _("The small digits in a cell are the only ones that it may hold. Cross out those that "
         "cannot be right. When a cell has one digit left, or a digit has one place left in a row, "
         "column or box, write it in large.")},
      {contents->clue_cells, _("A blank cell may hold any digit.")},
      {contents->classic, _("The bold digits are given, and stay as they are.")},
      {contents->layouts, _("The shading shows the arrangement of each box’s givens, and a ring "
                            "marks a given that breaks the layout. Neither adds a rule.")},
      {contents->variants & PM_VARIANT_X,
       _("In Sudoku X, both long diagonals also hold each digit once.")},
      {contents->variants & PM_VARIANT_WINDOKU,
       _("In Windoku, the four shaded windows also hold each digit once.")},
      {contents->variants & PM_VARIANT_DISJOINT,
       _("With disjoint groups, a digit never stands at the same position in two boxes.")},
  };
  GPtrArray *paragraphs = g_ptr_array_new_with_free_func((GDestroyNotify)pm_text_free);
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
    if (rules[i].applies)
      g_ptr_array_add(paragraphs, pm_typeset_plain(rules[i].words));
  return paragraphs;
}

static double set_words(PmPlan *plan, const char *words, PmTextStyle style, PmBox box) {
  g_autoptr(PmText) text = pm_typeset_plain(words);
  return pm_plan_set_text(plan, text, style, box);
}

/* Returns where they end. */
static double plan_titles(PmPlan *plan, const Contents *contents) {
  const PmBox body = plan->body;
  const char *title = plan->booklet->title;
  const PmTextStyle large = {g_utf8_strlen(title, -1) > 48 ? 24 : 36, .bold = true,
                             .alignment = PANGO_ALIGN_CENTER};
  PmTextStyle small = pm_plan_style(plan, 15, false);
  small.quiet = true;
  small.alignment = PANGO_ALIGN_CENTER;
  g_autofree char *summary = describe(contents, plan->booklet->entries->len);

  double y = body.y + 36;
  y += set_words(plan, title, large, (PmBox){body.x, y, body.width, 140}) + 6;
  return y + set_words(plan, summary, small, (PmBox){body.x, y, body.width});
}

/* They stand at the foot of the page. Returns where they begin. */
static double plan_rules(PmPlan *plan, const Contents *contents) {
  const double indent = plan->booklet->options.large_print ? 0 : INDENT;
  const PmTextStyle style = pm_plan_style(plan, 11, false);
  const PmTextStyle heading = pm_plan_style(plan, 13, true);
  const double gap = 0.5 * style.size;
  PmBox box = {plan->body.x + indent, 0, plan->body.width - 2 * indent};
  g_autoptr(GPtrArray) rules = rules_for(contents);
  double top = plan->body.y + plan->body.height - indent / 2 - 2 * heading.size;
  for (guint i = 0; i < rules->len; i++)
    top -= pm_plan_measure(plan, rules->pdata[i], style, box) + gap;

  box.y = top;
  box.y += set_words(plan, _("How to Play"), heading, box) + gap;
  for (guint i = 0; i < rules->len; i++)
    box.y += pm_plan_set_text(plan, rules->pdata[i], style, box) + gap;
  return top;
}

void pm_plan_cover(PmPlan *plan) {
  const Contents contents = list_contents(plan->booklet);
  pm_plan_turn_page(plan);
  pm_plan_bookmark(plan, g_strdup(_("Cover")), true);
  const double top = plan_titles(plan, &contents);
  const double bottom = plan_rules(plan, &contents);
  const double side = MIN(bottom - top - 60, LARGEST_BOARD);
  const PmBox box = {plan->body.x + (plan->body.width - side) / 2, (top + bottom - side) / 2, side,
                     side};
  if (side >= SMALLEST_BOARD)
    pm_plan_add(plan, (PmPiece){PM_PIECE_COVER_BOARD, box});
}
