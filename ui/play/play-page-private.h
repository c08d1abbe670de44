/* What the page shares with its actions and its picture. */
#pragma once

#include "engine/game/dead-end.h"
#include "ui/common/board-layout.h"
#include "ui/play/candidate-display.h"
#include "ui/play/hints.h"
#include "ui/play/notebook.h"
#include "ui/play/pad.h"
#include "ui/play/play-page.h"
#include "ui/play/solve/walkthrough.h"
#include "ui/session/session.h"

typedef struct {
  PmGrid candidates;
  PmValues values;
} PmBoardContents;

struct _PmPlayPage {
  AdwBin parent_instance;
  GtkStack *stack;
  PmBoardLayout *layout;
  PmBoardView *board;
  GtkWidget *pause_cover;
  GtkStack *panels;
  GtkWidget *game_panel;
  GtkWidget *bar;
  GtkWidget *status;
  PmAdviceCard *card;
  PmPad *pad;
  GtkWidget *commands;
  GtkWidget *review_button;
  PmNotebook *notebook;
  GtkWidget *verdict;
  PmWalkthrough *walkthrough;

  PmSession *session;
  GSettings *settings;
  GSimpleActionGroup *actions;
  PmTools *tools;
  PmHints *hints;
  GCancellable *rules_check; /* Of rules that were chosen for the open game. */
  PmDeadEnd dead_end;
  bool selected_since_card; /* A step hides the selection until the player uses it. */
  PmCellSet called_up;      /* Blank cells whose candidates the player has asked to see. */

  PmBoardContents before; /* The board before the last change, and after it. */
  PmBoardContents now;
  AdwAnimation *transition;
  AdwAnimation *celebration;
};

/* play-actions.c */
void pm_play_page_add_actions(PmPlayPage *self);
void pm_play_page_update_actions(PmPlayPage *self);

/* play-picture.c */
void pm_play_page_add_animations(PmPlayPage *self);
void pm_play_page_draw(PmPlayPage *self);
void pm_play_page_draw_change(PmPlayPage *self, bool animated);
