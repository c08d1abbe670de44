/* A book: front matter, a chapter for each level, and the solutions. Every part opens on a
 * right-hand page. Folios count from the title page, so they are a PDF reader's page numbers too.
 */
#include <glib/gi18n-lib.h>

#include "ui/render/paper/plan.h"

#define TEXT_LEADING 1.42

/* A line of the contents. */
typedef struct {
  const char *name;
  char *detail; /* May be NULL. */
  int page;
} Part;

static void clear_part(gpointer part) {
  g_free(((Part *)part)->detail);
}

static PmTextStyle text_style(const PmPlan *plan, double size, PangoAlignment alignment) {
  PmTextStyle style = pm_plan_style(plan, size, false);
  style.leading = TEXT_LEADING;
  style.alignment = alignment;
  return style;
}

static void end_on_the_left(PmPlan *plan) {
  plan->section = NULL;
  if (!pm_sheet_is_left(&plan->booklet->options, plan->page))
    pm_plan_turn_page(plan);
}

static void plan_imprint(PmPlan *plan) {
  const PmBooklet *booklet = plan->booklet;
  PmTextStyle style = text_style(plan, 8, PANGO_ALIGN_LEFT);
  style.quiet = true;
  g_autoptr(PmText) text = pm_typeset_plain(booklet->title);
  if (*booklet->author)
    g_string_append_printf(text->string, "\n%s", booklet->author);
  if (booklet->survey.all_unique)
    g_string_append_printf(text->string, "\n\n%s",
                           _("Every puzzle in this book has exactly one solution."));
  PmBox box = plan->body;
  pm_plan_turn_page(plan);
  box.y += box.height - pm_plan_measure(plan, text, style, box);
  pm_plan_set_text(plan, text, style, box);
}

static void plan_heading(PmPlan *plan, const char *name) {
  pm_plan_sheet(plan)->headed = true;
  plan->y = plan->body.y + 0.02 * plan->body.height;
  pm_plan_flow(plan, name, (PmTextStyle){20, true}, 14);
}

static void plan_how_to_play(PmPlan *plan, GArray *parts) {
  pm_plan_begin_section(plan, _("How to Play"));
  g_array_append_vals(parts, &(Part){plan->section, NULL, plan->page}, 1);
  plan_heading(plan, plan->section);
  const PmTextStyle style = text_style(plan, 10, PANGO_ALIGN_LEFT);
  pm_plan_rules(plan, 0, plan->booklet->entries->len, style);
  plan->y += 1.4 * style.size;
  pm_plan_example(plan);
}

/* A page to itself. `level` is PM_N_LEVELS for none. It takes the part's detail. */
static void open_part(PmPlan *plan, GArray *parts, Part part, PmLevel level, const char *words) {
  const PmBox body = plan->body;
  PmTextStyle quiet = text_style(plan, 10.5, PANGO_ALIGN_CENTER);
  quiet.quiet = true;
  end_on_the_left(plan);
  pm_plan_turn_page(plan);
  pm_plan_bookmark(plan, g_strdup(part.name), true);
  part.page = plan->page;
  g_array_append_val(parts, part);

  double y = body.y + 0.24 * body.height;
  const PmTextStyle large = {MIN(0.09 * body.width, 34), true, .alignment = PANGO_ALIGN_CENTER,
                             .leading = 1.2};
  y += pm_plan_set_words(plan, part.name, large, (PmBox){body.x, y, body.width}) + 14;
  const double middle = body.x + body.width / 2;
  if (level < PM_N_LEVELS)
    pm_plan_add(plan, (PmPiece){PM_PIECE_LEVEL, {middle - 36, y, 72, 7}, .number = (int)level + 1});
  else
    pm_plan_add(plan, (PmPiece){PM_PIECE_RULE, {middle - 24, y + 3, 48}});
  y += 24;
  if (part.detail)
    y += pm_plan_set_words(plan, part.detail, quiet, (PmBox){body.x, y, body.width}) + 22;
  const double width = MIN(body.width, 22 * quiet.size);
  if (words)
    pm_plan_set_words(plan, words, text_style(plan, 10, PANGO_ALIGN_CENTER),
                      (PmBox){middle - width / 2, y, width});
  plan->section = part.name;
  pm_plan_turn_page(plan);
}

