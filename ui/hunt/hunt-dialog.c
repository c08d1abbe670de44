#include "ui/hunt/hunt-dialog.h"

#include <glib/gi18n.h>

#include "engine/generate/hunt/builtin-finds.h"
#include "ui/board/board-picture.h"
#include "ui/common/board-layout.h"
#include "ui/common/dialog.h"
#include "ui/common/labels.h"
#include "ui/common/objects.h"
#include "ui/common/shell.h"
#include "ui/hunt/hunt-job.h"
#include "ui/library/add-to-collection.h"

enum {
  FINDS_LISTED = 3,
  SECONDS_CHARTED = 10, /* At least. */
};

#define PM_TYPE_HUNT_DIALOG (pm_hunt_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmHuntDialog, pm_hunt_dialog, PM, HUNT_DIALOG, AdwWindow)

struct _PmHuntDialog {
  AdwWindow parent_instance;
  PmHuntJob *job;
  PmRecord *shown; /* NULL only while there is none to show. */
  GtkWidget *page;
  PmHuntBoard board;
  PmPuzzle start; /* What `board.puzzle` points to. */

  PmBoardPicture *picture;
  GtkDropDown *kinds;
  GtkLabel *about;
  GtkCheckButton *from_board;
  GtkCheckButton *resume;
  GtkButton *hunt_button;
  GtkLabel *status;
  GtkLabel *problem;
  PmChart *chart;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(PmHuntDialog, pm_hunt_dialog, ADW_TYPE_WINDOW)

static const char *const about_kind[] = {
    [PM_HUNT_KIND_CANDIDATES] =
        N_("How many of the 729 candidates can a puzzle keep, and still have "
           "one solution? The public record is 643."),
    [PM_HUNT_KIND_CLASSIC] =
        N_("Starts from diagonal layouts, and moves givens for as long as that "
           "makes them harder."),
    [PM_HUNT_KIND_PENCILMARK] =
        N_("These can take hours to rate in full. A rating with a plus is at "
           "least that high."),
    [PM_HUNT_KIND_DEEP_CLASSIC] =
        N_("Depth counts the guesses that trial and error has to nest. No known classic "
           "puzzle needs more than 3."),
    [PM_HUNT_KIND_DEEP_PENCILMARK] =
        N_("Depth counts the guesses that trial and error has to nest. A depth with a plus is at "
           "least that great."),
};

static const PmHuntReport *report_of(PmHuntDialog *self) {
  return pm_hunt_job_get_report(self->job);
}

static void show_record(PmHuntDialog *self, const PmRecord *record) {
  g_clear_pointer(&self->shown, pm_record_free);
  self->shown = pm_record_copy(record);
  pm_scene_init_position(pm_board_picture_edit_scene(self->picture), &record->puzzle, NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "hunt.send",
                                !self->board.classic_only || pm_puzzle_is_classic(&record->puzzle));
}

static void on_row_selected(PmHuntDialog *self, GObject *row) {
  if (row)
    show_record(self, g_object_get_data(row, "record"));
}

/* Takes the record. */
static void add_row(PmHuntDialog *self, PmRecord *record, const char *source) {
  g_free(record->title);
  record->title = pm_hunt_kind_describe_find(report_of(self)->kind, record);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", record->title, NULL);
  GtkWidget *label = gtk_label_new(source);
  gtk_widget_add_css_class(label, "dim-label");
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
  g_object_set_data_full(G_OBJECT(row), "record", record, (GDestroyNotify)pm_record_free);
  gtk_list_box_append(self->list, row);
}

static void list_finds(PmHuntDialog *self) {
  const PmHuntReport *report = report_of(self);
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  const bool had_focus = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->list));
  if (had_focus)
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
    gtk_list_box_remove(self->list, GTK_WIDGET(row));

  if (report->latest)
    add_row(self, pm_record_copy(report->latest), _("From the board"));
  for (guint i = 0; i < MIN(report->finds->len, FINDS_LISTED); i++)
    add_row(self, pm_record_copy(report->finds->pdata[report->finds->len - 1 - i]),
            i == 0 ? _("Your best") : _("Found earlier"));
  for (const PmBuiltinFind *builtin = pm_builtin_finds; builtin->line; builtin++) {
    g_autoptr(PmRecord) record = pm_builtin_find_to_record(builtin);
    if (pm_hunt_kind_includes(report->kind, builtin->goal, &record->puzzle))
      add_row(self, g_steal_pointer(&record), _("Built in"));
  }
  GtkListBoxRow *first = gtk_list_box_get_row_at_index(self->list, 0);
  gtk_list_box_select_row(self->list, first);
  if (had_focus)
    gtk_widget_grab_focus(GTK_WIDGET(first));
}

