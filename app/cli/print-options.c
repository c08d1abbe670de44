#include "app/cli/print-options.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/core/error.h"
#include "engine/core/random.h"
#include "engine/logic/short-path.h"
#include "ui/render/paper/typeset.h"

/* As they were typed. */
typedef struct {
  char *per_page, *paper, *caption, *arrangements, *count, *levels, *style, *seed, *path;
  gboolean book, handout, key_steps, large_print, fresh, candidates, cover, solutions, worked;
} Typed;

static void clear_typed(Typed *typed) {
  g_free(typed->per_page);
  g_free(typed->paper);
  g_free(typed->caption);
  g_free(typed->path);
  g_free(typed->arrangements);
  g_free(typed->count);
  g_free(typed->levels);
  g_free(typed->style);
  g_free(typed->seed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typed, clear_typed)

static bool refuse(GError **error, const char *message) {
  g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, message);
  return false;
}

static bool is_one_of(const char *text, const char *const *choices) {
  return !text || g_strv_contains(choices, text);
}

static bool read_format(const Typed *typed, PmPrintOptions *options, GError **error) {
  if (typed->book && typed->handout)
    return refuse(error, _("--book and --handout do not go together"));
  options->format = typed->book      ? PM_PRINT_BOOK
                    : typed->handout ? PM_PRINT_HANDOUT
                                     : PM_PRINT_SHEETS;
  if (!is_one_of(typed->per_page, (const char *[]){"1", "2", "4", "6", NULL}))
    return refuse(error, _("--per-page takes 1, 2, 4 or 6"));
  options->per_page = typed->per_page ? *typed->per_page - '0' : 1;
  if (typed->handout && options->per_page > 1)
    return refuse(error, _("A handout has one puzzle to a page"));
  options->paper = pm_paper_of_locale();
  if (typed->paper && !pm_paper_from_text(typed->paper, &options->paper)) {
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                _("--paper takes a4, letter, a5, 6x9, or a size such as 127x203mm with sides of "
                  "%1$d to %2$d"),
                PM_SHORTEST_PAPER_SIDE, PM_LONGEST_PAPER_SIDE);
    return false;
  }
  return true;
}

static bool read_layout(const Typed *typed, PmPrintArguments *arguments, GError **error) {
  PmPrintOptions *options = &arguments->settings.options;
  *options = (PmPrintOptions){.own_caption = typed->caption != NULL,
                              .large_print = typed->large_print,
                              .fresh = typed->fresh,
                              .pencilled = typed->candidates,
                              .arrangements = g_strcmp0(typed->arrangements, "yes") == 0,
                              .cover = typed->cover,
                              .solutions = typed->solutions,
                              .worked = typed->worked || typed->key_steps,
                              .key_steps = typed->key_steps};
  if (typed->caption && !pm_caption_from_text(typed->caption, &options->caption))
    return refuse(error, _("--caption takes none, or any of number, title, level, rating, rules "
                           "and seed, with commas"));
  if (!is_one_of(typed->arrangements, (const char *[]){"auto", "yes", "no", NULL}))
    return refuse(error, _("--arrangements takes auto, yes or no"));
  arguments->detect_layouts = g_strcmp0(typed->arrangements, "no") != 0;
  PmPathKind path = PM_PATH_SHORT;
  if (typed->path && !pm_path_kind_from_id(typed->path, &path, error))
    return false;
  options->easiest = path == PM_PATH_EASIEST;
  return read_format(typed, options, error);
}

static bool check_typeface(const char *typeface, GError **error) {
  if (!typeface || pm_typeface_is_installed(typeface))
    return true;
  g_autofree char *name = pm_typeset_one_line(typeface);
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The typeface “%s” is not installed"), name);
  return false;
}

static bool read_output(const Typed *typed, PmPrintArguments *arguments, GError **error) {
  if (!arguments->output || !pm_document_type_of(arguments->output, &arguments->type))
    return refuse(error, _("-o must name a file that ends in .pdf, .svg or .png"));
  if (arguments->type != PM_DOCUMENT_PDF && (typed->cover || typed->solutions || typed->worked))
    return refuse(error, _("An image is one board: --cover, --solutions and --worked need a PDF"));
  if (arguments->type != PM_DOCUMENT_PDF && (typed->book || typed->handout || typed->key_steps))
    return refuse(error, _("An image is one board: --book, --handout and --key-steps need a PDF"));
  return true;
}

static bool read_levels(const char *text, PmSeries *series, GError **error) {
  const char *dash = strchr(text, '-');
  g_autofree char *first = g_strndup(text, strcspn(text, "-"));
  return pm_level_from_id(first, &series->first, error) &&
         pm_level_from_id(dash ? dash + 1 : text, &series->last, error);
}

