#include "app/cli/method.h"

#include <glib/gi18n.h>

#include "app/cli/output.h"
#include "engine/core/error.h"

enum {
  LONGEST_PATTERN_FILE = 4096,
};

/* What was typed for an option. */
typedef struct {
  const PmOption *option;
  char *text;
  gboolean flag;
} Typed;

static void typed_free(gpointer data) {
  Typed *typed = data;
  g_free(typed->text);
  g_free(typed);
}

static bool is_pattern(const PmOption *option) {
  return g_str_equal(option->name, "pattern");
}

/* The method decides which other options exist, so it is looked for before they are parsed. */
static const char *named_method(char **arguments, const char *usual) {
  const char *id = usual;
  for (char **argument = arguments; *argument; argument++)
    if (g_str_equal(*argument, "--method") && argument[1])
      id = argument[1];
    else if (g_str_has_prefix(*argument, "--method="))
      id = *argument + strlen("--method=");
  return id;
}

static Typed *add_entry(GOptionContext *context, const PmOption *option) {
  Typed *typed = g_memdup2(&(Typed){option}, sizeof *typed);
  const GOptionArg kind = is_pattern(option) ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_STRING;
  const GOptionEntry entries[] = {{option->name, 0, 0, option->value ? kind : G_OPTION_ARG_NONE,
                                   option->value ? (void *)&typed->text : (void *)&typed->flag,
                                   option->help, option->value},
                                  G_OPTION_ENTRY_NULL};
  g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  return typed;
}

static bool read_pattern_file(const char *path, PmRequest *request, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
  char text[LONGEST_PATTERN_FILE + 2] = "";
  gsize length = 0;
  if (!stream ||
      !g_input_stream_read_all(G_INPUT_STREAM(stream), text, sizeof text - 1, &length, NULL, error))
    return false;
  const char *start = g_str_has_prefix(text, "\xEF\xBB\xBF") ? text + 3 : text;
  if (length <= LONGEST_PATTERN_FILE && strlen(text) == length &&
      pm_request_set(request, "pattern", start, NULL))
    return true;
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
              _("“%s” is not a pattern: that is 81 characters, x where a given may stand and a dot "
                "elsewhere"),
              name);
  return false;
}

static bool apply(const Typed *typed, PmRequest *request, GError **error) {
  if (!typed->text && !typed->flag)
    return true;
  if (!is_pattern(typed->option))
    return pm_request_set(request, typed->option->name, typed->text, error);
  return pm_request_set(request, "pattern", typed->text, NULL) ||
         read_pattern_file(typed->text, request, error);
}

PmStatus pm_cli_parse_request(PmCli *cli, const GOptionEntry *entries, PmMethod usual,
                              PmRequest *request) {
  PmMethod method = usual;
  const bool known =
      pm_method_from_id(named_method(cli->arguments, pm_method_id(usual)), &method, NULL);
  g_autoptr(GString) ids = g_string_new(NULL);
  for (PmMethod each = 0; each < PM_N_METHODS; each++)
    g_string_append_printf(ids, each ? ", %s" : "%s", pm_method_id(each));

  g_autofree char *parsed_id = NULL;
  g_autofree char *help =
      g_strdup_printf(_("One of: %1$s (default: %2$s). With --help, shows its options"), ids->str,
                      pm_method_id(usual));
  const GOptionEntry choice[] = {
      {"method", 0, 0, G_OPTION_ARG_STRING, &parsed_id, help, N_("METHOD")}, G_OPTION_ENTRY_NULL};
  g_option_context_add_main_entries(cli->context, choice, GETTEXT_PACKAGE);
  g_autoptr(GPtrArray) typed = g_ptr_array_new_with_free_func(typed_free);
  for (const PmOption *option = NULL; known && (option = pm_method_next_option(method, option));)
    if (option->help)
      g_ptr_array_add(typed, add_entry(cli->context, option));
  cli->generates = true;
  if (!pm_cli_parse(cli, entries))
    return PM_STATUS_USAGE;
  if (!known)
    return pm_cli_usage_error(_("--method must be one of: %s"), ids->str);

  *request = pm_request_new(method);
  pm_request_set_rules(request, (PmWantedRules){cli->rules, cli->draws_regions});
  g_autoptr(GError) error = NULL;
  for (guint i = 0; i < typed->len && !error; i++)
    apply(typed->pdata[i], request, &error);
  if (!error && pm_request_check(request, &error))
    return PM_STATUS_OK;
  if (g_error_matches(error, PM_ERROR, PM_ERROR_INVALID))
    return pm_cli_usage_error("%s", error->message);
  pm_output_message("%s", error->message);
  return PM_STATUS_FAILED;
}
