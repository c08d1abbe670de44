#pragma once

#include <adwaita.h>

/* GTK 4.8 warns of a lost weak reference when a page tab goes while the pointer still holds the box
 * inside it. This makes the tabs below `widget` take the pointer as a whole. */
void pm_page_tabs_take_pointer_whole(GtkWidget *widget);

/* A plain binding would show the bar until the first layout and then slide it away, and while both
 * sets of tabs show, their mnemonics turn no page. It would also resize the bar during a layout. */
void pm_page_tabs_move_to_bar_when_narrow(AdwViewSwitcherTitle *title, AdwViewSwitcherBar *bar);
