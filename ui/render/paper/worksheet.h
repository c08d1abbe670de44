/* Drills of one technique on paper: four to a page, and then their answers. */
#pragma once

#include "engine/learn/drill.h"
#include "ui/render/paper/booklet.h"

/* `drills` holds one PmDrill or more. The answers are there if `options` asks for solutions. */
PmBooklet *pm_worksheet_new(const GPtrArray *drills, const PmPrintOptions *options);
