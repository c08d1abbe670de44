#include <glib/gi18n.h>

#include "ui/common/job.h"
#include "ui/common/labels.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/page.h"
#include "ui/common/shell.h"
#include "ui/library/entry-words.h"
#include "ui/library/library-page-private.h"
#include "ui/library/notices.h"

static void page_init(PmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmLibraryPage, pm_library_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_PAGE, page_init))

static PmRecord *dup_record(PmPage *page) {
  const PmEntry *entry = pm_entry_list_get_current(PM_LIBRARY_PAGE(page)->list);
  return entry && entry->record ? pm_record_copy(entry->record) : NULL;
}

static bool can_step(PmPage *page, int direction) {
  return direction == PM_UNDO && PM_LIBRARY_PAGE(page)->undo.change;
}

static void step(PmPage *page, int direction) {
  PmLibraryPage *self = PM_LIBRARY_PAGE(page);
  pm_library_page_set_selecting(self, false);
  pm_undo_run(&self->undo, self->library);
}

static bool print(PmPage *page) {
  GActionGroup *actions = G_ACTION_GROUP(PM_LIBRARY_PAGE(page)->actions);
  const bool enabled = g_action_group_get_action_enabled(actions, "print");
  if (enabled)
    g_action_group_activate_action(actions, "print", NULL);
  return enabled;
}

static void page_init(PmPageInterface *iface) {
  iface->dup_record = dup_record;
  iface->print = print;
  iface->can_step = can_step;
  iface->step = step;
}

static gboolean grab_focus(GtkWidget *widget) {
  PmLibraryPage *self = PM_LIBRARY_PAGE(widget);
  if (adw_leaflet_get_folded(self->leaflet) &&
      adw_leaflet_get_visible_child(self->leaflet) == GTK_WIDGET(self->panes))
    return gtk_widget_child_focus(GTK_WIDGET(self->panes), GTK_DIR_TAB_FORWARD);
  return gtk_widget_grab_focus(GTK_WIDGET(self->sidebar));
}

static char *count_entries(PmSectionKind kind, guint count) {
  if (kind == PM_SECTION_COLLECTION)
    return pm_label_puzzles(count);
  if (kind == PM_SECTION_BIN)
    return g_strdup_printf(ngettext("%'u item", "%'u items", count), count);
  return g_strdup_printf(ngettext("%'u game", "%'u games", count), count);
}

static void show_heading(PmLibraryPage *self, PmSectionKind kind) {
  const PmEntry *collection = pm_listing_get_collection(self->listing);
  g_autofree char *name = collection ? pm_entry_heading(collection) : NULL;
  gtk_label_set_text(self->title, name ? name : pm_section_words(kind).name);

  const GPtrArray *entries = pm_listing_get_all(self->listing);
  const guint all = entries ? entries->len : 0;
  const guint shown = pm_entry_list_get_entries(self->list)->len;
  const guint rated = pm_ratings_count_done(self->ratings, PM_RATE_COLLECTION, PM_GRADE_RATING);
  g_autofree char *total = count_entries(kind, all);
  g_autofree char *found = g_strdup_printf(ngettext("%'u found", "%'u found", shown), shown);
  g_autofree char *rating = g_strdup_printf(_("Rating, %u%% done"), 100 * rated / MAX(all, 1));
  const guint explained = pm_ratings_count_done(self->ratings, PM_RATE_COLLECTION, PM_GRADE_EFFORT);
  g_autofree char *explaining =
      g_strdup_printf(_("Finding techniques, %u%% done"), 100 * explained / MAX(all, 1));
  g_autoptr(GString) line = g_string_new(all ? total : NULL);
  pm_label_add_part(line, shown < all ? found : NULL);
  pm_label_add_part(line, !collection || explained >= all ? NULL
                          : rated < all                   ? rating
                                                          : explaining);
  gtk_label_set_text(self->subtitle, line->str);
  gtk_widget_set_visible(GTK_WIDGET(self->subtitle), line->len > 0);
}

static const char *choose_view(PmLibraryPage *self, PmSectionKind kind) {
  const GPtrArray *all = pm_listing_get_all(self->listing);
  if (kind == PM_SECTION_BEST_TIMES && pm_library_get_catalogue(self->library))
    return pm_best_times_update(self->best_times, self->library) ? "times" : "empty";
  if (!all)
    return "loading";
  if (pm_entry_list_get_entries(self->list)->len)
    return "list";
  return all->len ? "no-match" : "empty";
}

