/* The review of a finished game, with its replay. */
#pragma once

#include <adwaita.h>

#include "ui/session/session.h"

/* Over the window of `widget`, for a copy of the session's game, which must be solved. */
void pm_review_window_present(GtkWidget *widget, PmSession *session);