/* In steps, up to the present. Candidates rise by hundreds at first, which would flatten the rest.
 */
static void draw_scores(PmHuntDialog *self) {
  const PmHuntReport *report = report_of(self);
  static const struct {
    double low, high;
  } ranges[] = {
      [PM_HUNT_CANDIDATES] = {630, 645}, [PM_HUNT_RATING] = {9, 12}, [PM_HUNT_DEPTH] = {0, 4}};
  const PmHuntGoal goal = pm_hunt_kind_goal(report->kind);
  const PmChartPoint low = {0, ranges[goal].low}, high = {SECONDS_CHARTED, ranges[goal].high};
  g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(PmChartPoint));
  const PmChartPoint *scores = (const PmChartPoint *)report->scores->data;
  for (guint i = 0; i < report->scores->len; i++) {
    const bool last = i + 1 == report->scores->len;
    const PmChartPoint end = {last ? MAX(report->seconds, scores[i].x) : scores[i + 1].x,
                              scores[i].y};
    if (last || scores[i].y >= low.y) {
      g_array_append_val(line, scores[i]);
      g_array_append_val(line, end);
    }
  }
  pm_chart_set_line(self->chart, (const PmChartPoint *)line->data, line->len, low, high);
}

static void show_progress(PmHuntDialog *self) {
  const PmHuntReport *report = report_of(self);
  g_autofree char *time = pm_label_duration((gint64)(report->seconds * 1000));
  g_autofree char *status = g_strdup_printf(
      ngettext("%1$u puzzle tried in %2$s", "%1$u puzzles tried in %2$s", report->tried),
      report->tried, time);
  const bool begun = report->state == PM_HUNT_JOB_HUNTING || report->seconds > 0;
  gtk_label_set_text(self->status, begun ? status : _("Finds are saved as they come."));
  draw_scores(self);
}

/* The finds of a kind compete with each other, so all are under the standard rules. */
static bool board_suits_kind(PmHuntDialog *self) {
  const PmPuzzle *puzzle = self->board.puzzle;
  const PmHuntKind kind = report_of(self)->kind;
  return puzzle && pm_variants_are_standard(puzzle->variants) &&
         pm_hunt_kind_includes(kind, pm_hunt_kind_goal(kind), puzzle);
}

static bool starts_from_board(PmHuntDialog *self) {
  return board_suits_kind(self) && gtk_check_button_get_active(self->from_board);
}

static void show_report(PmHuntDialog *self) {
  const PmHuntReport *report = report_of(self);
  const bool hunting = report->state == PM_HUNT_JOB_HUNTING;
  gtk_button_set_label(self->hunt_button, hunting ? _("_Stop") : _("_Start Hunting"));
  gtk_widget_set_sensitive(GTK_WIDGET(self->kinds), !hunting);
  gtk_widget_set_visible(GTK_WIDGET(self->from_board), board_suits_kind(self));
  gtk_widget_set_sensitive(GTK_WIDGET(self->from_board), !hunting);
  gtk_widget_set_sensitive(GTK_WIDGET(self->resume),
                           !hunting && report->finds->len > 0 && !starts_from_board(self));
  gtk_label_set_text(self->problem, report->problem ? report->problem : "");
  gtk_widget_set_visible(GTK_WIDGET(self->problem), report->problem != NULL);
  list_finds(self);
  show_progress(self);
}

