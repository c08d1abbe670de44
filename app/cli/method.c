#include "app/cli/method.h"

#include <glib/gi18n.h>

#include "app/cli/output.h"
#include "engine/core/error.h"

static const PmMethod *const methods[] = {
    &pm_method_graded,
    &pm_method_classic,
    &pm_method_eliminate,
    &pm_method_diagonal,
};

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

PmStatus pm_method_parse(PmCli *cli, const GOptionEntry *entries, const char *usual,
                         const PmMethod **method) {
  const char *id = named_method(cli->arguments, usual);
  g_autoptr(GString) ids = g_string_new(NULL);
  *method = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
    g_string_append_printf(ids, i ? ", %s" : "%s", methods[i]->id);
    if (g_str_equal(id, methods[i]->id))
      *method = methods[i];
  }

  g_autofree char *parsed_id = NULL;
  g_autofree char *help = g_strdup_printf(
      _("One of: %1$s (default: %2$s). With --help, shows its options"), ids->str, usual);
  const GOptionEntry choice[] = {
      {"method", 0, 0, G_OPTION_ARG_STRING, &parsed_id, help, N_("METHOD")}, G_OPTION_ENTRY_NULL};
  g_option_context_add_main_entries(cli->context, choice, GETTEXT_PACKAGE);
  if (*method)
    g_option_context_add_main_entries(cli->context, (*method)->entries, GETTEXT_PACKAGE);
  if (!pm_cli_parse(cli, entries))
    return PM_STATUS_USAGE;
  if (!*method)
    return pm_cli_usage_error(_("--method must be one of: %s"), ids->str);

  g_autoptr(GError) error = NULL;
  if ((*method)->prepare(cli, &error))
    return PM_STATUS_OK;
  if (g_error_matches(error, PM_ERROR, PM_ERROR_INVALID))
    return pm_cli_usage_error("%s", error->message);
  pm_output_message("%s", error->message);
  return PM_STATUS_FAILED;
}
