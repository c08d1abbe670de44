#pragma once

#include "engine/game/game.h"
#include "tests/support/samples.h"

/* A new game on a puzzle with candidates and a few givens. */
PmGame *random_game(PmRandom *random);

bool play_move(PmGame *game, const PmMove *move);

/* Tries `count` moves of every kind, with undos and bookmarks among them. */
void play_randomly(PmGame *game, PmRandom *random, int count);

void assert_same_game(const PmGame *a, const PmGame *b);
