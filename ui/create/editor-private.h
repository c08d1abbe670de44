/* The editor's fields, for the files that it is made of. */
#pragma once

#include "ui/create/editor.h"
#include "ui/create/findings.h"
#include "ui/create/result-card.h"
#include "ui/create/rules-row.h"
#include "ui/editing/workspace.h"
#include "ui/session/session.h"

struct _PmEditor {
  GtkBox parent_instance;
  GtkToggleButton *clues_tool;
  GtkToggleButton *candidates_tool;
  GtkToggleButton *givens_tool;
  GtkBox *pad;
  GtkButton *lock_button;
  GtkWidget *complete_button;
  GtkWidget *working;
  GtkLabel *problem;
  PmResultCard *card;
  PmFindings *findings;
  AdwComboRow *level;
  AdwComboRow *style;
  AdwComboRow *symmetry;
  PmRulesRow *rules;
  GtkEditable *title;
  GtkEditable *author;

  PmBoardView *board;
  PmSession *session;
  PmRatings *ratings;
  PmWorkspace *workspace;
  PmPuzzleDocument *document; /* The workspace's. */
  PmVariants switched_rules;  /* The document's, or those that are being checked. */
  GCancellable *rules_check;
  bool stale;        /* The panel shows an earlier state, or none. */
  bool filling_form; /* The rows are being set from the state, and not by the user. */
  gpointer
      typing_in; /* The board or the text field whose typing made the latest change, or NULL. */
};

static inline const PmEditState *pm_editor_state(PmEditor *self) {
  return pm_puzzle_document_get_state(self->document);
}

static inline const PmPuzzle *pm_editor_puzzle(PmEditor *self) {
  return pm_edit_state_puzzle(pm_editor_state(self));
}

/* For pm_puzzle_document_commit() to take. */
static inline PmEditState pm_editor_copy_state(PmEditor *self) {
  return pm_edit_state_copy(pm_editor_state(self));
}

static inline bool pm_editor_is_shown(PmEditor *self) {
  return gtk_widget_get_mapped(GTK_WIDGET(self));
}

/* editor-input.c: digits, clicks and locks. */
void pm_editor_install_input_actions(GtkWidgetClass *widget_class);
void pm_editor_init_input(PmEditor *self);
void pm_editor_show_lock_button(PmEditor *self);

/* editor-form.c: the rows for the plan, the title and the author. */
void pm_editor_init_form(PmEditor *self);
void pm_editor_show_form(PmEditor *self);

/* editor-rules.c: the switches for the rules, and the dialog for their maps. */
void pm_editor_init_rules(PmEditor *self);
void pm_editor_show_rules(PmEditor *self);
