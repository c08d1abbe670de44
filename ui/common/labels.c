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

char *pm_label_step(const PmStep *step) {
  g_autofree char *rating = pm_tenths_to_string(step->rating);
  return g_strdup_printf("%s · %s", pm_technique_name(step->technique), rating);
}

char *pm_label_rating(const PmRating *rating) {
  const PmLevel level = pm_level_of(rating->er);
  g_autofree char *number = pm_tenths_to_string(rating->er);
  if (rating->kind == PM_RATING_EXACT || level == PM_LEVEL_EXTREME)
    return g_strdup_printf("%s · %s%s", pm_level_name(level), number,
                           rating->kind == PM_RATING_EXACT ? "" : "+");
  /* Translators: a level, such as “Master”, and a rating, such as 8.5 */
  return g_strdup_printf(_("%1$s or harder · %2$s+"), pm_level_name(level), number);
}

char *pm_label_origin(const PmOrigin *origin) {
  g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, origin->seed);
  g_autofree char *index = g_strdup_printf("%" G_GUINT64_FORMAT, origin->index);
  /* Translators: a seed, the puzzle’s number in it, and the generator’s name and version */
  return g_strdup_printf(_("Seed %1$s, no. %2$s (%3$s v%4$d)"), seed, index, origin->method,
                         origin->version);
}
