#include "ui/render/paper/caption.h"

#include <glib/gi18n-lib.h>

#include "engine/generate/layout-analysis.h"
#include "engine/generate/request.h"
#include "ui/render/grade-words.h"

void pm_caption_append(GString *words, char *part) {
  g_autofree char *line = pm_typeset_one_line(part ? part : "");
  if (*line)
    g_string_append_printf(words, "%s%s", words->len ? " · " : "", line);
  g_free(part);
}

char *pm_caption_grade(const PmPrintEntry *entry, PmCaption parts) {
  const PmGrade *grade = &entry->grade;
  const bool level = parts & PM_CAPTION_LEVEL, rating = parts & PM_CAPTION_RATING;
  if (!level && !rating)
    return g_strdup("");
  if ((level && rating) || !pm_grade_is_rated(grade))
    return pm_label_grade(grade);
  if (rating) {
    g_autofree char *number = pm_tenths_to_string(grade->rating.er);
    return g_strconcat(number, grade->rating.kind == PM_RATING_EXACT ? "" : "+", NULL);
  }
  const char *name = pm_level_name(pm_level_of(grade->rating.er));
  /* Translators: a level, such as “Master” */
  return pm_grade_has_level(grade) ? g_strdup(name) : g_strdup_printf(_("%s or harder"), name);
}

static char *rules_of(const PmBooklet *booklet, const PmPrintEntry *entry) {
  const PmPuzzle *puzzle = &entry->record->puzzle;
  g_autofree char *rules = pm_variants_describe(puzzle->variants);
  if (!pm_print_entry_shows_layout(entry, &booklet->options))
    return g_steal_pointer(&rules);
  const int anomalies = pm_layout_count_anomalies(&puzzle->givens);
  /* Translators: the rules, and the number of givens that break a diagonal layout */
  return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%1$s · Layout with %2$d anomaly",
                                     "%1$s · Layout with %2$d anomalies", anomalies),
                         rules, anomalies);
}

/* Beside a puzzle's number in a book, its "no." in the seed would read as a mistake. */
static char *seed_of(const PmBooklet *booklet, const PmOrigin *origin) {
  PmRequest request;
  if (!origin->method)
    return NULL;
  if (booklet->options.format == PM_PRINT_SHEETS || !pm_request_of_origin(origin, &request))
    return pm_label_origin(origin);
  g_autofree char *arguments = pm_request_to_text(&request);
  return g_strdup_printf("%s (%s v%d)", arguments, origin->method, origin->version);
}

/* Unless they were asked for, a book or a handout goes without parts that would say nothing. */
static PmCaption parts_of(const PmBooklet *booklet) {
  PmCaption parts = pm_print_options_caption(&booklet->options);
  if (booklet->options.own_caption || booklet->options.format == PM_PRINT_SHEETS)
    return parts;
  if (!booklet->survey.rules)
    parts &= ~PM_CAPTION_RULES;
  if (booklet->entries->len == 1)
    parts &= ~PM_CAPTION_NUMBER;
  return parts;
}

PmCaptionWords pm_caption_words(const PmBooklet *booklet, guint index) {
  const PmPrintEntry *entry = booklet->entries->pdata[index];
  const PmRecord *record = entry->record;
  const PmCaption parts = parts_of(booklet);
  const bool sheets = booklet->options.format == PM_PRINT_SHEETS;
  const PmCaptionWords words = {g_string_new(NULL), g_string_new(NULL), g_string_new(NULL),
                                g_string_new(NULL)};
  pm_caption_append(sheets ? words.name : words.beside, pm_caption_grade(entry, parts));
  if (parts & PM_CAPTION_NUMBER) {
    g_autofree char *number = g_strdup_printf(sheets ? "%u.  " : _("Puzzle %u"), index + 1);
    g_string_prepend(words.name, number);
  }
  if (parts & PM_CAPTION_TITLE) {
    g_autofree char *title = pm_typeset_one_line(record->title ? record->title : "");
    if (!g_str_equal(title, booklet->title))
      pm_caption_append(sheets ? words.credit : words.name, g_steal_pointer(&title));
    if (g_strcmp0(record->author, booklet->author) != 0)
      pm_caption_append(words.credit, g_strdup(record->author));
  }
  if (parts & PM_CAPTION_RULES)
    pm_caption_append(words.beside, rules_of(booklet, entry));
  if (parts & PM_CAPTION_SEED)
    pm_caption_append(words.seed, seed_of(booklet, &record->origin));
  return words;
}

void pm_caption_words_clear(PmCaptionWords *words) {
  g_string_free(words->name, TRUE);
  g_string_free(words->beside, TRUE);
  g_string_free(words->seed, TRUE);
  g_string_free(words->credit, TRUE);
}
