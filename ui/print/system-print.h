/* The system's own print dialog. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/paper/booklet.h"

/* Called unless the user cancels or only previews. `error` is NULL when the pages have gone to the
 * printer. */
typedef void (*PmPrinted)(GtkWindow *parent, const GError *error);

void pm_system_print(GtkWindow *parent, PmBooklet *booklet, PmPrinted printed);
