#include "ui/board/board-input.h"

#include "ui/common/shell.h"

#define SELECTING_KEYS (GDK_SHIFT_MASK | GDK_CONTROL_MASK)

/* The digit printed on a physical key, with or without Shift, or 0. This is what makes Shift+3,
 * the keypad without Num Lock, and AZERTY's top row all work. */
static int digit_on_key(GtkWidget *widget, guint keycode) {
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;
  gdk_display_map_keycode(gtk_widget_get_display(widget), keycode, &keys, &keyvals, &count);
  for (int i = 0; i < count; i++) {
    const gunichar character = gdk_keyval_to_unicode(keyvals[i]);
    if (keys[i].level <= 1 && character >= '1' && character <= '9')
      return (int)character - '0';
  }
  return 0;
}

static gboolean on_entry_key(PmBoardView *view, guint keyval, guint keycode,
                             GdkModifierType state) {
  if (pm_shell_is_typing(view) || !gtk_widget_get_mapped(GTK_WIDGET(view)))
    return GDK_EVENT_PROPAGATE;

  const int digit = digit_on_key(GTK_WIDGET(view), keycode);
  if (digit) {
    PmDigitKey key = state & SELECTING_KEYS ? PM_DIGIT_KEY_STRIKE : PM_DIGIT_KEY_PLAIN;
    if ((state & SELECTING_KEYS) == GDK_SHIFT_MASK && pm_board_view_offers_pencil(view))
      key = PM_DIGIT_KEY_PENCIL;
    if (state & GDK_ALT_MASK)
      key = PM_DIGIT_KEY_HIGHLIGHT;
    g_signal_emit_by_name(view, "digit-typed", digit, key);
    return GDK_EVENT_STOP;
  }
  if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace) {
    g_signal_emit_by_name(view, "erase-typed", (state & GDK_SHIFT_MASK) != 0);
    return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

static void go_to(PmBoardView *view, int cell, bool extend) {
  const PmCellSet kept = extend ? pm_board_view_get_selection(view) : (PmCellSet){0};
  pm_board_view_select(view, pm_cells_or(kept, pm_cells_of(cell)), cell);
}

static void toggle(PmBoardView *view, int cell) {
  PmCellSet cells = pm_board_view_get_selection(view);
  if (pm_cells_has(cells, cell))
    pm_cells_remove(&cells, cell);
  else
    pm_cells_add(&cells, cell);
  pm_board_view_select(view, cells, cell);
}

static gboolean on_board_key(PmBoardView *view, guint keyval, guint keycode,
                             GdkModifierType state) {
  static const struct {
    guint keyval;
    int down, across;
  } moves[] = {
      {GDK_KEY_Up, -1, 0},      {GDK_KEY_Down, 1, 0},      {GDK_KEY_Left, 0, -1},
      {GDK_KEY_Right, 0, 1},    {GDK_KEY_Home, 0, -8},     {GDK_KEY_End, 0, 8},
      {GDK_KEY_Page_Up, -8, 0}, {GDK_KEY_Page_Down, 8, 0},
  };
  const int cursor = pm_board_view_get_cursor(view);
  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
    if (keyval != moves[i].keyval || state & GDK_ALT_MASK)
      continue;
    const int row = pm_cell_row(cursor) + moves[i].down;
    const int column = pm_cell_column(cursor) + moves[i].across;
    const int cell = pm_cell_at(CLAMP(row, 0, 8), CLAMP(column, 0, 8));
    if (state & GDK_CONTROL_MASK)
      pm_board_view_select(view, pm_board_view_get_selection(view), cell);
    else
      go_to(view, cell, state & GDK_SHIFT_MASK);
    return GDK_EVENT_STOP;
  }
  if (state & GDK_CONTROL_MASK && keyval == GDK_KEY_space) {
    toggle(view, cursor);
    return GDK_EVENT_STOP;
  }
  if (state & GDK_CONTROL_MASK && gdk_keyval_to_lower(keyval) == GDK_KEY_a) {
    pm_board_view_select(view, pm_cells_all(), cursor);
    return GDK_EVENT_STOP;
  }
  return on_entry_key(view, keyval, keycode, state);
}

static GdkModifierType modifiers_of(gpointer gesture) {
  return gtk_event_controller_get_current_event_state(gesture) & SELECTING_KEYS;
}

