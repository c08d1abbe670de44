/* The New Game dialog, and the next puzzle, which is made before anybody asks for it. */
#pragma once

#include <adwaita.h>

/* Gives the window the actions "new" and "new-at-level", and begins on the first puzzle. */
void pm_new_game_attach(GtkWindow *window);
