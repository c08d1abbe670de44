/* What the player waits for in a large library. Run it under tests/gui/headless, whose empty data
 * folder it fills. Times are the CPU time of the thread that does the work. */
#include <time.h>

#include "engine/game/store.h"
#include "engine/library/collection-store.h"
#include "engine/library/query.h"
#include "tests/game/random-play.h"
#include "ui/editing/workspace.h"
#include "ui/learn/learner.h"
#include "ui/library/add-to-collection.h"
#include "ui/library/entry-list.h"
#include "ui/library/entry-words.h"
#include "ui/library/library.h"
#include "ui/session/session.h"
#include "ui/window/window.h"

enum {
  LONG_GAME_MOVES = 10000,
  GAMES = 1000,
  GAME_MOVES = 300,
  PUZZLES = 50000,
  FRAMES = 200,
  STEADY_PIXELS = 40,
  WATCHED_SECONDS = 12,
};

static double now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void report(const char *what, double since) {
  g_print("%-52s %8.1f ms\n", what, now_ms() - since);
}

static PmGame *game_of(PmRandom *random, guint moves) {
  PmGame *game = random_game(random);
  while (game->history->len <= moves) {
    game->current = game->history->len - 1;
    play_randomly(game, random, 1);
  }
  return game;
}

static void time_long_game(const char *root, PmRandom *random) {
  g_autoptr(PmGame) game = game_of(random, LONG_GAME_MOVES);
  PmSlot slot = pm_slot_new();
  double start = now_ms();
  g_autoptr(PmGame) copy = pm_game_copy(game);
  report("10,000 moves: copy for saving (main thread)", start);
  start = now_ms();
  g_assert_true(pm_store_save(root, &slot, copy, NULL));
  report("10,000 moves: save", start);
  start = now_ms();
  g_autoptr(PmGame) loaded = pm_store_load(root, slot.id, &slot, NULL);
  report("10,000 moves: resume", start);
  assert_same_game(loaded, game);
}

static PmCatalogue *time_many_games(const char *root, PmRandom *random) {
  g_autoptr(PmGame) game = game_of(random, GAME_MOVES);
  for (int i = 1; i < GAMES; i++) {
    PmSlot slot = pm_slot_new();
    g_assert_true(pm_store_save(root, &slot, game, NULL));
  }
  double start = now_ms();
  g_autoptr(PmCatalogue) first = pm_catalogue_scan(root, NULL, NULL, NULL);
  report("1,000 games: listing, with none seen before", start);
  g_assert_cmpuint(first->unfinished->len + first->finished->len, ==, GAMES);
  start = now_ms();
  pm_catalogue_unref(pm_catalogue_scan(root, NULL, NULL, NULL));
  report("1,000 games: listing after a start", start);
  start = now_ms();
  PmCatalogue *second = pm_catalogue_scan(root, first, NULL, NULL);
  report("1,000 games: listing again", start);

  g_autoptr(PmGame) fresh = random_game(random);
  PmSlot slot;
  start = now_ms();
  g_assert_null(pm_store_find_twin(root, fresh, &slot));
  report("1,000 games: search for a new game's twin", start);
  return second;
}

static PmId time_collection(const char *root, PmRandom *random, const PmCatalogue *catalogue) {
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  for (int i = 0; i < PUZZLES; i++) {
    const PmValues solution = sample_solution(random);
    const PmGrid grid = sample_candidates(random, &solution, 30);
    const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &grid);
    PmRecord *record = pm_record_new(&puzzle);
    record->title = g_strdup_printf("Sample %d", PUZZLES - i);
    g_ptr_array_add(records, record);
  }
  PmKept kept;
  double start = now_ms();
  g_assert_true(pm_collections_create(root, "Samples", records, &kept, NULL));
  report("50,000 puzzles: save", start);
  start = now_ms();
  g_autoptr(PmCollection) collection = pm_collections_load(root, kept.id.text, NULL);
  report("50,000 puzzles: load", start);

  g_autoptr(PmGrades) grades = pm_grades_new(root);
  char words[] = "sample";
  start = now_ms();
  g_autoptr(GPtrArray) found =
      pm_query_run(&(PmQuery){words, pm_entry_describe, .sort = PM_SORT_TITLE}, collection->puzzles,
                   catalogue, grades, NULL);
  report("50,000 puzzles: search, and sort by title", start);
  g_assert_cmpuint(found->len, ==, PUZZLES);
  return kept.id;
}

static GtkListView *find_full_list(GtkWidget *widget) {
  if (GTK_IS_LIST_VIEW(widget) && gtk_widget_get_height(widget) &&
      g_list_model_get_n_items(G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(widget)))) ==
          PUZZLES)
    return GTK_LIST_VIEW(widget);
  GtkListView *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_full_list(child);
  return found;
}

static void note_painted(bool *painted) {
  *painted = true;
}