static void show_listing(PmLibraryPage *self) {
  pm_entry_list_set_entries(self->list, pm_listing_get_found(self->listing));
  const PmSectionKind kind = pm_listing_get_kind(self->listing);
  const PmSectionWords words = pm_section_words(kind);
  g_autofree char *advice = g_markup_escape_text(words.advice, -1);
  g_object_set(self->empty, "icon-name", words.icon, "title", words.when_empty, "description",
               advice, NULL);
  const char *view = choose_view(self, kind);
  const bool has_list = kind != PM_SECTION_BEST_TIMES;
  gtk_stack_set_visible_child_name(self->stack, view);
  gtk_widget_set_visible(self->buttons, has_list);
  gtk_widget_set_visible(self->search_bar, has_list && !g_str_equal(view, "empty"));
  show_heading(self, kind);
  pm_library_page_update_actions(self);
}

static void stop_selecting(PmLibraryPage *self) {
  pm_library_page_set_selecting(self, false);
}

static void on_section_selected(PmLibraryPage *self) {
  const PmSection section = pm_sidebar_get_section(self->sidebar);
  pm_listing_set_section(self->listing, &section);
  stop_selecting(self);
  pm_library_page_clear_query(self);
}

static void show_content(PmLibraryPage *self) {
  adw_leaflet_set_visible_child(self->panes, self->content);
  adw_leaflet_set_visible_child(self->leaflet, GTK_WIDGET(self->panes));
}

static void on_entry_activated(PmLibraryPage *self, PmEntry *entry) {
  if (adw_leaflet_get_folded(self->panes) || pm_listing_get_kind(self->listing) == PM_SECTION_BIN) {
    adw_leaflet_set_visible_child(self->panes, GTK_WIDGET(self->preview));
    gtk_widget_grab_focus(GTK_WIDGET(self->preview));
  } else {
    pm_library_page_play(self, entry);
  }
}

static void show_current(PmLibraryPage *self) {
  PmEntry *entry = pm_entry_list_get_current(self->list);
  if (!entry)
    adw_leaflet_set_visible_child(self->panes, self->content);
  pm_preview_show(self->preview, entry, pm_listing_get_kind(self->listing) == PM_SECTION_BIN);
  gtk_widget_set_visible(GTK_WIDGET(self->preview), entry != NULL);
  gtk_widget_set_visible(self->preview_separator, entry != NULL);
  pm_library_page_update_actions(self);
  pm_page_changed(PM_PAGE(self));
}

static gboolean follow_folding(GtkWidget *page, GdkFrameClock *clock, gpointer unused) {
  PmLibraryPage *self = PM_LIBRARY_PAGE(page);
  pm_entry_list_set_single_click(self->list, adw_leaflet_get_folded(self->panes));
  pm_preview_set_has_back_button(self->preview, adw_leaflet_get_folded(self->panes));
  return G_SOURCE_REMOVE;
}

/* A leaflet folds during its allocation, when widgets must not be rearranged. */
static void on_folded(PmLibraryPage *self) {
  gtk_widget_add_tick_callback(GTK_WIDGET(self), follow_folding, NULL, NULL);
}

