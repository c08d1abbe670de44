#include "ui/render/paper/plan.h"

#include <glib/gi18n-lib.h>

static void clear_piece(gpointer piece) {
  g_clear_pointer(&((PmPiece *)piece)->text, pm_text_free);
}

PmPlan pm_plan_start(PmBooklet *booklet, const PmLimit *limit) {
  PangoContext *context = pm_typeset_context_new();
  pm_typeset_use_typeface(context, booklet->typeface);
  return (PmPlan){booklet, context, limit, .body = pm_sheet_body(&booklet->options), .page = -1};
}

void pm_plan_clear(PmPlan *plan) {
  g_clear_object(&plan->context);
}

void pm_plan_turn_page(PmPlan *plan) {
  const PmSheet sheet = {plan->section, g_array_new(FALSE, FALSE, sizeof(PmPiece))};
  g_array_set_clear_func(sheet.pieces, clear_piece);
  g_array_append_val(plan->booklet->sheets, sheet);
  plan->page = pm_booklet_count_pages(plan->booklet) - 1;
  plan->y = plan->body.y;
}

PmSheet *pm_plan_sheet(const PmPlan *plan) {
  return &g_array_index(plan->booklet->sheets, PmSheet, plan->page);
}

double pm_plan_room_left(const PmPlan *plan) {
  return plan->body.y + plan->body.height - plan->y;
}

void pm_plan_need(PmPlan *plan, double height) {
  if (height > pm_plan_room_left(plan) && plan->y > plan->body.y)
    pm_plan_turn_page(plan);
}

void pm_plan_take_back(PmPlan *plan, int page, guint n_pieces) {
  plan->page = page;
  g_array_set_size(plan->booklet->sheets, page + 1);
  g_array_set_size(pm_plan_sheet(plan)->pieces, n_pieces);
}

void pm_plan_add(PmPlan *plan, PmPiece piece) {
  g_array_append_val(pm_plan_sheet(plan)->pieces, piece);
}

void pm_plan_bookmark(PmPlan *plan, char *name, bool section) {
  PmOutlineItem item = {.page = plan->page, .section = section};
  item.name = name;
  g_array_append_val(plan->booklet->outline, item);
}

void pm_plan_begin_section(PmPlan *plan, const char *name) {
  plan->section = name;
  pm_plan_turn_page(plan);
  pm_plan_bookmark(plan, g_strdup(name), true);
}

PmTextStyle pm_plan_style(const PmPlan *plan, double size, bool bold) {
  return (PmTextStyle){size * pm_sheet_text_scale(&plan->booklet->options), bold};
}

double pm_plan_measure(const PmPlan *plan, const PmText *text, PmTextStyle style, PmBox box) {
  g_autoptr(PangoLayout) layout = pm_typeset_paragraph(plan->context, text, style, box);
  return pm_typeset_height(layout);
}

double pm_plan_width_of(const PmPlan *plan, const char *words, PmTextStyle style) {
  return pm_typeset_width(plan->context, words, style);
}

double pm_plan_set_text(PmPlan *plan, const PmText *text, PmTextStyle style, PmBox box) {
  pm_plan_add(plan, (PmPiece){PM_PIECE_TEXT, box, .text = pm_text_copy(text), .style = style});
  return pm_plan_measure(plan, text, style, box);
}

double pm_plan_set_words(PmPlan *plan, const char *words, PmTextStyle style, PmBox box) {
  g_autoptr(PmText) text = pm_typeset_plain(words);
  return pm_plan_set_text(plan, text, style, box);
}

void pm_plan_flow(PmPlan *plan, const char *words, PmTextStyle style, double space_after) {
  g_autoptr(PmText) whole = pm_typeset_plain(words);
  g_autoptr(PangoLayout) layout =
      pm_typeset_paragraph(plan->context, whole, style, (PmBox){.width = plan->body.width});
  const double line_height = pm_typeset_height(layout) / pango_layout_get_line_count(layout);
  for (GSList *at = pango_layout_get_lines_readonly(layout); at; at = at->next) {
    const PangoLayoutLine *line = at->data;
    g_autofree char *part = g_strndup(words + line->start_index, line->length);
    pm_plan_need(plan, line_height);
    pm_plan_add(plan, (PmPiece){PM_PIECE_TEXT,
                                {plan->body.x, plan->y, plan->body.width},
                                .text = pm_typeset_plain(g_strchomp(part)),
                                .style = style});
    plan->y += line_height;
  }
  plan->y += space_after;
}

char *pm_plan_name_puzzle(const PmPlan *plan, guint index) {
  const PmPrintEntry *entry = plan->booklet->entries->pdata[index];
  g_autofree char *title = pm_typeset_one_line(entry->record->title ? entry->record->title : "");
  /* Translators: a puzzle’s number in a booklet, and its title */
  return *title ? g_strdup_printf(_("Puzzle %1$u: %2$s"), index + 1, title)
                : g_strdup_printf(_("Puzzle %u"), index + 1);
}
