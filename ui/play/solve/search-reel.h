/* The Dancing Links search as a reel: choose, cover, backtrack. */
#pragma once

#include "ui/play/solve/reel.h"
#include "ui/play/vantage.h"

#define PM_TYPE_SEARCH_REEL (pm_search_reel_get_type())
G_DECLARE_FINAL_TYPE(PmSearchReel, pm_search_reel, PM, SEARCH_REEL, PmReel)

PmSearchReel *pm_search_reel_new(const PmVantage *vantage);