/* A finger is too broad to hit one candidate, so a tap only selects. */
static bool by_finger(GtkGestureSingle *gesture) {
  return gtk_gesture_single_get_current_sequence(gesture) != NULL;
}

typedef struct {
  PmSpot spot;
  guint32 time;
  int count; /* 0 for a press that cannot be a part of a double click. */
} Press;

static Press *last_press(gpointer gesture) {
  return g_object_get_data(gesture, "last-press");
}

/* GTK's own count loses a double click that closely follows a click elsewhere. */
static void count_press(PmBoardView *view, gpointer gesture, PmSpot spot, bool plain) {
  Press *last = last_press(gesture);
  const guint32 time = gtk_event_controller_get_current_event_time(gesture);
  int longest = 0;
  g_object_get(gtk_widget_get_settings(GTK_WIDGET(view)), "gtk-double-click-time", &longest, NULL);
  const bool again = spot.cell == last->spot.cell && spot.digit == last->spot.digit &&
                     time - last->time <= (guint32)longest;
  const int count = again ? last->count + 1 : 1;
  *last = (Press){spot, time, plain ? count : 0};
}

static void on_pressed(PmBoardView *view, int count, double x, double y,
                       GtkGestureSingle *gesture) {
  const PmSpot spot = pm_board_view_spot_at(view, x, y);
  const guint button = gtk_gesture_single_get_current_button(gesture);
  gtk_widget_grab_focus(GTK_WIDGET(view));
  const GdkModifierType modifiers = modifiers_of(gesture);
  count_press(view, gesture, spot,
              button == GDK_BUTTON_PRIMARY && !modifiers && !by_finger(gesture));
  if (spot.cell < 0 || button == GDK_BUTTON_MIDDLE)
    return;

  if (modifiers & GDK_CONTROL_MASK && button == GDK_BUTTON_PRIMARY)
    toggle(view, spot.cell);
  else
    go_to(view, spot.cell, modifiers != 0);

  if (button == GDK_BUTTON_SECONDARY)
    g_signal_emit_by_name(view, "spot-clicked", spot.cell, spot.digit, PM_CLICK_SECONDARY);
  else if (last_press(gesture)->count == 2)
    g_signal_emit_by_name(view, "spot-clicked", spot.cell, spot.digit, PM_CLICK_DOUBLE);
}

static void on_released(PmBoardView *view, int count, double x, double y,
                        GtkGestureSingle *gesture) {
  const PmSpot spot = pm_board_view_spot_at(view, x, y);
  if (last_press(gesture)->count == 1 && spot.cell >= 0 &&
      pm_cells_equal(pm_board_view_get_selection(view), pm_cells_of(spot.cell)))
    g_signal_emit_by_name(view, "spot-clicked", spot.cell, spot.digit, PM_CLICK_SINGLE);
}

static void on_dragged(PmBoardView *view, double across, double down, GtkGestureDrag *gesture) {
  double x = 0, y = 0;
  gtk_gesture_drag_get_start_point(gesture, &x, &y);
  const int cell = pm_board_view_spot_at(view, x + across, y + down).cell;
  if (cell >= 0 && cell != pm_board_view_get_cursor(view) &&
      gtk_drag_check_threshold(GTK_WIDGET(view), 0, 0, (int)across, (int)down))
    go_to(view, cell, true);
}

static void listen_for_keys(PmBoardView *view, GtkWidget *widget, GCallback handler) {
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_object(keys, "key-pressed", handler, view, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(widget, keys);
}

void pm_board_view_listen_in(PmBoardView *self, GtkWidget *page) {
  listen_for_keys(self, page, G_CALLBACK(on_entry_key));
}

void pm_board_input_attach(PmBoardView *view) {
  listen_for_keys(view, GTK_WIDGET(view), G_CALLBACK(on_board_key));

  GtkGesture *click = gtk_gesture_click_new();
  g_object_set_data_full(G_OBJECT(click), "last-press", g_new0(Press, 1), g_free);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), view);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), view);
  gtk_widget_add_controller(GTK_WIDGET(view), GTK_EVENT_CONTROLLER(click));

  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), view);
  gtk_widget_add_controller(GTK_WIDGET(view), GTK_EVENT_CONTROLLER(drag));
}
