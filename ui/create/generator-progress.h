#pragma once

#include <adwaita.h>

#include "ui/create/generator-job.h"

/* A progress bar that follows a job for as long as the bar is on screen. */
GtkWidget *pm_generator_progress_new(PmGeneratorJob *job);
