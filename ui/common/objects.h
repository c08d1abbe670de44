/* Short forms for what GObject makes long. */
#pragma once

#include <gtk/gtk.h>

#define PM_RESOURCES "/org/pencilmark/Pencilmark/"

/* A signal with no class handler and no result. The parameters' types follow their count. */
#define pm_signal_new(klass, name, ...)                                                            \
  g_signal_new((name), G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
               G_TYPE_NONE, __VA_ARGS__)

/* Calls `handler(self, the signal's parameters...)` for as long as `self` lives. */
#define pm_connect(source, signal, handler, self)                                                  \
  g_signal_connect_object((source), (signal), G_CALLBACK(handler), (self), G_CONNECT_SWAPPED)

static inline void pm_action_set_enabled(gpointer map, const char *name, gboolean enabled) {
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}
