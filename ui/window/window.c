#include "ui/common/access.h"
#include "ui/common/job.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/common/shell.h"
#include "ui/create/create-page.h"
#include "ui/create/new-game.h"
#include "ui/create/welcome.h"
#include "ui/layouts/layouts-page.h"
#include "ui/library/library-page.h"
#include "ui/library/notices.h"
#include "ui/play/play-page.h"
#include "ui/window/page-tabs.h"
#include "ui/window/window-private.h"

static void shell_init(PmShellInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmWindow, pm_window, ADW_TYPE_APPLICATION_WINDOW,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_SHELL, shell_init))

static void add_toast(PmShell *shell, AdwToast *toast) {
  pm_toast_show(PM_WINDOW(shell)->toasts, toast);
}

static void play(PmShell *shell, const PmRecord *record) {
  pm_session_start(PM_WINDOW(shell)->session, record);
}

static void edit(PmShell *shell, const char *page, const PmRecord *record) {
  adw_view_stack_set_visible_child_name(PM_WINDOW(shell)->pages, page);
  pm_page_edit_record(pm_window_get_page(PM_WINDOW(shell)), record);
}

static void shell_init(PmShellInterface *iface) {
  iface->edit = edit;
  iface->add_toast = add_toast;
  iface->play = play;
}

PmPage *pm_window_get_page(PmWindow *self) {
  return PM_PAGE(adw_view_stack_get_visible_child(self->pages));
}

static void on_page_turned(PmWindow *self) {
  if (!pm_window_get_page(self))
    return;
  /* The window may have begun on another page, with a collection. */
  if (PM_IS_PLAY_PAGE(pm_window_get_page(self)))
    pm_window_resume(self);
  pm_window_update_actions(self);
  gtk_widget_grab_focus(GTK_WIDGET(pm_window_get_page(self)));
}

/* Closed from a submenu, GTK 4.8's menu leaves the focus on a hidden item, where keys are lost. */
static void on_menu_gone(PmWindow *self, GtkWidget *menu) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (self->settings && (!focus || gtk_widget_is_ancestor(focus, menu)))
    gtk_widget_grab_focus(GTK_WIDGET(pm_window_get_page(self)));
}

static void on_game_opened(PmWindow *self) {
  if (pm_session_get_game(self->session))
    adw_view_stack_set_visible_child_name(self->pages, "play");
}

PmWindow *pm_window_new(GtkApplication *application) {
  return g_object_new(PM_TYPE_WINDOW, "application", application, NULL);
}

void pm_window_resume(PmWindow *self) {
  pm_session_resume(self->session, NULL);
}

static void dispose(GObject *object) {
  PmWindow *self = PM_WINDOW(object);
  if (self->settings) {
    g_signal_handlers_disconnect_by_data(self->pages, self);
    g_signal_handlers_disconnect_by_data(self->session, self);
    g_signal_handlers_disconnect_by_data(self->workspace, self);
  }
  pm_job_cancel(&self->reading);
  g_queue_clear_full(&self->requests, pm_window_free_request);
  pm_job_cancel(&self->packing);
  pm_job_cancel(&self->picturing);
  g_clear_object(&self->settings);
  G_OBJECT_CLASS(pm_window_parent_class)->dispose(object);
}

static void bind_models(PmWindow *self) {
  for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(self->pages)); page;
       page = gtk_widget_get_next_sibling(page)) {
    pm_pass_models(self, page);
    pm_connect(page, "page-changed", pm_window_update_actions, self);
  }
  self->settings = pm_settings_new("window");
  g_settings_bind(self->settings, "width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(self->settings, "height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(self->settings, "maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);

  pm_window_add_actions(self);
  pm_new_game_attach(GTK_WINDOW(self));
  pm_window_offer_forms(self, NULL);
  pm_window_add_picture_actions(self);
  pm_window_accept_drops(self);
  pm_window_watch_saving(self);
  pm_hide_unseen_from_readers(self);
  pm_page_tabs_take_pointer_whole(GTK_WIDGET(self));
  pm_page_tabs_move_to_bar_when_narrow(self->switcher, self->tab_bar);

  pm_connect(self->pages, "notify::visible-child", on_page_turned, self);
  g_signal_connect_object(gtk_menu_button_get_popover(self->menu_button), "unmap",
                          G_CALLBACK(on_menu_gone), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  pm_connect(self->session, "opened", on_game_opened, self);
  pm_connect(self->session, "notice", pm_tell, self);
  pm_window_update_actions(self);
}

static void pm_window_class_init(PmWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_class_take_models(klass, bind_models, PM_MODEL(PmWindow, session, PM_TYPE_SESSION),
                       PM_MODEL(PmWindow, library, PM_TYPE_LIBRARY),
                       PM_MODEL(PmWindow, ratings, PM_TYPE_RATINGS),
                       PM_MODEL(PmWindow, workspace, PM_TYPE_WORKSPACE),
                       PM_MODEL(PmWindow, learner, PM_TYPE_LEARNER));

  g_type_ensure(PM_TYPE_CREATE_PAGE);
  g_type_ensure(PM_TYPE_LEARN_PAGE);
  g_type_ensure(PM_TYPE_LIBRARY_PAGE);
  g_type_ensure(PM_TYPE_PLAY_PAGE);
  g_type_ensure(PM_TYPE_WELCOME);
  g_type_ensure(PM_TYPE_LAYOUTS_PAGE);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "window/window.ui");
  gtk_widget_class_bind_template_child(widget_class, PmWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, PmWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, PmWindow, switcher);
  gtk_widget_class_bind_template_child(widget_class, PmWindow, tab_bar);
  gtk_widget_class_bind_template_child(widget_class, PmWindow, history_buttons);
  gtk_widget_class_bind_template_child(widget_class, PmWindow, save_warning);
  gtk_widget_class_bind_template_child(widget_class, PmWindow, save_problem);
  gtk_widget_class_bind_template_child(widget_class, PmWindow, menu_button);
  gtk_widget_class_bind_template_child(widget_class, PmWindow, copy_menu);
  gtk_widget_class_bind_template_child(widget_class, PmWindow, export_menu);
  gtk_widget_class_bind_template_callback(widget_class, gtk_menu_button_popdown);
}

static void pm_window_init(PmWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  pm_toasts_keep_off_board(self->toasts);
}
