/* A net removes one candidate. It supposes the candidate, and follows singles and locked candidates
 * until a cell or a house runs empty. A nested net may do the same for other candidates on its way.
 */
#pragma once

#include "engine/logic/truths.h"

enum {
  PM_MAX_NET_LENGTH = 160,
};

typedef enum {
  PM_NET_SUPPOSE, /* `subject` is a candidate. */
  PM_NET_CONFINE, /* `subject` is a constraint with one member left, or one group. */
  PM_NET_EMPTY,   /* `subject` is a constraint with none, so the last supposition was wrong. */
} PmNetItemKind;

typedef struct {
  guint16 kind;
  guint16 subject;
} PmNetItem;

typedef struct {
  int length; /* The items after the first, which supposes the target. */
  bool nested;
  PmNetItem items[PM_MAX_NET_LENGTH + 1];
} PmNet;

typedef struct {
  int target;
  int longest;
  bool nested;
  const PmTruths *within; /* The only constraints to use; NULL for all. */
  bool varied;            /* Strays from the shortest inferences at random, for another net. */
} PmNetQuery;

typedef struct PmNetSearch PmNetSearch;

/* For boards that have no candidate beyond those of `graph`, which is borrowed. Without `groups`,
 * nets use singles alone. */
PmNetSearch *pm_net_search_new(const PmConstraintGraph *graph, bool groups);
void pm_net_search_free(PmNetSearch *search);

/* Finds a short net, though not always the shortest. */
bool pm_net_find(PmNetSearch *search, const PmBoard *board, PmNetQuery query, PmNet *net);

/* How many inferences it has tried so far: a measure of time that is the same on every run. */
gint64 pm_net_search_work(const PmNetSearch *search);

PmTruths pm_net_truths(const PmNet *net);

/* The net as a forcing chain, on a board where its constraints have gained no member. */
PmStep *pm_net_to_step(const PmNet *net, const PmConstraintGraph *graph, const PmBoard *board);
