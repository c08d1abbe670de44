/* The last layer: decides which boards of a text are one puzzle, and queues the reader's items. */
#pragma once

#include "engine/formats/reader.h"
#include "engine/formats/stated-board.h"

typedef struct PmCollector PmCollector;

PmCollector *pm_collector_new(PmVariants rules, GCancellable *cancellable);
void pm_collector_free(PmCollector *collector);

/* What the parsers have found. A board is copied; a record is complete, and is taken. */
void pm_collector_add_board(PmCollector *collector, const PmStatedBoard *stated);
void pm_collector_add_ruled_board(PmCollector *collector, const PmStatedBoard *stated,
                                  PmVariants rules);
void pm_collector_add_record(PmCollector *collector, gint64 line, PmRecord *record);
/* As a record, but a post may go on to show it as a grid, or its solution. */
void pm_collector_add_link(PmCollector *collector, gint64 line, PmRecord *record);

/* A solution that was found to fit its puzzle. */
void pm_collector_add_solution(PmCollector *collector, gint64 line);

/* A cell whose blank is not that of the others, and may be damage or punctuation. */
void pm_collector_add_odd_blank(PmCollector *collector, gint64 line, int cell);

/* What is left of a line when the parsers are done with it. */
void pm_collector_add_unused(PmCollector *collector, gint64 line, const char *text);

/* Says why a short link gave no puzzle. That is a problem only if the rest of the text has none. */
void pm_collector_add_short_link(PmCollector *collector, gint64 line, const char *message);

void pm_collector_add_prose(PmCollector *collector, gint64 line);
void pm_collector_add_problem(PmCollector *collector, gint64 line, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void pm_collector_add_notice(PmCollector *collector, gint64 line, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Rules hold for the next grid or table, or for all the one-line puzzles that follow. */
void pm_collector_state_rules(PmCollector *collector, gint64 line, PmVariants rules);
PmVariants pm_collector_rules(const PmCollector *collector);

/* The details for the next puzzle, and those that count only if it is a grid. */
PmDetails *pm_collector_heading(PmCollector *collector);
PmDetails *pm_collector_grid_heading(PmCollector *collector);

/* The grid just read, to which moves may still be added, or NULL. */
PmStatedBoard *pm_collector_open_grid(PmCollector *collector);

bool pm_collector_has_found(const PmCollector *collector);
bool pm_collector_follows_prose(const PmCollector *collector);

/* A filled line of a list is held back until the next shows whether it is a solution. */
bool pm_collector_holds_line(const PmCollector *collector);
void pm_collector_release(PmCollector *collector);

/* At the end of the text. */
void pm_collector_finish(PmCollector *collector);

/* NULL when no item is ready. */
PmItem *pm_collector_pop(PmCollector *collector);
