#include <glib/gi18n-lib.h>

#include "ui/render/painter.h"
#include "ui/render/paper/plan.h"

static void plan_loose_pages(PmPlan *plan) {
  const PmPrintOptions *options = &plan->booklet->options;
  const bool handout = options->format == PM_PRINT_HANDOUT;
  if (options->cover)
    pm_plan_cover(plan);
  if (handout) {
    pm_plan_handouts(plan);
  } else {
    pm_plan_begin_section(plan, _("Puzzles"));
    pm_plan_puzzles(plan, 0, plan->booklet->entries->len);
    pm_plan_notes(plan);
  }
  if (options->solutions) {
    pm_plan_begin_section(plan, _("Solutions"));
    pm_plan_solutions(plan);
  }
  if (options->worked && !handout) {
    pm_plan_begin_section(plan, options->key_steps ? _("Key Steps") : _("Worked Solutions"));
    pm_plan_worked_solutions(plan);
  }
}

/* A book goes by level, and within a level as the puzzles were given. */
static GPtrArray *order_entries(const GPtrArray *given, PmPrintFormat format) {
  GPtrArray *entries = g_ptr_array_sized_new(given->len);
  for (PmLevel level = 0; level <= PM_N_LEVELS; level++)
    for (guint i = 0; i < given->len; i++)
      if (level == (format == PM_PRINT_BOOK ? pm_print_entry_level(given->pdata[i]) : 0))
        g_ptr_array_add(entries, given->pdata[i]);
  return entries;
}

static char *default_title(const GPtrArray *entries) {
  const PmPrintEntry *first = entries->len == 1 ? entries->pdata[0] : NULL;
  if (first && first->record->title && *first->record->title)
    return pm_typeset_one_line(first->record->title);
  for (guint i = 0; i < entries->len; i++)
    if (pm_print_entry_is_classic(entries->pdata[i]))
      return g_strdup(_("Sudoku"));
  return g_strdup(_("Pencilmark Sudoku"));
}

static void clear_sheet(gpointer sheet) {
  g_array_unref(((PmSheet *)sheet)->pieces);
}

static void clear_outline_item(gpointer item) {
  g_free(((PmOutlineItem *)item)->name);
}

PmBooklet *pm_booklet_new_blank(GPtrArray *entries, const PmPrintSettings *settings) {
  g_autofree char *title = pm_typeset_one_line(settings->title ? settings->title : "");
  g_autofree char *family = pm_typeset_one_line(settings->typeface ? settings->typeface : "");
  PmBooklet *booklet = g_atomic_rc_box_new(PmBooklet);
  *booklet = (PmBooklet){
      .given = g_ptr_array_ref(entries),
      .entries = order_entries(entries, settings->options.format),
      .survey = pm_survey_entries(entries, 0, entries->len, &settings->options),
      .title = *title ? g_strdup(title) : default_title(entries),
      .author = pm_typeset_one_line(settings->author ? settings->author : ""),
      .typeface = g_strdup(*family && pm_typeface_is_installed(family) ? family : PM_FONT_FAMILY),
      .options = settings->options,
      .sheets = g_array_new(FALSE, FALSE, sizeof(PmSheet)),
      .outline = g_array_new(FALSE, FALSE, sizeof(PmOutlineItem)),
      .pages = g_new0(PmEntryPages, entries->len),
      .figures = g_ptr_array_new_with_free_func((GDestroyNotify)pm_figure_free),
  };
  g_array_set_clear_func(booklet->sheets, clear_sheet);
  g_array_set_clear_func(booklet->outline, clear_outline_item);
  return booklet;
}

PmBooklet *pm_booklet_new(GPtrArray *entries, const PmPrintSettings *settings, const PmLimit *limit,
                          GError **error) {
  g_return_val_if_fail(entries->len > 0, NULL);
  g_autoptr(PmBooklet) booklet = pm_booklet_new_blank(entries, settings);
  g_auto(PmPlan) plan = pm_plan_start(booklet, limit);
  (settings->options.format == PM_PRINT_BOOK ? pm_plan_book : plan_loose_pages)(&plan);
  return pm_limit_set_error_if_reached(limit, error) ? NULL : g_steal_pointer(&booklet);
}

PmBooklet *pm_booklet_ref(PmBooklet *booklet) {
  return g_atomic_rc_box_acquire(booklet);
}

static void clear_booklet(gpointer data) {
  PmBooklet *booklet = data;
  g_ptr_array_unref(booklet->entries);
  g_ptr_array_unref(booklet->given);
  g_free(booklet->title);
  g_free(booklet->author);
  g_free(booklet->typeface);
  g_free(booklet->pages);
  g_ptr_array_unref(booklet->figures);
  g_array_unref(booklet->sheets);
  g_array_unref(booklet->outline);
}

void pm_booklet_unref(PmBooklet *booklet) {
  g_atomic_rc_box_release_full(booklet, clear_booklet);
}

const char *pm_booklet_get_title(const PmBooklet *booklet) {
  return booklet->title;
}

PmBox pm_booklet_get_paper(const PmBooklet *booklet) {
  return pm_paper_box(booklet->options.paper);
}

int pm_booklet_count_pages(const PmBooklet *booklet) {
  return (int)booklet->sheets->len;
}

bool pm_booklet_has_facing_pages(const PmBooklet *booklet) {
  return booklet->options.format == PM_PRINT_BOOK;
}

PmOpenPages pm_booklet_get_open_pages(const PmBooklet *booklet, int page) {
  if (!pm_booklet_has_facing_pages(booklet))
    return (PmOpenPages){page, page};
  const int left = pm_sheet_is_left(&booklet->options, page) ? page : page - 1;
  return (PmOpenPages){MAX(left, 0), MIN(left + 1, pm_booklet_count_pages(booklet) - 1)};
}
