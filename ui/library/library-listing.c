/* From a place to what the page shows: its entries are fetched, and then put through the query. */
#include <glib/gi18n.h>

#include "engine/game/store.h"
#include "engine/library/collection-store.h"
#include "ui/common/job.h"
#include "ui/common/labels.h"
#include "ui/library/entry-words.h"
#include "ui/library/library-page-private.h"
#include "ui/library/notices.h"

PmEntry *pm_library_page_get_collection(PmLibraryPage *self) {
  const PmCatalogue *catalogue = pm_library_get_catalogue(self->library);
  return catalogue ? pm_catalogue_find_collection(catalogue, self->place.id.text) : NULL;
}

static char *count_entries(PmPlaceKind kind, guint count) {
  if (kind == PM_PLACE_COLLECTION)
    return pm_label_puzzles(count);
  if (kind == PM_PLACE_BIN)
    return g_strdup_printf(ngettext("%'u item", "%'u items", count), count);
  return g_strdup_printf(ngettext("%'u game", "%'u games", count), count);
}

static void show_heading(PmLibraryPage *self) {
  const PmEntry *collection = pm_library_page_get_collection(self);
  g_autofree char *name = collection ? pm_entry_heading(collection) : NULL;
  gtk_label_set_text(self->title, name ? name : pm_place_words(self->place.kind).name);

  const guint all = self->listed && self->source ? self->source->len : 0;
  const guint shown = pm_entry_list_get_entries(self->list)->len;
  const guint rated = pm_ratings_count_done(self->ratings, PM_RATE_COLLECTION);
  g_autofree char *total = count_entries(self->place.kind, all);
  g_autofree char *found = g_strdup_printf(ngettext("%'u found", "%'u found", shown), shown);
  g_autofree char *rating = g_strdup_printf(_("Rating, %u%% done"), 100 * rated / MAX(all, 1));
  g_autoptr(GString) line = g_string_new(all ? total : NULL);
  pm_label_add_part(line, shown < all ? found : NULL);
  pm_label_add_part(line, collection && rated < all ? rating : NULL);
  gtk_label_set_text(self->subtitle, line->str);
  gtk_widget_set_visible(GTK_WIDGET(self->subtitle), line->len > 0);
}

static const char *choose_view(PmLibraryPage *self) {
  if (self->place.kind == PM_PLACE_BEST_TIMES && pm_library_get_catalogue(self->library))
    return pm_best_times_update(self->best_times) ? "times" : "empty";
  if (!self->listed)
    return "loading";
  if (pm_entry_list_get_entries(self->list)->len)
    return "list";
  return self->source->len ? "no-match" : "empty";
}

void pm_library_page_show_state(PmLibraryPage *self) {
  const PmPlaceWords words = pm_place_words(self->place.kind);
  g_autofree char *advice = g_markup_escape_text(words.advice, -1);
  g_object_set(self->empty, "icon-name", words.icon, "title", words.when_empty, "description",
               advice, NULL);
  const char *view = choose_view(self);
  const bool has_list = self->place.kind != PM_PLACE_BEST_TIMES;
  gtk_stack_set_visible_child_name(self->stack, view);
  gtk_widget_set_visible(self->buttons, has_list);
  gtk_widget_set_visible(self->search_bar, has_list && !g_str_equal(view, "empty"));
  show_heading(self);
  pm_library_page_update_actions(self);
}

typedef struct {
  PmQuery query;
  GPtrArray *source;
  PmCatalogue *catalogue;
  PmGrades *grades;
} Question;

static void free_question(gpointer data) {
  Question *question = data;
  g_free(question->query.words);
  g_ptr_array_unref(question->source);
  pm_catalogue_unref(question->catalogue);
  g_free(question);
}

static gpointer answer(gpointer input, const PmLimit *limit, GError **error) {
  const Question *question = input;
  return pm_query_run(&question->query, question->source, question->catalogue, question->grades);
}

static void on_answered(gpointer owner, gpointer question, gpointer entries, const GError *error) {
  PmLibraryPage *self = owner;
  self->listed = true;
  self->listed_at = g_get_monotonic_time();
  pm_entry_list_set_entries(self->list, entries);
  pm_library_page_show_state(self);
}

void pm_library_page_run_query(PmLibraryPage *self) {
  static const PmJobType job = {answer, on_answered, free_question,
                                (GDestroyNotify)g_ptr_array_unref};
  if (!self->source)
    return;
  Question *question = g_new(Question, 1);
  *question = (Question){self->query, g_ptr_array_ref(self->source),
                         pm_catalogue_ref(pm_library_get_catalogue(self->library)),
                         pm_library_get_grades(self->library)};
  question->query.words = g_strdup(self->query.words);
  pm_job_start(&self->querying, &job, self, question);
}

static void set_source(PmLibraryPage *self, GPtrArray *entries) {
  g_ptr_array_ref(entries);
  g_clear_pointer(&self->source, g_ptr_array_unref);
  self->source = entries;
  pm_library_page_run_query(self);
}

static gpointer load(gpointer id, const PmLimit *limit, GError **error) {
  g_autofree char *root = pm_store_default_root();
  g_autoptr(PmCollection) collection = pm_collections_load(root, id, error);
  return collection ? g_ptr_array_ref(collection->puzzles) : pm_entries_new();
}

static void on_loaded(gpointer owner, gpointer id, gpointer puzzles, const GError *error) {
  PmLibraryPage *self = owner;
  pm_ratings_set_list(self->ratings, PM_RATE_COLLECTION, puzzles);
  set_source(self, puzzles);
  if (!error)
    return;
  pm_tell(self, error->message);
  pm_library_refresh(self->library);
}

static void fetch_collection(PmLibraryPage *self, const PmEntry *collection) {
  static const PmJobType job = {load, on_loaded, g_free, (GDestroyNotify)g_ptr_array_unref};
  if (collection->stamp == self->source_stamp) {
    pm_library_page_run_query(self);
    return;
  }
  self->source_stamp = collection->stamp;
  pm_job_start(&self->loading, &job, self, g_strdup(collection->id.text));
}

void pm_library_page_fetch(PmLibraryPage *self) {
  const PmCatalogue *catalogue = pm_library_get_catalogue(self->library);
  const PmEntry *collection = pm_library_page_get_collection(self);
  if (collection)
    fetch_collection(self, collection);
  else if (catalogue && self->place.kind == PM_PLACE_UNFINISHED)
    set_source(self, catalogue->unfinished);
  else if (catalogue && self->place.kind == PM_PLACE_FINISHED)
    set_source(self, catalogue->finished);
  else if (catalogue && self->place.kind == PM_PLACE_BIN)
    set_source(self, catalogue->bin);
  pm_library_page_show_state(self);
}

void pm_library_page_turn_to(PmLibraryPage *self, const PmPlace *place) {
  pm_job_cancel(&self->loading);
  pm_job_cancel(&self->querying);
  g_clear_pointer(&self->source, g_ptr_array_unref);
  self->source_stamp = 0;
  self->listed = false;
  self->place = *place;

  g_autoptr(GPtrArray) none = pm_entries_new();
  pm_entry_list_set_entries(self->list, none);
  pm_library_page_set_selecting(self, false);
  pm_library_page_clear_query(self);
  pm_library_page_fetch(self);
}
