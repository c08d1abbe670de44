#include "ui/render/words.h"

#include <glib/gi18n-lib.h>

#include "engine/generate/request.h"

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

char *pm_label_depth(PmDepth depth) {
  g_autofree char *number = pm_depth_to_string(depth);
  /* Translators: the trial-and-error depth, such as 3 or 3+ */
  return g_strdup_printf(_("Depth %s"), number);
}

const char *pm_label_depth_meaning(void) {
  return _("How many guesses, one within the other, it takes to solve it by trial and error "
           "with singles. The hardest classic puzzles take 3.");
}

char *pm_label_origin(const PmOrigin *origin) {
  g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, origin->seed);
  g_autofree char *index = g_strdup_printf("%" G_GUINT64_FORMAT, origin->index);
  /* Translators: a seed, the puzzle’s number in it, and the generator’s name and version */
  g_autofree char *label = g_strdup_printf(_("Seed %1$s, no. %2$s (%3$s v%4$d)"), seed, index,
                                           origin->method, origin->version);
  PmRequest request;
  if (!origin->request || !pm_request_from_text(origin->request, &request, NULL))
    /* Translators: %s is a seed, which alone is not enough to make the puzzle again */
    return g_strdup_printf(_("%s, options unknown"), label);
  g_autofree char *options = pm_request_options_to_text(&request);
  return g_strjoin(" ", label, *options ? options : NULL, NULL);
}

char *pm_label_command(const PmOrigin *origin) {
  PmRequest request;
  if (!pm_request_of_origin(origin, &request))
    return NULL;
  g_autofree char *arguments = pm_request_to_text(&request);
  return g_strconcat("pencilmark-cli generate ", arguments, NULL);
}
