/* Choosing files, and writing one without waiting. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Called only if a file is chosen while `widget` is still in its window. */
typedef void (*PmFileChosen)(GtkWidget *widget, GFile *file, gpointer data);

/* With a `suggested_name` it asks where to save, and without one what to open.
 * `data` is freed in either case. */
void pm_choose_file(gpointer widget, const char *title, const char *suggested_name,
                    PmFileChosen chosen, gpointer data, GDestroyNotify free_data);

/* Asks where to save the bytes, and writes them. A toast tells how it went, and adds `remark`
 * (which may be NULL) if it went well. */
void pm_save_bytes_as(gpointer widget, const char *title, const char *suggested_name, GBytes *bytes,
                      const char *remark);

/* For a worker. If it fails, an earlier file stays whole. */
bool pm_file_write(GFile *file, GBytes *bytes, GError **error);

/* What to tell the user afterwards. `error` is NULL if it went well. */
char *pm_file_describe_writing(GFile *file, const GError *error);

/* A name for a file, made safe from a title that may be NULL. */
char *pm_suggest_file_name(const char *title, const char *extension);

char *pm_file_display_name(GFile *file);