static bool read_series(const Typed *typed, const PmCli *cli, PmSeries *series, GError **error) {
  if (!typed->count)
    return typed->levels || typed->style || typed->seed
               ? refuse(error, _("--levels, --style and --seed go with --generate"))
               : pm_cli_check_rules_for_reading(cli, error);
  if (cli->files)
    return refuse(error, _("--generate reads no files"));
  guint64 count = 0;
  if (!g_ascii_string_to_unsigned(typed->count, 10, 1, PM_LONGEST_SERIES, &count, error)) {
    g_prefix_error(error, "--generate: ");
    return false;
  }
  *series = (PmSeries){(int)count, .rules = {cli->rules, cli->draws_regions},
                       .seed = pm_random_fresh_seed()};
  return read_levels(typed->levels ? typed->levels : "easy-hard", series, error) &&
         (!typed->style || pm_style_from_id(typed->style, &series->style, error)) &&
         pm_cli_parse_number("--seed", typed->seed, &series->seed, error);
}

bool pm_print_arguments_parse(PmCli *cli, PmPrintArguments *arguments) {
  g_auto(Typed) typed = {0};
  /* Names are taken as bytes, or a locale that is not UTF-8 would refuse most scripts. */
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &arguments->output,
       N_("The file to write: PDF, SVG or PNG, by its extension"), N_("FILE")},
      {"book", 0, 0, G_OPTION_ARG_NONE, &typed.book,
       N_("Facing pages, with a title page, contents, rules and a chapter for each level")},
      {"handout", 0, 0, G_OPTION_ARG_NONE, &typed.handout,
       N_("A page for each puzzle with its rules; with --worked, one more of key steps")},
      {"title", 0, 0, G_OPTION_ARG_FILENAME, &arguments->settings.title,
       N_("The title on every page"), N_("TEXT")},
      {"author", 0, 0, G_OPTION_ARG_FILENAME, &arguments->settings.author,
       N_("For the title page and the PDF’s details"), N_("TEXT")},
      {"typeface", 0, 0, G_OPTION_ARG_FILENAME, &arguments->settings.typeface,
       N_("An installed font family for words and digits, such as serif"), N_("FAMILY")},
      {"caption", 0, 0, G_OPTION_ARG_STRING, &typed.caption,
       N_("Under a puzzle: any of number, title, level, rating, rules and seed, or none"),
       N_("LIST")},
      {"per-page", 0, 0, G_OPTION_ARG_STRING, &typed.per_page, N_("Puzzles to a page (default: 1)"),
       "1|2|4|6"},
      {"paper", 0, 0, G_OPTION_ARG_STRING, &typed.paper,
       N_("The paper, also as WIDTHxHEIGHTmm (default: the locale’s)"), "a4|letter|a5|6x9"},
      {"large-print", 0, 0, G_OPTION_ARG_NONE, &typed.large_print,
       N_("Larger, black candidates and larger text")},
      {"cover", 0, 0, G_OPTION_ARG_NONE, &typed.cover, N_("Add a cover with the rules")},
      {"solutions", 0, 0, G_OPTION_ARG_NONE, &typed.solutions, N_("Add the solutions at the back")},
      {"worked", 0, 0, G_OPTION_ARG_NONE, &typed.worked,
       N_("Add every step of each solution, with diagrams")},
      {"key-steps", 0, 0, G_OPTION_ARG_NONE, &typed.key_steps,
       N_("Add only the turning points of each solution")},
      {"path", 0, 0, G_OPTION_ARG_STRING, &typed.path,
       N_("The path that worked solutions take (default: short)"), "short|easiest"},
      {"fresh", 0, 0, G_OPTION_ARG_NONE, &typed.fresh, N_("Leave out what has been played")},
      {"candidates", 0, 0, G_OPTION_ARG_NONE, &typed.candidates,
       N_("Pencil the candidates into classic puzzles")},
      {"arrangements", 0, 0, G_OPTION_ARG_STRING, &typed.arrangements,
       N_("Show classic puzzles as diagonal layouts (default: if they all are)"), "auto|yes|no"},
      {"generate", 0, 0, G_OPTION_ARG_STRING, &typed.count,
       N_("Print this many new puzzles, and read none; --time-limit does not limit making them"),
       N_("N")},
      {"levels", 0, 0, G_OPTION_ARG_STRING, &typed.levels,
       N_("Their level, or the first and the last (default: easy-hard)"), N_("L[-L]")},
      {"style", 0, 0, G_OPTION_ARG_STRING, &typed.style,
       N_("Their style from medium up (default: scatter)"), "scatter|cells|runs"},
      {"seed", 0, 0, G_OPTION_ARG_STRING, &typed.seed, N_("Their seed (default: a new one)"),
       N_("N")},
      G_OPTION_ENTRY_NULL,
  };
  cli->generates = true;
  if (!pm_cli_parse(cli, entries))
    return false;
  g_autoptr(GError) error = NULL;
  if (read_layout(&typed, arguments, &error) && read_output(&typed, arguments, &error) &&
      check_typeface(arguments->settings.typeface, &error) &&
      read_series(&typed, cli, &arguments->series, &error))
    return true;
  pm_cli_usage_error("%s", error->message);
  return false;
}

void pm_print_arguments_clear(PmPrintArguments *arguments) {
  g_free(arguments->output);
  g_free(arguments->settings.title);
  g_free(arguments->settings.author);
  g_free(arguments->settings.typeface);
}
