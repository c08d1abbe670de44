#include "ui/common/labels.h"

#include <glib/gi18n.h>

#include "ui/common/theme.h"

char *pm_label_duration(gint64 milliseconds) {
  const gint64 minutes = milliseconds / 60000;
  const int seconds = (int)(milliseconds / 1000 % 60);
  if (minutes < 60)
    return g_strdup_printf("%d:%02d", (int)minutes, seconds);
  return g_strdup_printf("%d:%02d:%02d", (int)(minutes / 60), (int)(minutes % 60), seconds);
}

static void append_escaped(GString *markup, const char *text, gssize length) {
  g_autofree char *escaped = g_markup_escape_text(text, length);
  g_string_append(markup, escaped);
}

char *pm_label_markup(const PmText *text) {
  GString *markup = g_string_new(NULL);
  const char *plain = text->string->str;
  guint done = 0;
  for (guint i = 0; i < text->spans->len; i++) {
    const PmSpan span = g_array_index(text->spans, PmSpan, i);
    append_escaped(markup, plain + done, span.start - done);
    g_string_append_printf(markup, "<span weight='bold' color='#%06x'>",
                           pm_palette_rgb(pm_theme_palette(), PM_INK_FIRST + span.role));
    append_escaped(markup, plain + span.start, span.end - span.start);
    g_string_append(markup, "</span>");
    done = span.end;
  }
  append_escaped(markup, plain + done, -1);
  return g_string_free(markup, FALSE);
}

const char *pm_label_colour(int colour) {
  static const char *const names[] = {
      N_("Light blue"),  N_("Dark blue"),  N_("Light orange"), N_("Dark orange"),
      N_("Light green"), N_("Dark green"), N_("Light pink"),   N_("Dark pink"),
  };
  return _(names[colour - 1]);
}

char *pm_label_candidate(int candidate) {
  PmGrid grid = {0};
  pm_grid_add(&grid, pm_candidate_cell(candidate), pm_candidate_digit(candidate));
  return pm_name_candidates(&grid);
}

void pm_label_add_part(GString *line, const char *part) {
  if (part && *part)
    g_string_append_printf(line, "%s%s", line->len ? " · " : "", part);
}

void pm_label_take_part(GString *line, char *part) {
  pm_label_add_part(line, part);
  g_free(part);
}