static void choose_kind(PmHuntDialog *self) {
  const PmHuntKind kind = gtk_drop_down_get_selected(self->kinds);
  g_clear_object(&self->job);
  self->job = pm_hunt_job_new(kind);
  pm_connect(self->job, "changed", show_report, self);
  pm_connect(self->job, "ticked", show_progress, self);
  gtk_label_set_text(self->about, _(about_kind[kind]));
  show_report(self);
}

static void start_or_stop(GtkWidget *widget, const char *action, GVariant *unused) {
  PmHuntDialog *self = PM_HUNT_DIALOG(widget);
  if (report_of(self)->state == PM_HUNT_JOB_HUNTING) {
    pm_hunt_job_stop(self->job);
    return;
  }
  gtk_widget_grab_focus(GTK_WIDGET(self->hunt_button)); /* The choices become insensitive. */
  pm_hunt_job_start(self->job, starts_from_board(self) ? &self->start : NULL,
                    gtk_check_button_get_active(self->resume));
}

static void play(GtkWidget *widget, const char *action, GVariant *unused) {
  pm_shell_play(widget, PM_HUNT_DIALOG(widget)->shown);
  gtk_window_close(GTK_WINDOW(widget));
}

static void send_to_board(GtkWidget *widget, const char *action, GVariant *unused) {
  PmHuntDialog *self = PM_HUNT_DIALOG(widget);
  self->board.take_find(self->page, self->shown);
  gtk_window_close(GTK_WINDOW(widget));
}

static void keep(GtkWidget *widget, const char *action, GVariant *unused) {
  g_autoptr(GPtrArray) records = g_ptr_array_new();
  g_ptr_array_add(records, PM_HUNT_DIALOG(widget)->shown);
  pm_add_to_collection(widget, _("Hunts"), records);
}

void pm_hunt_dialog_present(gpointer widget, PmHuntKind kind, const PmHuntBoard *board) {
  PmHuntDialog *self =
      g_object_new(PM_TYPE_HUNT_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
  self->page = widget;
  self->board = *board;
  if (board->puzzle) {
    self->start = *board->puzzle;
    self->board.puzzle = &self->start;
  }
  gtk_drop_down_set_selected(self->kinds, kind);
  pm_connect(self->from_board, "toggled", show_report, self);
  pm_connect(self->kinds, "notify::selected", choose_kind, self);
  pm_connect(self->list, "row-selected", on_row_selected, self);
  choose_kind(self);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->hunt_button));
  pm_dialog_present(GTK_WINDOW(self));
}

/* Here, and not in dispose, which waits for whoever else holds the dialog. */
static void unrealize(GtkWidget *widget) {
  PmHuntDialog *self = PM_HUNT_DIALOG(widget);
  if (self->job)
    pm_hunt_job_stop(self->job);
  GTK_WIDGET_CLASS(pm_hunt_dialog_parent_class)->unrealize(widget);
}

static void dispose(GObject *object) {
  PmHuntDialog *self = PM_HUNT_DIALOG(object);
  g_clear_object(&self->job);
  g_clear_pointer(&self->shown, pm_record_free);
  G_OBJECT_CLASS(pm_hunt_dialog_parent_class)->dispose(object);
}

#define BIND(child) gtk_widget_class_bind_template_child(widget_class, PmHuntDialog, child)

static void pm_hunt_dialog_class_init(PmHuntDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  widget_class->unrealize = unrealize;
  gtk_widget_class_install_action(widget_class, "hunt.start-or-stop", NULL, start_or_stop);
  gtk_widget_class_install_action(widget_class, "hunt.play", NULL, play);
  gtk_widget_class_install_action(widget_class, "hunt.send", NULL, send_to_board);
  gtk_widget_class_install_action(widget_class, "hunt.keep", NULL, keep);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure(PM_TYPE_BOARD_LAYOUT);
  g_type_ensure(PM_TYPE_BOARD_PICTURE);
  g_type_ensure(PM_TYPE_CHART);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "hunt/hunt-dialog.ui");
  BIND(picture);
  BIND(kinds);
  BIND(about);
  BIND(from_board);
  BIND(resume);
  BIND(hunt_button);
  BIND(status);
  BIND(problem);
  BIND(chart);
  BIND(list);
}

static void pm_hunt_dialog_init(PmHuntDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
