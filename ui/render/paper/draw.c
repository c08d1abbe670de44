/* Draws a page as it was planned. */
#include <glib/gi18n-lib.h>

#include "engine/generate/layout-analysis.h"
#include "ui/render/grade-words.h"
#include "ui/render/painter.h"
#include "ui/render/paper/plan.h"

#define SMALLEST_SEED_SIZE 4.0
#define CAPTION_OVERHANG 7.0 /* Into the gap under a caption. */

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

/* The first takes what it needs of the line, up to `share` of it, and the second has the rest. */
static void draw_pair(const Canvas *canvas, Words first, Words second, double share, PmBox line) {
  const double taken = pm_typeset_show_line(canvas->cr, canvas->context, first.words, first.style,
                                            (PmPoint){line.x, line.y}, share * line.width);
  const double used = taken > 0 ? taken + first.style.size : 0;
  pm_typeset_show_line(canvas->cr, canvas->context, second.words, second.style,
                       (PmPoint){line.x + used, line.y}, line.width - used);
}

static void draw_board(const Canvas *canvas, const PmScene *scene, PmBox box) {
  const double margin = scene->labelled ? box.width * PM_LABEL_MARGIN / PM_DIGITS : 0;
  const PmFrame frame = pm_sheet_frame(
      (PmBox){box.x + margin, box.y + margin, box.width - margin, box.height - margin});
  pm_paint_scene(canvas->cr, scene, PM_PALETTE_PRINT, &frame);
}

/* The title, unless the head of the page has it already, and the author. */
static char *credit_of(const Canvas *canvas, const PmRecord *record) {
  g_autofree char *title = pm_typeset_one_line(record->title ? record->title : "");
  g_autofree char *author = pm_typeset_one_line(record->author ? record->author : "");
  if (g_str_equal(title, canvas->booklet->title))
    *title = '\0';
  return g_strconcat(title, *title && *author ? " · " : "", author, NULL);
}

static char *rules_of(const Canvas *canvas, const PmPrintEntry *entry) {
  const PmPuzzle *puzzle = &entry->record->puzzle;
  g_autofree char *rules = pm_variants_describe(puzzle->variants);
  if (!pm_print_entry_shows_layout(entry, &canvas->booklet->options))
    return g_steal_pointer(&rules);
  const int anomalies = pm_layout_count_anomalies(&puzzle->givens);
  /* Translators: the rules, and the number of givens that break a diagonal layout */
  return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%1$s · Layout with %2$d anomaly",
                                     "%1$s · Layout with %2$d anomalies", anomalies),
                         rules, anomalies);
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

static void draw_caption(const Canvas *canvas, const PmPiece *piece, const PmPrintEntry *entry) {
  const PmRecord *record = entry->record;
  const double room = pm_sheet_puzzle_tiling(&canvas->booklet->options).caption;
  const PmTextStyle strong = {0.37 * room, .bold = true};
  const PmTextStyle left = {0.29 * room, .quiet = true};
  const PmTextStyle right = {left.size, .quiet = true, .alignment = PANGO_ALIGN_RIGHT};
  g_autofree char *description = pm_label_grade(&entry->grade);
  g_autofree char *name = g_strdup_printf("%u.  %s", piece->entry + 1, description);
  g_autofree char *rules = rules_of(canvas, entry);
  g_autofree char *origin = record->origin.method ? pm_label_origin(&record->origin) : g_strdup("");
  g_autofree char *seed = pm_typeset_one_line(origin);
  g_autofree char *credit = credit_of(canvas, record);

  PmBox line = {piece->box.x, piece->box.y + piece->box.height + 0.5 * room, piece->box.width};
  draw_pair(canvas, (Words){name, strong}, (Words){rules, right}, 0.6, line);
  const PmBox rest = {line.x, line.y + 0.12 * room, line.width, 0.38 * room + CAPTION_OVERHANG};
  line.y += 0.4 * room;
  if (!*seed || !draw_long_seed(canvas, seed, credit, left, rest))
    draw_pair(canvas, (Words){seed, left}, (Words){credit, right}, 1, line);
}

