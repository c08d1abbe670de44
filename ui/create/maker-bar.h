#pragma once

#include <adwaita.h>

#include "ui/create/maker.h"

/* A progress bar that follows a maker for as long as the bar is on screen. */
GtkWidget *pm_maker_bar_new(PmMaker *maker);
