/* A window from which to drag, as from a file manager or a browser: the files that are its
 * arguments, or with "--text" the argument after that. */
#include <gtk/gtk.h>

static GdkContentProvider *provide(int count, char **arguments) {
  if (g_str_equal(arguments[0], "--text"))
    return gdk_content_provider_new_typed(G_TYPE_STRING, arguments[1]);
  GString *addresses = g_string_new(NULL);
  for (int i = 0; i < count; i++) {
    g_autofree char *address = g_filename_to_uri(arguments[i], NULL, NULL);
    g_string_append_printf(addresses, "%s\r\n", address);
  }
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(addresses);
  return gdk_content_provider_new_for_bytes("text/uri-list", bytes);
}

/* The test waits for these lines. */
static void say(const char *event) {
  g_print("%s\n", event);
}

int main(int argc, char **argv) {
  g_assert_cmpint(argc, >, 1);
  gtk_init();
  GtkDragSource *source = gtk_drag_source_new();
  gtk_drag_source_set_content(source, provide(argc - 1, argv + 1));
  g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(say), (gpointer) "begun");
  GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "title", "Drag Source", "decorated", FALSE,
                                   "default-width", 80, "default-height", 80, NULL);
  gtk_widget_add_controller(window, GTK_EVENT_CONTROLLER(source));
  gtk_window_present(GTK_WINDOW(window));
  while (g_list_model_get_n_items(gtk_window_get_toplevels()) > 0)
    g_main_context_iteration(NULL, TRUE);
  return 0;
}
