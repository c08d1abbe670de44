/* Draws a page as it was planned. */
#include <glib/gi18n-lib.h>

#include "ui/render/grade-words.h"
#include "ui/render/painter.h"
#include "ui/render/paper/caption.h"
#include "ui/render/paper/ornaments.h"
#include "ui/render/paper/plan.h"
#include "ui/render/paper/rules-example.h"

#define SMALLEST_SEED_SIZE 4.0
#define CAPTION_OVERHANG 6.0 /* Into the gap under a caption. */

typedef struct {
  const PmBooklet *booklet;
  cairo_t *cr;
  PangoContext *context;
  double scale; /* Of text. */
} Canvas;

typedef struct {
  const char *words;
  PmTextStyle style;
} Words;

static double draw_line(const Canvas *canvas, Words words, PmBox line) {
  return pm_typeset_show_line(canvas->cr, canvas->context, words.words, words.style,
                              (PmPoint){line.x, line.y}, line.width);
}

/* The first takes what it needs of the line, up to `share` of it, and the second has the rest. */
static void draw_pair(const Canvas *canvas, Words first, Words second, double share, PmBox line) {
  const double taken = draw_line(canvas, first, (PmBox){line.x, line.y, share * line.width});
  const double used = taken > 0 ? taken + first.style.size : 0;
  draw_line(canvas, second, (PmBox){line.x + used, line.y, line.width - used});
}

static void paint(const Canvas *canvas, PmScene *scene, const PmFrame *frame) {
  scene->typeface = canvas->booklet->typeface;
  pm_paint_scene(canvas->cr, scene, PM_PALETTE_PRINT, frame);
}

static void draw_board(const Canvas *canvas, PmScene *scene, PmBox box) {
  const double margin = scene->labelled ? box.width * PM_LABEL_MARGIN / PM_DIGITS : 0;
  const PmFrame frame = pm_sheet_frame(
      (PmBox){box.x + margin, box.y + margin, box.width - margin, box.height - margin});
  paint(canvas, scene, &frame);
}

/* A seed that is cut short does not identify its puzzle, so a long one is wrapped and set smaller.
 * Returns false, and draws nothing, if it shares one line with the credit as it is. */
static bool draw_long_seed(const Canvas *canvas, const char *seed, const char *credit,
                           PmTextStyle style, PmBox box) {
  g_autofree char *words = g_strjoin(" · ", seed, *credit ? credit : NULL, NULL);
  g_autoptr(PmText) text = pm_typeset_plain(words);
  g_autoptr(PangoLayout) whole = pm_typeset_paragraph(canvas->context, text, style, box);
  if (pango_layout_get_line_count(whole) == 1 && !pango_layout_is_ellipsized(whole))
    return false;
  for (style.size *= 0.75;; style.size -= 0.5) {
    g_autoptr(PangoLayout) layout = pm_typeset_paragraph(canvas->context, text, style, box);
    if (pango_layout_is_ellipsized(layout) && style.size - 0.5 >= SMALLEST_SEED_SIZE)
      continue;
    pango_attr_list_insert(pango_layout_get_attributes(layout),
                           pango_attr_insert_hyphens_new(FALSE));
    pango_layout_context_changed(layout);
    pm_typeset_show(canvas->cr, layout, style, (PmPoint){box.x, box.y});
    return true;
  }
}

static void draw_caption(const Canvas *canvas, const PmPiece *piece) {
  const double room = pm_sheet_puzzle_tiling(&canvas->booklet->options).caption;
  const PmTextStyle strong = {0.37 * room, .bold = true};
  const PmTextStyle left = {0.29 * room, .quiet = true};
  const PmTextStyle right = {left.size, .quiet = true, .alignment = PANGO_ALIGN_RIGHT};
  g_auto(PmCaptionWords) words = pm_caption_words(canvas->booklet, piece->entry);
  const char *seed = words.seed->str, *credit = words.credit->str;

  const double drop = canvas->booklet->options.format == PM_PRINT_SHEETS ? 0.5 : 0.56;
  PmBox line = {piece->box.x, piece->box.y + piece->box.height + drop * room, piece->box.width};
  draw_pair(canvas, (Words){words.name->str, strong}, (Words){words.beside->str, right},
            words.beside->len ? 0.6 : 1, line);
  const PmBox rest = {line.x, line.y + 0.12 * room, line.width, 0.38 * room + CAPTION_OVERHANG};
  line.y += 0.4 * room;
  if (!*seed || !draw_long_seed(canvas, seed, credit, left, rest))
    draw_pair(canvas, (Words){seed, left}, (Words){credit, right}, 1, line);
}

static void draw_puzzle(const Canvas *canvas, const PmPiece *piece, const PmPrintEntry *entry) {
  PmScene scene;
  pm_print_entry_compose(entry, &canvas->booklet->options, &scene);
  draw_board(canvas, &scene, piece->box);
  draw_caption(canvas, piece);
}

