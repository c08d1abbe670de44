#include "ui/create/create-page.h"

#include "ui/common/board-layout.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/page.h"
#include "ui/create/editor.h"
#include "ui/create/generator-panel.h"
#include "ui/editing/workspace.h"
#include "ui/session/session.h"

struct _PmCreatePage {
  AdwBin parent_instance;
  PmBoardView *board;
  GtkStack *modes;
  PmGeneratorPanel *generator;
  PmEditor *editor;
  PmSession *session;
  PmRatings *ratings;
  PmWorkspace *workspace;
};

static void page_init(PmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmCreatePage, pm_create_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_PAGE, page_init))

static PmPage *mode_of(gpointer page) {
  return PM_PAGE(gtk_stack_get_visible_child(PM_CREATE_PAGE(page)->modes));
}

static PmRecord *dup_record(PmPage *page) {
  return pm_page_dup_record(mode_of(page));
}

static bool take_record(PmPage *page, const PmRecord *record) {
  return pm_page_take_record(mode_of(page), record);
}

static void edit(PmPage *page, const PmRecord *record) {
  PmCreatePage *self = PM_CREATE_PAGE(page);
  pm_page_take_record(PM_PAGE(self->editor), record);
  gtk_stack_set_visible_child(self->modes, GTK_WIDGET(self->editor));
}

static bool can_step(PmPage *page, int direction) {
  return pm_page_can_step(mode_of(page), direction);
}

static void step(PmPage *page, int direction) {
  pm_page_step(mode_of(page), direction);
}

static void page_init(PmPageInterface *iface) {
  iface->dup_record = dup_record;
  iface->take_record = take_record;
  iface->edit_record = edit;
  iface->can_step = can_step;
  iface->step = step;
}

static gboolean grab_focus(GtkWidget *widget) {
  if (PM_IS_EDITOR(mode_of(widget)))
    return gtk_widget_grab_focus(GTK_WIDGET(PM_CREATE_PAGE(widget)->board));
  GtkWidget *mode = GTK_WIDGET(mode_of(widget));
  return gtk_widget_get_focus_child(mode) || gtk_widget_child_focus(mode, GTK_DIR_TAB_FORWARD);
}

static void on_mode_changed(PmCreatePage *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  pm_page_changed(PM_PAGE(self));
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void bind_models(PmCreatePage *self) {
  pm_pass_models(self, self->generator);
  pm_pass_models(self, self->editor);
}

static void pm_create_page_class_init(PmCreatePageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->grab_focus = grab_focus;
  pm_class_take_models(klass, bind_models, PM_MODEL(PmCreatePage, session, PM_TYPE_SESSION),
                       PM_MODEL(PmCreatePage, ratings, PM_TYPE_RATINGS),
                       PM_MODEL(PmCreatePage, workspace, PM_TYPE_WORKSPACE));
  g_type_ensure(PM_TYPE_BOARD_LAYOUT);
  g_type_ensure(PM_TYPE_BOARD_VIEW);
  g_type_ensure(PM_TYPE_EDITOR);
  g_type_ensure(PM_TYPE_GENERATOR_PANEL);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/create-page.ui");
  gtk_widget_class_bind_template_child(widget_class, PmCreatePage, board);
  gtk_widget_class_bind_template_child(widget_class, PmCreatePage, modes);
  gtk_widget_class_bind_template_child(widget_class, PmCreatePage, generator);
  gtk_widget_class_bind_template_child(widget_class, PmCreatePage, editor);
}

static void pm_create_page_init(PmCreatePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  pm_generator_panel_use_board(self->generator, self->board);
  pm_editor_use_board(self->editor, self->board);
  pm_board_view_listen_in(self->board, GTK_WIDGET(self));
  pm_connect(self->generator, "page-changed", pm_page_changed, self);
  pm_connect(self->editor, "page-changed", pm_page_changed, self);
  pm_connect(self->generator, "edit", edit, self);
  pm_connect(self->modes, "notify::visible-child", on_mode_changed, self);
}