static const char *introduce(PmLevel level) {
  static const char *const words[PM_N_LEVELS] = {
      N_("Look for a cell with one digit left, or a digit with one place left."),
      N_("Look for pairs, and for a digit whose places in a box all lie in one row or column."),
      N_("Expect triples, and patterns that reach across several rows or columns."),
      N_("Expect chains: if not this digit, then that one."),
      N_("The chains grow long, and they branch. Try each case, and keep what all agree on."),
      N_("These need arguments within arguments. Keep some paper at hand."),
  };
  return level < PM_N_LEVELS ? _(words[level]) : NULL;
}

static void plan_chapters(PmPlan *plan, GArray *parts) {
  const GPtrArray *entries = plan->booklet->entries;
  for (guint first = 0, end = 0; first < entries->len; first = end) {
    const PmLevel level = pm_print_entry_level(entries->pdata[first]);
    while (end < entries->len && pm_print_entry_level(entries->pdata[end]) == level)
      end++;
    const char *name = level < PM_N_LEVELS ? pm_level_name(level)
                       : first > 0         ? _("More Puzzles")
                                           : _("Puzzles");
    char *range = end - first == 1 ? g_strdup_printf(_("Puzzle %u"), end)
                                   : g_strdup_printf(_("Puzzles %1$u–%2$u"), first + 1, end);
    open_part(plan, parts, (Part){name, range}, level, introduce(level));
    pm_plan_puzzles(plan, first, end);
  }
  pm_plan_notes(plan);
}

static void plan_contents_line(PmPlan *plan, const Part *part, double size) {
  const PmTextStyle left = {size, .leading = 1.3};
  const PmTextStyle right = {size, .alignment = PANGO_ALIGN_RIGHT, .leading = 1.3};
  const PmBox line = {plan->body.x, plan->y, plan->body.width};
  g_autofree char *folio = g_strdup_printf("%d", part->page + 1);
  const double start = pm_plan_width_of(plan, part->name, left) + 0.6 * size;
  const double end = line.width - pm_plan_width_of(plan, folio, right) - 0.6 * size;
  plan->y += pm_plan_set_words(plan, part->name, left, line);
  pm_plan_set_words(plan, folio, right, line);
  pm_plan_add(plan,
              (PmPiece){PM_PIECE_LEADER, {line.x + start, line.y + 0.92 * size, end - start}});
  if (part->detail)
    plan->y += pm_plan_set_words(plan, part->detail,
                                 (PmTextStyle){0.76 * size, .quiet = true, .leading = 1.3},
                                 (PmBox){line.x, plan->y, line.width});
  plan->y += size;
}

static void plan_contents(PmPlan *plan, int page, const GArray *parts) {
  plan->page = page;
  plan_heading(plan, _("Contents"));
  const double size =
      MIN(pm_plan_style(plan, 11, false).size, pm_plan_room_left(plan) / (3.3 * parts->len));
  for (guint i = 0; i < parts->len; i++)
    plan_contents_line(plan, &g_array_index(parts, Part, i), size);
}

void pm_plan_book(PmPlan *plan) {
  const PmPrintOptions *options = &plan->booklet->options;
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Part));
  g_array_set_clear_func(parts, clear_part);
  pm_plan_title_page(plan);
  plan_imprint(plan);
  pm_plan_begin_section(plan, _("Contents"));
  const int contents = plan->page;
  plan_how_to_play(plan, parts);
  plan_chapters(plan, parts);
  if (options->solutions) {
    open_part(plan, parts, (Part){_("Solutions")}, PM_N_LEVELS, NULL);
    pm_plan_solutions(plan);
  }
  if (options->worked) {
    open_part(plan, parts, (Part){options->key_steps ? _("Key Steps") : _("Worked Solutions")},
              PM_N_LEVELS, NULL);
    pm_plan_worked_solutions(plan);
  }
  end_on_the_left(plan);
  plan_contents(plan, contents, parts);
}
