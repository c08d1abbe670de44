/* Puzzles of our own, and short ways to read a text. */
#pragma once

#include "engine/formats/reader.h"

/* Minimal puzzles with one solution, which `solution` gets. */
PmPuzzle classic_sample(guint64 seed, PmValues *solution);

/* It need not have only one solution. */
PmPuzzle pencilmark_sample(guint64 seed, PmValues *solution);

PmReading *try_to_read(const char *text, gssize length, GError **error);

/* Fails the test unless the text holds just one puzzle, and no problem. */
PmRecord *read_one(const char *text);

PmGrid shown_candidates(const PmRecord *record);
char *replace_all(const char *text, const char *from, const char *to);
