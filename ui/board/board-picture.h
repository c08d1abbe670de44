/* A widget that only shows a scene, in the desktop's palette, as large as it is allowed. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/scene.h"

#define PM_TYPE_BOARD_PICTURE (pm_board_picture_get_type())
G_DECLARE_FINAL_TYPE(PmBoardPicture, pm_board_picture, PM, BOARD_PICTURE, GtkWidget)

/* The scene that is shown, to change in place before the next frame. */
PmScene *pm_board_picture_edit_scene(PmBoardPicture *self);

/* Has it ask to be as tall as it is wide, for a place in a column of text. */
void pm_board_picture_keep_square(PmBoardPicture *self);

/* Keeps the room that labels take, so that the grid stays put as they come and go. */
void pm_board_picture_keep_label_room(PmBoardPicture *self);

/* Lights these cells, whatever the scene, until it is called with none. */
void pm_board_picture_point_at(PmBoardPicture *self, PmCellSet cells);

const PmScene *pm_board_picture_get_scene(PmBoardPicture *self);
PmFrame pm_board_picture_get_frame(PmBoardPicture *self);
