/* A game id of Solo, from Simon Tatham's puzzle collection. */
#pragma once

#include "engine/formats/line-readers.h"

bool pm_read_solo(const char *text, PmLineMatch *match);
