/* libpencilmark: reads, solves, rates, explains and makes Sudoku puzzles, with or without givens.
 * Build with `pkg-config --cflags --libs pencilmark`. Later releases only add to this header.
 *
 * - No object changes once it is made, so threads may share any of them and call any function.
 * - The caller frees what is returned, unless it is const: a string with g_free(), an array with
 *   g_ptr_array_unref(), which frees its items too.
 * - Text is UTF-8. Messages and explanations are in the locale's language; ids never are.
 * - `rules` is NULL or "" for the standard rules, or any of "x", "windoku", "disjoint",
 *   "anti-knight", "anti-king", "falling-diagonal", "rising-diagonal", "jigsaw=MAP" and "extra=MAP"
 *   with commas between. A MAP has each cell's region, 1 to 9, or for "extra" a dot for none. The
 *   generators also take a bare "jigsaw", and draw the map from the seed. Rules that have no
 *   solution fail with PENCILMARK_ERROR_IMPOSSIBLE.
 * - `limit` and `error` may be NULL.
 * - Ratings are on the Sudoku Explainer scale, in tenths: 72 is 7.2. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Such as "0.1.0". */
const char *pencilmark_version(void);

#define PENCILMARK_ERROR (pencilmark_error_quark())

/* Cancellation is G_IO_ERROR_CANCELLED. */
typedef enum {
  PENCILMARK_ERROR_INVALID,    /* Input or a request that makes no sense. */
  PENCILMARK_ERROR_TOO_LARGE,  /* Input beyond a limit. */
  PENCILMARK_ERROR_TOO_NEW,    /* A file from a later release. */
  PENCILMARK_ERROR_IMPOSSIBLE, /* A sensible request that cannot be met. */
  PENCILMARK_ERROR_TIMED_OUT,
} PencilmarkError;

GQuark pencilmark_error_quark(void);

/* When work must stop. One limit may serve many calls. */
typedef struct PencilmarkLimit PencilmarkLimit;

/* Reached once `cancellable`, which may be NULL, is cancelled, or `seconds` from now. With 0
 * seconds there is no deadline. A call that reaches its limit fails. */
PencilmarkLimit *pencilmark_limit_new(GCancellable *cancellable, double seconds);
void pencilmark_limit_free(PencilmarkLimit *limit);

/* A puzzle with its rules, and any moves that its text recorded. */
typedef struct PencilmarkPuzzle PencilmarkPuzzle;

void pencilmark_puzzle_free(PencilmarkPuzzle *puzzle);

/* The puzzles in a text of any known format: an array of at least one PencilmarkPuzzle. `rules` are
 * for those that state none. Fails, naming the line, if any part cannot be read. */
GPtrArray *pencilmark_read(const char *text, const char *rules, GError **error);

/* The text has no final newline. `form` is one of:
 *   "line"  the puzzle itself: 81 characters for a classic one, and 729 for any other
 *   "json"  one line that holds everything, the rules included
 *   "csv"   a header and a row for the puzzle, with its rating only if it was read with one
 *   "candidates", "givens", "table", "hodoku", "sdk", "sdm", "sudokuwiki", "sudokupad",
 *   "fpuzzles", "coach", "iss"
 *           the position, as far as that form can hold it */
char *pencilmark_write(const PencilmarkPuzzle *puzzle, const char *form, GError **error);

/* How many solutions the position has: 0, 1, or 2 for two or more; -1 on failure. Unless `solution`
 * is NULL, it receives the 81 digits of one of them, or NULL. */
int pencilmark_solve(const PencilmarkPuzzle *puzzle, const PencilmarkLimit *limit, char **solution,
                     GError **error);

typedef struct PencilmarkRating PencilmarkRating;

/* Fails with PENCILMARK_ERROR_INVALID unless there is exactly one solution. */
PencilmarkRating *pencilmark_rate(const PencilmarkPuzzle *puzzle, const PencilmarkLimit *limit,
                                  GError **error);
void pencilmark_rating_free(PencilmarkRating *rating);

/* The hardest step's rating. For a puzzle beyond the scale, it is a lower bound. */
int pencilmark_rating_get_tenths(const PencilmarkRating *rating);

/* "easy", "medium", "hard", "expert", "master" or "extreme". */
const char *pencilmark_rating_get_level(const PencilmarkRating *rating);

/* ER/EP/ED, such as "7.2/2.6/1.2"; or a lower bound with a plus sign. */
const char *pencilmark_rating_get_text(const PencilmarkRating *rating);

