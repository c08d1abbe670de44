#pragma once

#include "ui/board/board-view.h"
#include "ui/common/assessment.h"
#include "ui/editing/workspace.h"
#include "ui/layouts/explorer.h"
#include "ui/layouts/gallery-view.h"
#include "ui/layouts/readout.h"
#include "ui/layouts/square-chooser.h"

struct _PmExplorer {
  AdwBin parent_instance;
  PmBoardView *board;
  GtkLabel *title;
  GtkLabel *details;
  PmReadout *readout;
  GtkLabel *remark;
  GtkRevealer *busy;
  GtkSpinner *spinner;
  GtkStack *tabs;
  PmSquareChooser *boxes;
  PmSquareChooser *digits;
  GtkAdjustment *max_anomalies;
  GtkBox *keys;
  GtkListBox *anomalies;
  PmGalleryView *gallery_view;

  PmWorkspace *workspace;
  PmRatings *ratings;
  PmPuzzleDocument *document; /* These two are the workspace's. */
  PmGallery *gallery;

  GSettings *settings;
  GSimpleActionGroup *actions;
  int digit; /* The one that is picked, or 0. */

  /* The survey lags a moment behind the document. */
  PmPuzzle puzzle;
  bool examined;
  PmSurvey survey;
  GCancellable *surveying;
  PmAssessment *assessment;

  PmValues givens_before;
  AdwAnimation *transition;
};

/* explorer.c */
void pm_explorer_show_choices(PmExplorer *self);

/* explorer-actions.c */
void pm_explorer_add_actions(PmExplorer *self);
void pm_explorer_update_actions(PmExplorer *self);

/* explorer-picture.c */
void pm_explorer_add_animation(PmExplorer *self);
void pm_explorer_draw(PmExplorer *self);
void pm_explorer_draw_change(PmExplorer *self, const PmValues *before);