static void draw_solution_caption(const Canvas *canvas, const PmPiece *piece, PmVerdict verdict) {
  const bool book = canvas->booklet->options.format == PM_PRINT_BOOK;
  g_autofree char *number = g_strdup_printf(book ? _("Puzzle %u") : "%u.", piece->entry + 1);
  g_autoptr(GString) remark = g_string_new(NULL);
  if (verdict != PM_VERDICT_UNIQUE)
    pm_caption_append(remark, verdict == PM_VERDICT_MULTIPLE ? g_strdup(_("One of several"))
                                                             : pm_label_grade(&(PmGrade){verdict}));
  if (book)
    pm_caption_append(
        remark, g_strdup_printf(_("page %d"), canvas->booklet->pages[piece->entry].puzzle + 1));
  const PmBox box = piece->box;
  const PmTextStyle right = {7.5 * canvas->scale, .quiet = book, .alignment = PANGO_ALIGN_RIGHT};
  draw_pair(canvas, (Words){number, {(book ? 8 : 8.5) * canvas->scale, .bold = true}},
            (Words){remark->str, right}, 1,
            (PmBox){box.x, box.y + box.height + 11 * canvas->scale, box.width});
}

static void draw_solution(const Canvas *canvas, const PmPiece *piece, const PmPrintEntry *entry) {
  const PmPuzzle *puzzle = &entry->record->puzzle;
  const PmVerdict verdict = entry->outcome.verdict;
  const bool found = verdict == PM_VERDICT_UNIQUE || verdict == PM_VERDICT_MULTIPLE;
  PmScene scene;
  pm_scene_init(&scene, pm_puzzle_rules(puzzle), &(PmGrid){0});
  for (int cell = 0; cell < PM_CELLS && found; cell++)
    pm_scene_set_value(&scene, cell, entry->outcome.solutions[0].cells[cell],
                       puzzle->givens.cells[cell]);
  draw_board(canvas, &scene, piece->box);
  draw_solution_caption(canvas, piece, verdict);
}

static void draw_figure(const Canvas *canvas, const PmPiece *piece, const PmPrintEntry *entry) {
  draw_line(canvas, (Words){piece->figure->heading, piece->style},
            (PmBox){piece->box.x, piece->box.y - 0.5 * piece->style.size, piece->box.width});
  PmScene scene;
  pm_figure_compose(piece->figure, &entry->record->puzzle, &scene);
  draw_board(canvas, &scene, piece->box);
}

/* A whole board, three times the size and clipped to its first box. */
static void draw_example(const Canvas *canvas, const PmPiece *piece) {
  const PmBox box = piece->box;
  PmFrame frame = pm_sheet_frame((PmBox){0, 0, 3 * box.width, 3 * box.width});
  frame.cell = (box.width - 1.51 * frame.thick_line) / 3;
  frame.origin = (PmPoint){box.x + frame.thick_line, box.y + frame.thick_line};
  PmScene scene;
  pm_rules_example_compose(piece->number, &scene);
  cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
  cairo_clip(canvas->cr);
  paint(canvas, &scene, &frame);
}

static void draw_text(const Canvas *canvas, const PmPiece *piece) {
  g_autoptr(PangoLayout) layout =
      pm_typeset_paragraph(canvas->context, piece->text, piece->style, piece->box);
  pm_typeset_show(canvas->cr, layout, piece->style, (PmPoint){piece->box.x, piece->box.y});
}

static void draw_piece(const Canvas *canvas, const PmPiece *piece) {
  const PmPrintEntry *entry = canvas->booklet->entries->pdata[piece->entry];
  switch (piece->kind) {
  case PM_PIECE_TEXT:
    draw_text(canvas, piece);
    break;
  case PM_PIECE_PUZZLE:
    draw_puzzle(canvas, piece, entry);
    break;
  case PM_PIECE_SOLUTION:
    draw_solution(canvas, piece, entry);
    break;
  case PM_PIECE_FIGURE:
    draw_figure(canvas, piece, entry);
    break;
  case PM_PIECE_EXAMPLE:
    draw_example(canvas, piece);
    break;
  case PM_PIECE_RULE:
    pm_draw_rule(canvas->cr, piece->box);
    break;
  case PM_PIECE_LEADER:
    pm_draw_leader(canvas->cr, piece->box);
    break;
  case PM_PIECE_LEVEL:
    pm_draw_level(canvas->cr, piece->box, piece->number);
    break;
  case PM_PIECE_EMBLEM:
    pm_draw_emblem(canvas->cr, canvas->context, piece->box);
    break;
  }
}

