#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/language.h"
#include "config.h"

#define PROGRAM "pencilmark-cli"

static const PmCommand *const commands[] = {
    &pm_command_solve,    &pm_command_convert, &pm_command_info,    &pm_command_minimize,
    &pm_command_rate,     &pm_command_explain, &pm_command_steps,   &pm_command_stats,
    &pm_command_generate, &pm_command_hunt,    &pm_command_layouts, &pm_command_print,
};

static char *overview(void) {
  GString *text = g_string_new(_("Usage:\n  pencilmark-cli COMMAND [OPTION…] [FILE…]\n\n"
                                 "Commands:\n"));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    g_string_append_printf(text, "  %-10s %s\n", commands[i]->name, _(commands[i]->summary));
  g_string_append(text, _("\nPuzzles are read in any known format, from the files or from standard "
                          "input.\n“pencilmark-cli COMMAND --help” lists a command’s options, and "
                          "--version shows the version."));
  return g_string_free(text, FALSE);
}

static PmStatus run_command(PmCli *cli, const PmCommand *command, char **arguments) {
  g_autofree char *name = g_strconcat(PROGRAM " ", command->name, NULL);
  g_set_prgname(name);
  cli->context = g_option_context_new(command->operands ? _(command->operands) : NULL);
  g_option_context_set_summary(cli->context, _(command->summary));
  cli->arguments = g_strdupv(arguments);

  const PmStatus status = command->run(cli);
  g_option_context_free(cli->context);
  g_strfreev(cli->arguments);
  g_strfreev(cli->files);
  return status;
}

static PmStatus dispatch(PmCli *cli, char **arguments) {
  const char *first = arguments[0];
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_strcmp0(first, commands[i]->name) == 0)
      return run_command(cli, commands[i], arguments);

  g_set_prgname(PROGRAM);
  g_autofree char *help = overview();
  if (!first) {
    g_printerr("%s\n", help);
    return PM_STATUS_USAGE;
  }
  if (g_str_equal(first, "--help") || g_str_equal(first, "-h"))
    pm_output_line(cli, help);
  else if (g_str_equal(first, "--version"))
    pm_output_line(cli, PROGRAM " " PM_VERSION);
  else
    return pm_cli_usage_error(_("Unknown command “%s”"), first);
  return PM_STATUS_OK;
}

int main(int argc, char **argv) {
  pm_language_init();
  setlocale(LC_NUMERIC, "C");
  signal(SIGPIPE, SIG_IGN);

  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  PmCli cli = {.cancellable = cancellable};
  pm_output_begin(&cli);
  const PmStatus status = dispatch(&cli, argv + MIN(argc, 1));
  pm_output_end();
  return (int)(g_cancellable_is_cancelled(cancellable) ? PM_STATUS_FAILED : status);
}
