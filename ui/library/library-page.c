#include <glib/gi18n.h>

#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/common/page.h"
#include "ui/common/shell.h"
#include "ui/library/library-page-private.h"
#include "ui/library/notices.h"
#include "ui/session/session.h"

/* Rows that are sorted by level move as ratings come in, but not so often that none can be hit. */
#define RELIST_INTERVAL (3 * G_TIME_SPAN_SECOND)

static void page_init(PmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmLibraryPage, pm_library_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_PAGE, page_init))

static bool can_step(PmPage *page, int direction) {
  return direction == PM_UNDO && PM_LIBRARY_PAGE(page)->undo;
}

static void step(PmPage *page, int direction) {
  PmLibraryPage *self = PM_LIBRARY_PAGE(page);
  pm_library_page_restore(self, g_ptr_array_ref(self->undo));
}

static bool print(PmPage *page) {
  GActionGroup *actions = G_ACTION_GROUP(PM_LIBRARY_PAGE(page)->actions);
  const bool enabled = g_action_group_get_action_enabled(actions, "print");
  if (enabled)
    g_action_group_activate_action(actions, "print", NULL);
  return enabled;
}

static void page_init(PmPageInterface *iface) {
  iface->print = print;
  iface->can_step = can_step;
  iface->step = step;
}

static gboolean grab_focus(GtkWidget *widget) {
  PmLibraryPage *self = PM_LIBRARY_PAGE(widget);
  if (adw_leaflet_get_folded(self->leaflet) &&
      adw_leaflet_get_visible_child(self->leaflet) == self->content)
    return gtk_widget_child_focus(self->content, GTK_DIR_TAB_FORWARD);
  return gtk_widget_grab_focus(GTK_WIDGET(self->sidebar));
}

static void on_place_selected(PmLibraryPage *self) {
  const PmPlace place = pm_sidebar_get_place(self->sidebar);
  pm_library_page_turn_to(self, &place);
}

static void show_content(PmLibraryPage *self) {
  adw_leaflet_set_visible_child(self->leaflet, self->content);
}

/* A puzzle without a title is named after its place in the collection. */
static void play_puzzle(PmLibraryPage *self, const PmEntry *puzzle) {
  g_autoptr(PmRecord) record = pm_record_copy(puzzle->record);
  if (!record->title)
    /* Translators: the name of a collection, and a puzzle’s number in it */
    record->title =
        g_strdup_printf(_("%1$s, no. %2$u"), gtk_label_get_text(self->title), puzzle->number);
  pm_shell_play(self, record);
}

static void on_entry_activated(PmLibraryPage *self, PmEntry *entry) {
  if (self->place.kind == PM_PLACE_BIN) {
    pm_library_page_set_selecting(self, true);
    pm_entry_list_toggle(self->list, entry);
  } else if (entry->kind == PM_ENTRY_GAME) {
    pm_session_resume(pm_session_get_default(), entry->id.text);
  } else {
    play_puzzle(self, entry);
  }
}