static void draw_sheet_head(const Canvas *canvas, const PmSheet *sheet, int page) {
  const PmPrintOptions *options = &canvas->booklet->options;
  const PmBox head = pm_sheet_head(options);
  const PmTextStyle quiet = {9 * canvas->scale, .quiet = true, .alignment = PANGO_ALIGN_RIGHT};
  const bool divided = options->solutions || options->worked;
  draw_pair(canvas, (Words){canvas->booklet->title, {13 * canvas->scale, .bold = true}},
            (Words){divided ? sheet->section : "", quiet}, divided ? 0.78 : 1,
            (PmBox){head.x, head.y + 13 * canvas->scale, head.width});
  pm_draw_rule(canvas->cr, (PmBox){head.x, head.y + 19 * canvas->scale, head.width});
}

static void draw_sheet_foot(const Canvas *canvas, const PmSheet *sheet, int page) {
  const PmBox foot = pm_sheet_foot(&canvas->booklet->options);
  const PmTextStyle style = {8 * canvas->scale, .quiet = true, .alignment = PANGO_ALIGN_CENTER};
  g_autofree char *words =
      g_strdup_printf(_("Page %1$d of %2$d"), page + 1, pm_booklet_count_pages(canvas->booklet));
  draw_line(canvas, (Words){words, style},
            (PmBox){foot.x, foot.y + foot.height - 0.3 * style.size, foot.width});
}

static PmTextStyle at_edge(const Canvas *canvas, double size, bool left) {
  return (PmTextStyle){size * canvas->scale, .quiet = true,
                       .alignment = left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_RIGHT};
}

/* The book's title on the left and the chapter's on the right, both at the outer edge. */
static void draw_book_head(const Canvas *canvas, const PmSheet *sheet, int page) {
  const PmBooklet *booklet = canvas->booklet;
  const bool left = pm_sheet_is_left(&booklet->options, page);
  const PmBox head = pm_sheet_head(&booklet->options);
  draw_line(canvas, (Words){left ? booklet->title : sheet->section, at_edge(canvas, 8, left)},
            (PmBox){head.x, head.y + 7 * canvas->scale, head.width});
}

/* NULL unless the page begins with a puzzle whose solution is in the book. */
static char *point_to_solutions(const PmBooklet *booklet, const PmSheet *sheet) {
  const PmPiece *pieces = (const PmPiece *)sheet->pieces->data;
  if (!booklet->options.solutions || !sheet->pieces->len || pieces[0].kind != PM_PIECE_PUZZLE)
    return NULL;
  const bool several = sheet->pieces->len > 1 && pieces[1].kind == PM_PIECE_PUZZLE;
  return g_strdup_printf(several ? _("Solutions from page %d") : _("Solution on page %d"),
                         booklet->pages[pieces[0].entry].solution + 1);
}

static void draw_book_foot(const Canvas *canvas, const PmSheet *sheet, int page) {
  const PmBooklet *booklet = canvas->booklet;
  const bool left = pm_sheet_is_left(&booklet->options, page);
  const PmBox foot = pm_sheet_foot(&booklet->options);
  const PmBox line = {foot.x, foot.y + foot.height - 2 * canvas->scale, foot.width};
  g_autofree char *pointer = point_to_solutions(booklet, sheet);
  g_autofree char *folio = g_strdup_printf("%d", page + 1);
  if (pointer)
    draw_line(canvas, (Words){pointer, at_edge(canvas, 7.5, !left)}, line);
  PmTextStyle style = at_edge(canvas, 9, left);
  style.quiet = false;
  draw_line(canvas, (Words){folio, style}, line);
}

void pm_booklet_draw_page(const PmBooklet *booklet, int page, cairo_t *cr) {
  const PmPrintOptions *options = &booklet->options;
  const PmSheet *sheet = &g_array_index(booklet->sheets, PmSheet, page);
  const bool book = options->format == PM_PRINT_BOOK;
  PangoContext *context = pm_typeset_context_new();
  pm_typeset_use_typeface(context, booklet->typeface);
  const Canvas canvas = {booklet, cr, context, pm_sheet_text_scale(options)};
  cairo_save(cr);
  cairo_scale(cr, pm_sheet_zoom(options), pm_sheet_zoom(options));
  cairo_translate(cr, pm_sheet_shift(options, page), 0);
  if (sheet->section && !sheet->headed)
    (book ? draw_book_head : draw_sheet_head)(&canvas, sheet, page);
  for (guint i = 0; i < sheet->pieces->len; i++) {
    cairo_save(cr);
    cairo_new_path(cr);
    draw_piece(&canvas, &g_array_index(sheet->pieces, PmPiece, i));
    cairo_restore(cr);
  }
  if (sheet->section)
    (book ? draw_book_foot : draw_sheet_foot)(&canvas, sheet, page);
  cairo_restore(cr);
  g_object_unref(context);
}