static int compare_times(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* All that the main thread does from one frame to the next, while puzzles are being rated. */
static void time_scrolling(GtkListView *list, const char *what, double pixels) {
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(list));
  bool painted = false;
  const gulong handler =
      g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_painted), &painted);
  double times[FRAMES];
  for (int i = 0; i < FRAMES; i++) {
    const double start = now_ms();
    gtk_adjustment_set_value(scrolling, gtk_adjustment_get_value(scrolling) + pixels);
    painted = false;
    while (!painted)
      g_main_context_iteration(NULL, TRUE);
    times[i] = now_ms() - start;
  }
  g_signal_handler_disconnect(clock, handler);
  qsort(times, FRAMES, sizeof *times, compare_times);
  g_print("%-52s %8.1f ms median, %.1f ms at the 99th percentile\n", what, times[FRAMES / 2],
          times[FRAMES * 99 / 100 - 1]);
}

static gboolean wake(gpointer unused) {
  return G_SOURCE_CONTINUE;
}

/* The longest that the main thread works without a break, from the command on. */
static void time_stall(GtkListView *list, const char *what, void (*command)(GtkWidget *list)) {
  double start = now_ms();
  command(GTK_WIDGET(list));
  double longest = now_ms() - start;
  const guint waker = g_timeout_add(100, wake, NULL);
  const gint64 end = g_get_monotonic_time() + WATCHED_SECONDS * G_TIME_SPAN_SECOND;
  while (g_get_monotonic_time() < end) {
    start = now_ms();
    g_main_context_iteration(NULL, TRUE);
    const double spent = now_ms() - start;
    longest = MAX(longest, spent);
  }
  g_source_remove(waker);
  g_print("%-52s %8.1f ms at most\n", what, longest);
}

static void keep_all(GtkWidget *list) {
  PmEntryList *entries = PM_ENTRY_LIST(gtk_widget_get_ancestor(list, PM_TYPE_ENTRY_LIST));
  pm_add_entries_to_collection(list, "Copy", pm_entry_list_get_entries(entries));
}

static void print_one(GtkWidget *list) {
  gtk_widget_activate_action(list, "library.print-current", NULL);
}

static void print_all(GtkWidget *list) {
  gtk_widget_activate_action(list, "library.print", NULL);
}

static void close_dialog(GtkWidget *list) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  GList *each = windows;
  while (each && !gtk_window_get_transient_for(each->data))
    each = each->next;
  g_assert_nonnull(each);
  gtk_window_close(each->data);
}

static void time_window(const char *root, const PmId *collection) {
  g_autoptr(PmRatings) ratings = pm_ratings_new(root, 0);
  g_autoptr(PmSession) session = pm_session_new(root, ratings);
  g_autoptr(PmLibrary) library = pm_library_new(session, ratings);
  g_autoptr(PmWorkspace) workspace = pm_workspace_new(root, ratings);
  g_autoptr(PmLearner) learner = pm_learner_new(root);
  g_autoptr(AdwApplication) application = adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
  g_application_set_resource_base_path(G_APPLICATION(application), "/org/pencilmark/Pencilmark");
  g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
  GtkWindow *window = GTK_WINDOW(pm_window_new(GTK_APPLICATION(application)));
  g_object_set(window, "ratings", ratings, "session", session, "library", library, "workspace",
               workspace, "learner", learner, NULL);
  gtk_window_present(window);
  pm_library_reveal(library, collection->text);
  GtkListView *list = NULL;
  while (!(list = find_full_list(GTK_WIDGET(window))))
    g_main_context_iteration(NULL, TRUE);

  time_scrolling(list, "50,000 puzzles: a frame of steady scrolling", STEADY_PIXELS);
  const double height = gtk_adjustment_get_upper(gtk_scrollable_get_vadjustment((gpointer)list));
  time_scrolling(list, "50,000 puzzles: a frame of dragging the scroll bar", height / FRAMES / 2);
  time_stall(list, "50,000 puzzles: stall from adding to a collection", keep_all);
  time_stall(list, "One puzzle: stall from opening the print dialog", print_one);
  close_dialog(NULL);
  time_stall(list, "50,000 puzzles: stall from opening the print dialog", print_all);
  time_stall(list, "50,000 puzzles: stall from closing it", close_dialog);
}

int main(void) {
  g_autofree char *root = pm_store_default_root();
  if (!g_getenv("HEADLESS_HOME") || pm_disk_stamp(root)) {
    g_printerr("Run this under tests/gui/headless\n");
    return 2;
  }
  g_setenv("GSETTINGS_SCHEMA_DIR", SCHEMA_DIR, TRUE);
  PmRandom random = pm_random_new(1, 0);
  time_long_game(root, &random);
  g_autoptr(PmCatalogue) catalogue = time_many_games(root, &random);
  const PmId collection = time_collection(root, &random, catalogue);
  time_window(root, &collection);
  return 0;
}