static void turn_to_wanted(PmLibraryPage *self) {
  if (self->wanted.kind != PM_PLACE_COLLECTION || !pm_sidebar_select(self->sidebar, &self->wanted))
    return;
  self->wanted = (PmPlace){0};
  show_content(self);
  if (gtk_widget_get_child_visible(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_reveal(PmLibraryPage *self, const char *id) {
  self->wanted = (PmPlace){PM_PLACE_COLLECTION, pm_id_from(id)};
  gtk_widget_activate_action(GTK_WIDGET(self), "win.page", "s", "library");
  turn_to_wanted(self);
}

static void on_catalogue_changed(PmLibraryPage *self) {
  const PmCatalogue *catalogue = pm_library_get_catalogue(self->library);
  pm_ratings_set_list(self->ratings, PM_RATE_FINISHED, catalogue->finished);
  pm_ratings_set_list(self->ratings, PM_RATE_UNFINISHED, catalogue->unfinished);
  pm_sidebar_show(self->sidebar, catalogue);
  turn_to_wanted(self);
  pm_library_page_fetch(self);
}

static void on_trouble(PmLibraryPage *self, const GPtrArray *problems) {
  g_autofree char *summary = g_strdup_printf(
      ngettext("%u file of the library could not be read. Nothing was deleted.",
               "%u files of the library could not be read. Nothing was deleted.", problems->len),
      problems->len);
  pm_report(self, summary, problems);
}

static void on_graded(PmLibraryPage *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  const bool finished =
      self->source && pm_ratings_count_done(self->ratings, PM_RATE_COLLECTION) >= self->source->len;
  const bool due = finished || self->place.kind != PM_PLACE_COLLECTION ||
                   g_get_monotonic_time() - self->listed_at > RELIST_INTERVAL;
  if (due && pm_query_needs_grades(&self->query) && !self->querying)
    pm_library_page_run_query(self);
  pm_entry_list_update_rows(self->list);
  pm_library_page_show_state(self);
}

static void on_scrolled(PmLibraryPage *self) {
  g_autoptr(GPtrArray) in_view = pm_entry_list_dup_in_view(self->list);
  pm_ratings_set_list(self->ratings, PM_RATE_IN_VIEW, in_view);
}

static void on_search_changed(PmLibraryPage *self) {
  g_free(self->query.words);
  self->query.words = g_strdup(gtk_editable_get_text(self->search));
  pm_entry_list_scroll_to_top(self->list);
  pm_library_page_run_query(self);
}

static void focus_list(PmLibraryPage *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->list));
}

static void on_search_stopped(PmLibraryPage *self) {
  gtk_editable_set_text(self->search, "");
  focus_list(self);
}

static void refresh_if_seen(PmLibraryPage *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    pm_library_refresh(self->library);
}

static void on_mapping(PmLibraryPage *self) {
  pm_ratings_set_watched(self->ratings, gtk_widget_get_mapped(GTK_WIDGET(self)));
  refresh_if_seen(self);
}

static void on_autosave_changed(PmLibraryPage *self) {
  pm_library_page_delete_doomed(self);
  refresh_if_seen(self);
}

/* Changes to files hold the page until they end, so it is not enough to wait for dispose. */
static void unroot(GtkWidget *widget) {
  PmLibraryPage *self = PM_LIBRARY_PAGE(widget);
  GTK_WIDGET_CLASS(pm_library_page_parent_class)->unroot(widget);
  PmSession *session = pm_session_get_default();
  gpointer sources[] = {self->ratings,
                        self->library,
                        self->list,
                        self->search,
                        self->sidebar,
                        session,
                        pm_session_get_autosave(session)};
  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
    g_signal_handlers_disconnect_by_data(sources[i], self);
  pm_library_wind_down(self->library);
  pm_job_cancel(&self->loading);
  pm_job_cancel(&self->querying);
  pm_job_cancel(&self->packing);
  pm_ratings_clear_lists(self->ratings);
}

static void finalize(GObject *object) {
  PmLibraryPage *self = PM_LIBRARY_PAGE(object);
  g_object_unref(self->actions);
  g_free(self->query.words);
  g_clear_pointer(&self->source, g_ptr_array_unref);
  g_clear_pointer(&self->doomed, g_ptr_array_unref);
  g_clear_pointer(&self->undo, g_ptr_array_unref);
  G_OBJECT_CLASS(pm_library_page_parent_class)->finalize(object);
}

static void pm_library_page_class_init(PmLibraryPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->grab_focus = grab_focus;
  widget_class->unroot = unroot;

  g_type_ensure(PM_TYPE_BEST_TIMES);
  g_type_ensure(PM_TYPE_ENTRY_LIST);
  g_type_ensure(PM_TYPE_SIDEBAR);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "library/library-page.ui");
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, leaflet);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, sidebar);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, content);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, title);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, subtitle);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, buttons);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, search_bar);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, search);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, filter_button);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, stack);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, list);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, best_times);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, empty);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, selection_bar);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, selection_count);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, shelf_commands);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, bin_commands);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, level_menu);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, export_menu);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, export_submenu);
}

static void pm_library_page_init(PmLibraryPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  PmSession *session = pm_session_get_default();
  self->library = pm_library_get_default();
  pm_library_wake(self->library);
  self->ratings = pm_ratings_get_default();
  pm_library_page_add_actions(self);
  pm_library_page_fill_export_menu(self);
  pm_library_page_show_state(self);
  show_content(self);

  pm_connect(self->library, "changed", on_catalogue_changed, self);
  pm_connect(self->library, "trouble", on_trouble, self);
  pm_connect(self->library, "reveal", on_reveal, self);
  pm_connect(self->ratings, "graded", on_graded, self);
  pm_connect(session, "notice", refresh_if_seen, self);
  pm_connect(pm_session_get_autosave(session), "changed", on_autosave_changed, self);
  pm_connect(self->sidebar, "selected", on_place_selected, self);
  pm_connect(self->sidebar, "activated", show_content, self);
  pm_connect(self->list, "activated", on_entry_activated, self);
  pm_connect(self->list, "selection-changed", pm_library_page_update_actions, self);
  pm_connect(self->list, "scrolled", on_scrolled, self);
  pm_connect(self->best_times, "activated", on_entry_activated, self);
  pm_connect(self->search, "search-changed", on_search_changed, self);
  pm_connect(self->search, "stop-search", on_search_stopped, self);
  pm_connect(self->search, "activate", focus_list, self);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapping), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(on_mapping), NULL);
}
