/* Why a link cannot be read at all. Each sets `error` and returns false. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool pm_link_is_damaged(GError **error);
bool pm_link_is_too_large(GError **error);

/* `part` is the link's own word for it. */
bool pm_link_lacks(const char *part, GError **error);
