/* Links that name a puzzle without holding it. Nothing is ever fetched. */
#pragma once

#include <glib.h>

/* What to tell the user of the first such link in the text, or NULL. */
char *pm_short_link_describe(const char *text);
