/* A board to work on: a picture with a cursor, a selection and a cell for screen readers to visit.
 * It changes no game. It tells its page what was asked for:
 *
 *   "digit-typed" (int digit, PmDigitKey key)
 *   "erase-typed" (gboolean with_shift)
 *   "spot-clicked" (int cell, int digit, PmClick click)
 *   "selection-changed" ()
 *
 * A click reports the digit whose place was hit, shown or not, or 0 beside a group of digits. */
#pragma once

#include <gtk/gtk.h>

#include "ui/board/board-picture.h"

typedef enum {
  PM_DIGIT_KEY_PLAIN,
  PM_DIGIT_KEY_STRIKE,    /* With Ctrl or Shift. */
  PM_DIGIT_KEY_HIGHLIGHT, /* With Alt. */
  PM_DIGIT_KEY_PENCIL,    /* With Shift, once pm_board_view_offer_pencil() has been called. */
} PmDigitKey;

typedef enum {
  PM_CLICK_SINGLE, /* Of a mouse or pen, without a modifier or a drag. */
  PM_CLICK_DOUBLE,
  PM_CLICK_SECONDARY,
} PmClick;

#define PM_TYPE_BOARD_VIEW (pm_board_view_get_type())
G_DECLARE_FINAL_TYPE(PmBoardView, pm_board_view, PM, BOARD_VIEW, GtkWidget)

/* The view adds its own cursor and selection, unless they are hidden. */
void pm_board_view_set_scene(PmBoardView *self, const PmScene *scene);
void pm_board_view_show_selection(PmBoardView *self, bool shown);

const PmScene *pm_board_view_get_scene(PmBoardView *self);
PmBoardPicture *pm_board_view_get_picture(PmBoardView *self);

/* For a view whose scenes may be labelled: the grid then stays put as the labels come and go. */
void pm_board_view_keep_label_room(PmBoardView *self);

/* Tells Shift and a digit apart from Ctrl and a digit. */
void pm_board_view_offer_pencil(PmBoardView *self);
bool pm_board_view_offers_pencil(PmBoardView *self);

int pm_board_view_get_cursor(PmBoardView *self);
PmCellSet pm_board_view_get_selection(PmBoardView *self);
void pm_board_view_select(PmBoardView *self, PmCellSet cells, int cursor);

/* The spot at a point of the widget; its cell is -1 off the board. */
PmSpot pm_board_view_spot_at(PmBoardView *self, double x, double y);

/* Has digits and Delete reach the board from anywhere in `page` but its text fields. */
void pm_board_view_listen_in(PmBoardView *self, GtkWidget *page);