/* The trial-and-error depth: 0 if singles solve the position, 1 if they do with single assumptions
 * that lead to a contradiction, and so on. -1 where pencilmark_rate() would fail. */
int pencilmark_rate_depth(const PencilmarkPuzzle *puzzle, const PencilmarkLimit *limit,
                          GError **error);

typedef struct PencilmarkStep PencilmarkStep;

/* The path to the solution as an array of PencilmarkStep, each the easiest that is available. It
 * ends after `max_steps`, unless that is 0, so 1 asks for a hint. Fails as pencilmark_rate() does.
 */
GPtrArray *pencilmark_explain(const PencilmarkPuzzle *puzzle, guint max_steps,
                              const PencilmarkLimit *limit, GError **error);

/* A path with few and small steps, and none to spare. It leaves out the techniques in `without`, a
 * NULL-terminated list of ids that may itself be NULL, and ends early if the others are not enough.
 * The search takes seconds for a hard puzzle. When time runs out it gives the best whole path so
 * far, and fails only if there is none yet; otherwise it fails as pencilmark_rate() does. */
GPtrArray *pencilmark_explain_short(const PencilmarkPuzzle *puzzle, const char *const *without,
                                    const PencilmarkLimit *limit, GError **error);

/* An id, such as "x-wing". Later releases may add techniques. */
const char *pencilmark_step_get_technique(const PencilmarkStep *step);
int pencilmark_step_get_tenths(const PencilmarkStep *step);

/* Why the step holds and what follows, for a learner. */
const char *pencilmark_step_get_text(const PencilmarkStep *step);

/* How many cells, and digits in houses, the step rests on; 0 if it assumes one solution. */
int pencilmark_step_get_size(const PencilmarkStep *step);

/* The step as a line of forum text, in Eureka notation. */
const char *pencilmark_step_get_eureka(const PencilmarkStep *step);

/* The step as `pencilmark-cli explain --json` gives it, with its "place" and "remove" lists. */
const char *pencilmark_step_get_json(const PencilmarkStep *step);

/* A puzzle with the same solution and no spare clue; `seed` decides which. Moves are ignored. Fails
 * as pencilmark_rate() does. */
PencilmarkPuzzle *pencilmark_minimize(const PencilmarkPuzzle *puzzle, guint64 seed,
                                      const PencilmarkLimit *limit, GError **error);

/* Puzzle `index` of `seed`, the same as `pencilmark-cli generate` makes. `method` is "graded",
 * "eliminate" or "priced" for a puzzle without givens, and "classic" or "diagonal" for one with. A
 * NULL `level` is easy for "graded" and any for the rest; "eliminate" and "priced" take no other. A
 * priced puzzle has a minimum size of 5. */
PencilmarkPuzzle *pencilmark_generate(const char *method, const char *level, const char *rules,
                                      guint64 seed, guint64 index, const PencilmarkLimit *limit,
                                      GError **error);

/* A graded puzzle whose `style` is "scatter", "cells" or "runs". The last two start at medium, and
 * take a `symmetry` ("none", "rotational" or "mirror") and a `pattern`: 81 characters with x for
 * each clue cell and a dot elsewhere, or the name of a built-in one. All but `style` may be NULL.
 */
PencilmarkPuzzle *pencilmark_generate_in_style(const char *style, const char *symmetry,
                                               const char *pattern, const char *level,
                                               const char *rules, guint64 seed, guint64 index,
                                               const PencilmarkLimit *limit, GError **error);

/* A graded puzzle whose explained path needs `technique`, an id such as "x-wing". With `at_step`,
 * the position at which that technique is the easiest step. A NULL `level` is the technique's. */
PencilmarkPuzzle *pencilmark_generate_practice(const char *technique, gboolean at_step,
                                               const char *level, const char *rules, guint64 seed,
                                               guint64 index, const PencilmarkLimit *limit,
                                               GError **error);

/* Whether a puzzle can need the technique. If not, the error says why. */
gboolean pencilmark_can_practise(const char *technique, const char *rules, GError **error);

/* A puzzle of the level with one solution, which keeps the givens of `begun` and each of its cells
 * that lacks a digit. The other cells stay open or become clues of the style. `symmetry` may be
 * NULL. Another seed gives another puzzle. */
PencilmarkPuzzle *pencilmark_complete(const PencilmarkPuzzle *begun, const char *style,
                                      const char *symmetry, const char *level, guint64 seed,
                                      const PencilmarkLimit *limit, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PencilmarkLimit, pencilmark_limit_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PencilmarkPuzzle, pencilmark_puzzle_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PencilmarkRating, pencilmark_rating_free)

G_END_DECLS