static void draw_puzzle(const Canvas *canvas, const PmPiece *piece, const PmPrintEntry *entry) {
  PmPrintOptions options = canvas->booklet->options;
  options.fresh |= piece->kind == PM_PIECE_COVER_BOARD;
  PmScene scene;
  pm_print_entry_compose(entry, &options, &scene);
  draw_board(canvas, &scene, piece->box);
  if (piece->kind == PM_PIECE_PUZZLE)
    draw_caption(canvas, piece, entry);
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

  g_autofree char *number = g_strdup_printf("%u.", piece->entry + 1);
  g_autofree char *remark = verdict == PM_VERDICT_UNIQUE     ? g_strdup("")
                            : verdict == PM_VERDICT_MULTIPLE ? g_strdup(_("One of several"))
                                                             : pm_label_grade(&(PmGrade){verdict});
  const PmBox box = piece->box;
  draw_pair(canvas, (Words){number, {8.5 * canvas->scale, .bold = true}},
            (Words){remark, {7.5 * canvas->scale, .alignment = PANGO_ALIGN_RIGHT}}, 1,
            (PmBox){box.x, box.y + box.height + 11 * canvas->scale, box.width});
}

static void draw_figure(const Canvas *canvas, const PmPiece *piece, const PmPrintEntry *entry) {
  const PmPoint start = {piece->box.x, piece->box.y - 0.5 * piece->style.size};
  pm_typeset_show_line(canvas->cr, canvas->context, piece->figure->heading, piece->style, start,
                       piece->box.width);
  PmScene scene;
  pm_figure_compose(piece->figure, &entry->record->puzzle, &scene);
  draw_board(canvas, &scene, piece->box);
}

static void draw_text(const Canvas *canvas, const PmPiece *piece, const PmPrintEntry *unused) {
  g_autoptr(PangoLayout) layout =
      pm_typeset_paragraph(canvas->context, piece->text, piece->style, piece->box);
  pm_typeset_show(canvas->cr, layout, piece->style, (PmPoint){piece->box.x, piece->box.y});
}

static void draw_head(const Canvas *canvas, const PmSheet *sheet) {
  const PmPrintOptions *options = &canvas->booklet->options;
  const PmBox head = pm_sheet_head(options);
  const PmTextStyle quiet = {9 * canvas->scale, .quiet = true, .alignment = PANGO_ALIGN_RIGHT};
  const bool divided = options->solutions || options->worked;
  draw_pair(canvas, (Words){canvas->booklet->title, {13 * canvas->scale, .bold = true}},
            (Words){divided ? sheet->section : "", quiet}, divided ? 0.78 : 1,
            (PmBox){head.x, head.y + 13 * canvas->scale, head.width});
  pm_set_source_ink(canvas->cr, PM_PALETTE_PRINT, PM_INK_THIN_LINE, 1);
  cairo_rectangle(canvas->cr, head.x, head.y + 19 * canvas->scale, head.width, 0.4);
  cairo_fill(canvas->cr);
}

static void draw_foot(const Canvas *canvas, int page) {
  const PmBox foot = pm_sheet_foot(&canvas->booklet->options);
  const PmTextStyle style = {8 * canvas->scale, .quiet = true, .alignment = PANGO_ALIGN_CENTER};
  g_autofree char *words =
      g_strdup_printf(_("Page %1$d of %2$d"), page + 1, pm_booklet_count_pages(canvas->booklet));
  pm_typeset_show_line(canvas->cr, canvas->context, words, style,
                       (PmPoint){foot.x, foot.y + foot.height - 0.3 * style.size}, foot.width);
}

void pm_booklet_draw_page(const PmBooklet *booklet, int page, cairo_t *cr) {
  static void (*const draw[])(const Canvas *, const PmPiece *, const PmPrintEntry *) = {
      [PM_PIECE_TEXT] = draw_text,          [PM_PIECE_PUZZLE] = draw_puzzle,
      [PM_PIECE_SOLUTION] = draw_solution,  [PM_PIECE_FIGURE] = draw_figure,
      [PM_PIECE_COVER_BOARD] = draw_puzzle,
  };
  const PmSheet *sheet = &g_array_index(booklet->sheets, PmSheet, page);
  PangoContext *context = pm_typeset_context_new();
  const Canvas canvas = {booklet, cr, context, pm_sheet_text_scale(&booklet->options)};
  cairo_save(cr);
  if (sheet->section)
    draw_head(&canvas, sheet);
  for (guint i = 0; i < sheet->pieces->len; i++) {
    const PmPiece *piece = &g_array_index(sheet->pieces, PmPiece, i);
    draw[piece->kind](&canvas, piece, booklet->entries->pdata[piece->entry]);
  }
  if (sheet->section)
    draw_foot(&canvas, page);
  cairo_restore(cr);
  g_object_unref(context);
}
