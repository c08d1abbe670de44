#include "ui/layouts/layouts-page.h"

#include "engine/generate/layout-examples.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/page.h"
#include "ui/common/settings.h"
#include "ui/editing/workspace.h"
#include "ui/hunt/hunt-dialog.h"
#include "ui/layouts/experiment.h"
#include "ui/layouts/explorer.h"
#include "ui/layouts/layout-intro.h"

struct _PmLayoutsPage {
  AdwBin parent_instance;
  GtkStack *modes;
  PmExplorer *explorer;
  PmExperiment *experiment;
  PmWorkspace *workspace;
  PmRatings *ratings;
};

static void page_init(PmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PmLayoutsPage, pm_layouts_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(PM_TYPE_PAGE, page_init))

static bool is_exploring(PmLayoutsPage *self) {
  return gtk_stack_get_visible_child(self->modes) == GTK_WIDGET(self->explorer);
}

static void turn_to_explorer(PmLayoutsPage *self) {
  gtk_stack_set_visible_child(self->modes, GTK_WIDGET(self->explorer));
  gtk_widget_grab_focus(GTK_WIDGET(self->explorer));
}

static void analyse(PmLayoutsPage *self, const PmRecord *record) {
  turn_to_explorer(self);
  pm_explorer_analyse(self->explorer, record);
}

static PmRecord *dup_record(PmPage *page) {
  PmLayoutsPage *self = PM_LAYOUTS_PAGE(page);
  return is_exploring(self) ? pm_explorer_dup_record(self->explorer) : NULL;
}

/* A pencilmark puzzle has no givens to analyse. */
static bool take_record(PmPage *page, const PmRecord *record) {
  const bool classic = pm_puzzle_is_classic(&record->puzzle);
  if (classic)
    analyse(PM_LAYOUTS_PAGE(page), record);
  return classic;
}

static void edit_record(PmPage *page, const PmRecord *record) {
  take_record(page, record);
}

static bool can_step(PmPage *page, int direction) {
  PmLayoutsPage *self = PM_LAYOUTS_PAGE(page);
  return is_exploring(self) &&
         pm_puzzle_document_can_step(pm_workspace_get_layout(self->workspace), direction);
}

static void step(PmPage *page, int direction) {
  pm_puzzle_document_step(pm_workspace_get_layout(PM_LAYOUTS_PAGE(page)->workspace), direction);
}

static void page_init(PmPageInterface *iface) {
  iface->dup_record = dup_record;
  iface->take_record = take_record;
  iface->edit_record = edit_record;
  iface->can_step = can_step;
  iface->step = step;
}

static void open_example(GtkWidget *widget, const char *action, GVariant *unused) {
  g_autoptr(PmRecord) record = pm_layout_example(
      g_str_has_suffix(action, "monster") ? PM_EXAMPLE_EASTER_MONSTER : PM_EXAMPLE_GOLDEN_NUGGET);
  analyse(PM_LAYOUTS_PAGE(widget), record);
}

static void make_one(GtkWidget *widget, const char *action, GVariant *unused) {
  PmLayoutsPage *self = PM_LAYOUTS_PAGE(widget);
  turn_to_explorer(self);
  gtk_widget_activate_action(GTK_WIDGET(self->explorer), "layout.shuffle-all", NULL);
  gtk_widget_activate_action(GTK_WIDGET(self->explorer), "layout.fill", NULL);
}

static void take_find(GtkWidget *widget, const PmRecord *record) {
  analyse(PM_LAYOUTS_PAGE(widget), record);
}

static void hunt(GtkWidget *widget, const char *action, GVariant *unused) {
  PmLayoutsPage *self = PM_LAYOUTS_PAGE(widget);
  const PmPuzzle *start = is_exploring(self) ? pm_explorer_get_unique_puzzle(self->explorer) : NULL;
  pm_hunt_dialog_present(widget, PM_HUNT_KIND_CLASSIC, &(PmHuntBoard){start, true, take_find});
}

static gboolean grab_focus(GtkWidget *widget) {
  PmLayoutsPage *self = PM_LAYOUTS_PAGE(widget);
  return is_exploring(self) ? gtk_widget_grab_focus(GTK_WIDGET(self->explorer))
                            : gtk_widget_child_focus(GTK_WIDGET(self->modes), GTK_DIR_TAB_FORWARD);
}

static void bind_models(PmLayoutsPage *self) {
  pm_pass_models(self, self->explorer);
  pm_connect(pm_workspace_get_layout(self->workspace), "changed", pm_page_changed, self);
}

static void pm_layouts_page_class_init(PmLayoutsPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->grab_focus = grab_focus;
  pm_class_take_models(klass, bind_models, PM_MODEL(PmLayoutsPage, workspace, PM_TYPE_WORKSPACE),
                       PM_MODEL(PmLayoutsPage, ratings, PM_TYPE_RATINGS));
  gtk_widget_class_install_action(widget_class, "layouts.easter-monster", NULL, open_example);
  gtk_widget_class_install_action(widget_class, "layouts.golden-nugget", NULL, open_example);
  gtk_widget_class_install_action(widget_class, "layouts.make-one", NULL, make_one);
  gtk_widget_class_install_action(widget_class, "layouts.hunt", NULL, hunt);

  g_type_ensure(PM_TYPE_EXPERIMENT);
  g_type_ensure(PM_TYPE_EXPLORER);
  g_type_ensure(PM_TYPE_LAYOUT_INTRO);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "layouts/layouts-page.ui");
  gtk_widget_class_bind_template_child(widget_class, PmLayoutsPage, modes);
  gtk_widget_class_bind_template_child(widget_class, PmLayoutsPage, explorer);
  gtk_widget_class_bind_template_child(widget_class, PmLayoutsPage, experiment);
}

static void pm_layouts_page_init(PmLayoutsPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GSettings) settings = pm_settings_new("layouts");
  g_settings_bind(settings, "mode", self->modes, "visible-child-name", G_SETTINGS_BIND_DEFAULT);
  pm_connect(self->modes, "notify::visible-child", pm_page_changed, self);
  pm_connect(self->experiment, "chosen", analyse, self);
}
