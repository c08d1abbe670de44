/* Turns keys and clicks into a board's selection and signals. Private to board-view.c. */
#pragma once

#include "ui/board/board-view.h"

void pm_board_input_attach(PmBoardView *view);