static void turn_to_wanted(PmLibraryPage *self) {
  if (self->wanted.kind != PM_SECTION_COLLECTION ||
      !pm_sidebar_select(self->sidebar, &self->wanted))
    return;
  self->wanted = (PmSection){0};
  show_content(self);
  if (gtk_widget_get_child_visible(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_reveal(PmLibraryPage *self, const char *id) {
  self->wanted = (PmSection){PM_SECTION_COLLECTION, pm_id_from(id)};
  gtk_widget_activate_action(GTK_WIDGET(self), "win.page", "s", "library");
  turn_to_wanted(self);
}

static void on_catalogue_changed(PmLibraryPage *self) {
  pm_sidebar_show(self->sidebar, pm_library_get_catalogue(self->library));
  turn_to_wanted(self);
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
  pm_listing_follow_grades(self->listing);
  show_listing(self);
}

static void on_scrolled(PmLibraryPage *self) {
  g_autoptr(GPtrArray) in_view = pm_entry_list_dup_in_view(self->list);
  pm_ratings_set_list(self->ratings, PM_RATE_IN_VIEW, in_view);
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

/* Changes to files hold the page until they end, so it is not enough to wait for dispose. */
static void unroot(GtkWidget *widget) {
  PmLibraryPage *self = PM_LIBRARY_PAGE(widget);
  GTK_WIDGET_CLASS(pm_library_page_parent_class)->unroot(widget);
  if (!self->listing)
    return;
  gpointer sources[] = {
      self->ratings, self->library, self->listing, self->list,
      self->search,  self->sidebar, self->session, pm_session_get_autosave(self->session)};
  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
    g_signal_handlers_disconnect_by_data(sources[i], self);
  pm_job_cancel(&self->exporting);
  pm_job_cancel(&self->printing);
  pm_job_cancel(&self->generating);
}

static void bind_models(PmLibraryPage *self) {
  self->listing = pm_listing_new(self->library, self->ratings);
  self->deleter = pm_deleter_new(&self->undo, self->library, self->session);
  pm_pass_models(self, self->list);
  pm_pass_models(self, self->preview);
  pm_connect(self->listing, "changed", show_listing, self);
  pm_connect(self->listing, "failed", pm_tell, self);
  pm_connect(self->deleter, "began", stop_selecting, self);
  pm_connect(self->library, "changed", on_catalogue_changed, self);
  pm_connect(self->library, "trouble", on_trouble, self);
  pm_connect(self->library, "reveal", on_reveal, self);
  pm_connect(self->ratings, "graded", on_graded, self);
  pm_connect(self->session, "notice", refresh_if_seen, self);
  pm_connect(pm_session_get_autosave(self->session), "changed", refresh_if_seen, self);
  pm_connect(self->sidebar, "selected", on_section_selected, self);
  pm_connect(self->sidebar, "activated", show_content, self);
  pm_connect(self->list, "activated", on_entry_activated, self);
  pm_connect(self->list, "selection-changed", pm_library_page_update_actions, self);
  pm_connect(self->list, "current-changed", show_current, self);
  pm_connect(self->list, "dropped", pm_library_page_move, self);
  pm_connect(self->panes, "notify::folded", on_folded, self);
  pm_connect(self->list, "scrolled", on_scrolled, self);
  pm_connect(self->best_times, "activated", pm_library_page_play, self);
  pm_connect(self->search, "search-changed", pm_library_page_read_query, self);
  pm_connect(self->search, "stop-search", on_search_stopped, self);
  pm_connect(self->search, "activate", focus_list, self);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapping), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(on_mapping), NULL);

  if (pm_library_get_catalogue(self->library))
    on_catalogue_changed(self);
  show_listing(self);
}

static void finalize(GObject *object) {
  PmLibraryPage *self = PM_LIBRARY_PAGE(object);
  g_object_unref(self->actions);
  g_clear_object(&self->listing);
  g_clear_object(&self->deleter);
  pm_undo_clear(&self->undo);
  G_OBJECT_CLASS(pm_library_page_parent_class)->finalize(object);
}

static void pm_library_page_class_init(PmLibraryPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->grab_focus = grab_focus;
  widget_class->unroot = unroot;
  pm_class_take_models(klass, bind_models, PM_MODEL(PmLibraryPage, session, PM_TYPE_SESSION),
                       PM_MODEL(PmLibraryPage, library, PM_TYPE_LIBRARY),
                       PM_MODEL(PmLibraryPage, ratings, PM_TYPE_RATINGS),
                       PM_MODEL(PmLibraryPage, workspace, PM_TYPE_WORKSPACE));

  g_type_ensure(PM_TYPE_BEST_TIMES);
  g_type_ensure(PM_TYPE_ENTRY_LIST);
  g_type_ensure(PM_TYPE_PREVIEW);
  g_type_ensure(PM_TYPE_SIDEBAR);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "library/library-page.ui");
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, leaflet);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, panes);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, sidebar);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, preview);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, preview_separator);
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
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, entry_commands);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, bin_commands);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, level_menu);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, export_menu);
  gtk_widget_class_bind_template_child(widget_class, PmLibraryPage, export_submenu);
}

static void pm_library_page_init(PmLibraryPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->undo.page = PM_PAGE(self);
  pm_library_page_add_actions(self);
  show_content(self);
}
