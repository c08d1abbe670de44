#include "app/cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "app/cli/output.h"

#define STANDARD_INPUT "-"

struct PmInput {
  const PmCli *cli;
  const char *const *files; /* From the current one on. */
  PmReader *reader;
  bool file_has_items;
};

PmInput *pm_input_new(const PmCli *cli) {
  static const char *const standard_input[] = {STANDARD_INPUT, NULL};
  PmInput *input = g_new0(PmInput, 1);
  input->cli = cli;
  input->files = cli->files ? (const char *const *)cli->files : standard_input;
  return input;
}

void pm_input_free(PmInput *input) {
  pm_reader_free(input->reader);
  g_free(input);
}

void pm_input_report(const char *file, gint64 line, const char *message) {
  g_autofree char *name =
      g_filename_display_name(g_str_equal(file, STANDARD_INPUT) ? "stdin" : file);
  if (line)
    pm_output_message("%s:%" G_GINT64_FORMAT ": %s", name, line, message);
  else
    pm_output_message("%s: %s", name, message);
}

static PmItem *problem(const char *message) {
  const PmItem item = {.kind = PM_ITEM_PROBLEM, .message = g_strdup(message)};
  return g_memdup2(&item, sizeof item);
}

/* The next item of the current file. After its last, the reader is gone. */
static PmItem *read_item(PmInput *input) {
  if (!input->reader) {
    const bool standard = g_str_equal(*input->files, STANDARD_INPUT);
    const int descriptor = standard ? STDIN_FILENO : open(*input->files, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
      return problem(g_strerror(errno));
    g_autoptr(GInputStream) stream = g_unix_input_stream_new(descriptor, !standard);
    input->reader = pm_reader_new(stream, input->cli->rules, input->cli->cancellable);
    input->file_has_items = false;
  }

  g_autoptr(GError) error = NULL;
  PmItem *item = pm_reader_next(input->reader, &error);
  if (item) {
    input->file_has_items = true;
    return item;
  }
  g_clear_pointer(&input->reader, pm_reader_free);
  if (error)
    return problem(error->message);
  return input->file_has_items ? NULL : problem(_("No puzzle found: the text is empty"));
}

PmItem *pm_input_next(PmInput *input, const char **file) {
  while (*input->files && !g_cancellable_is_cancelled(input->cli->cancellable)) {
    *file = *input->files;
    PmItem *item = read_item(input);
    if (!input->reader)
      input->files++;
    if (item)
      return item;
  }
  return NULL;
}
