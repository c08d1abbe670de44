/* Says what each anomaly clashes with, and offers a change that mends it. Its buttons activate
 * "layout.set" with a cell and a digit, which is 0 to erase. */
#pragma once

#include <gtk/gtk.h>

#include "ui/layouts/survey.h"

void pm_anomaly_list_fill(GtkListBox *list, const PmSurvey *survey);
