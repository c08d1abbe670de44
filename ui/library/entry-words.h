/* What a row says of an entry, as plain text. Any thread may ask. */
#pragma once

#include "engine/library/grades.h"

/* Its title, or else its place, or else its kind and a code that tells it from others. */
char *pm_entry_heading(const PmEntry *entry);

/* "Medium · 3.2", or "24 puzzles". */
char *pm_entry_level(const PmEntry *entry, const PmGrade *grade);

/* "412 candidates · Diagonal · Ann". */
char *pm_entry_facts(const PmEntry *entry);

/* How far its game (which may be NULL) has come, its hardest techniques, and those facts. */
char *pm_entry_details(const PmEntry *entry, const PmEntry *game, const PmGrade *grade);

/* The heading, the level, the details and the place, a line each, for a search. */
char *pm_entry_describe(const PmEntry *entry, const PmEntry *game, const PmGrade *grade);

/* "35% · 12:40 · Yesterday", or "Solved in 4:07 · 2 hints · Today". */
char *pm_game_entry_standing(const PmEntry *game);

/* The parts of that. */
char *pm_label_hints(int count);
char *pm_label_day(gint64 unix_time);

char *pm_label_puzzles(guint count);

/* The hardest first, and at most so many. */
char *pm_label_techniques(PmTechniqueSet techniques, int most);
