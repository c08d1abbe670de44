#pragma once

#include <adwaita.h>

/* GTK 4.8 warns of a lost weak reference when a page tab goes while the pointer still holds the box
 * inside it. This makes the tabs below `widget` take the pointer as a whole. */
void pm_page_tabs_take_pointer_whole(GtkWidget *widget);

/* Shows the bar while `title` has no room for tabs. A plain binding would resize the bar during a
 * layout, which GTK warns of. */
void pm_page_tabs_move_to_bar_when_narrow(AdwSqueezer *title, AdwViewSwitcherBar *bar);
