#include "ui/layouts/anomaly-list.h"

#include <glib/gi18n.h>

#include "engine/logic/text.h"

static char *name_cell(int cell) {
  return pm_name_cells(pm_cells_of(cell));
}

static char *describe_clash(const PmValues *givens, int cell, int other) {
  g_autofree char *place = name_cell(other);
  const int digit = givens->cells[other];
  if (pm_layout_broken_rules(givens, cell, pm_cells_of(other)) & PM_LAYOUT_CELL_RULE)
    return pm_cell_row(cell) == pm_cell_row(other)
               ? g_strdup_printf(_("Same box and row as the %1$d in %2$s."), digit, place)
               : g_strdup_printf(_("Same box and column as the %1$d in %2$s."), digit, place);
  return pm_cell_row(cell) / 3 == pm_cell_row(other) / 3
             ? g_strdup_printf(_("Same row of boxes as the %1$d in %2$s."), digit, place)
             : g_strdup_printf(_("Same column of boxes as the %1$d in %2$s."), digit, place);
}

static char *describe_mend(const PmMend *mend) {
  if (!mend->digit)
    return g_strdup(_("No change of one digit mends it."));
  g_autofree char *place = name_cell(mend->cell);
  if (mend->verdict == PM_VERDICT_UNIQUE)
    return g_strdup_printf(_("Changing %1$s to %2$d mends it, with one solution."), place,
                           mend->digit);
  if (mend->verdict == PM_VERDICT_MULTIPLE)
    return g_strdup_printf(_("Changing %1$s to %2$d mends it, but leaves several solutions."),
                           place, mend->digit);
  return g_strdup_printf(_("Changing %1$s to %2$d mends it, but leaves no solution."), place,
                         mend->digit);
}

static GtkWidget *new_text(const char *text, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                  "hexpand", TRUE, NULL);
  gtk_widget_add_css_class(label, style);
  return label;
}

static GtkWidget *new_button(const char *label, int cell, int digit) {
  GtkWidget *button = gtk_button_new_with_label(label);
  gtk_widget_add_css_class(button, "small");
  gtk_widget_set_focus_on_click(button, FALSE);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ii)", cell, digit);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "layout.set");
  return button;
}

static GtkWidget *new_header(const PmValues *givens, int cell, const PmMend *mend) {
  g_autofree char *place = name_cell(cell);
  g_autofree char *title = g_strdup_printf(_("The %1$d in %2$s"), givens->cells[cell], place);
  GtkBox *header = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_box_append(header, new_text(title, "heading"));
  if (mend->digit)
    gtk_box_append(header, new_button(_("Mend"), mend->cell, mend->digit));
  gtk_box_append(header, new_button(_("Erase"), cell, 0));
  return GTK_WIDGET(header);
}

static GtkWidget *new_explanation(const PmSurvey *survey, int cell, const PmMend *mend) {
  const PmValues *givens = &survey->puzzle.givens;
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
  gtk_box_append(box, new_header(givens, cell, mend));
  PM_FOR_EACH_CELL (other, survey->analysis.clashes.with[cell]) {
    g_autofree char *clash = describe_clash(givens, cell, other);
    gtk_box_append(box, new_text(clash, "body"));
  }
  g_autofree char *advice = describe_mend(mend);
  gtk_box_append(box, new_text(advice, "dim-label"));
  return GTK_WIDGET(box);
}

static void add_row(GtkListBox *list, GtkWidget *content) {
  gtk_widget_add_css_class(content, "padded");
  gtk_list_box_append(list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, "activatable",
                                         FALSE, "focusable", FALSE, NULL));
}

void pm_anomaly_list_fill(GtkListBox *list, const PmSurvey *survey) {
  for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(list)));)
    gtk_list_box_remove(list, row);

  int count = 0;
  PM_FOR_EACH_CELL (cell, survey->analysis.anomalies) {
    if (count < PM_SURVEY_MOST_EXPLAINED)
      add_row(list, new_explanation(survey, cell, &survey->mends[count]));
    count++;
  }
  const int n_more = count - PM_SURVEY_MOST_EXPLAINED;
  if (n_more > 0) {
    g_autofree char *text =
        g_strdup_printf(ngettext("%d more anomaly is ringed on the board.",
                                 "%d more anomalies are ringed on the board.", n_more),
                        n_more);
    add_row(list, new_text(text, "dim-label"));
  }
  if (count == 0)
    add_row(list, new_text(_("No anomalies: the layout is pure. Type a digit next to a given to "
                             "see a clash."),
                           "dim-label"));
}
