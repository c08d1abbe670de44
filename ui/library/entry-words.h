/* The three lines that describe an entry, as plain text. */
#pragma once

#include "engine/library/grades.h"

/* Its title, or else what it is. */
char *pm_entry_heading(const PmEntry *entry);

/* "Medium · 3.2 · 412 candidates". */
char *pm_entry_facts(const PmEntry *entry, PmGrades *grades);

/* "35% · 12:40 · Yesterday", or "Solved in 4:07 · 2 hints · Today". */
char *pm_game_entry_standing(const PmEntry *game);

/* The parts of that. */
char *pm_label_hints(int count);
char *pm_label_day(gint64 unix_time);

char *pm_label_puzzles(guint count);
