/* A small dialog that asks for some text. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
  const char *heading;
  const char *accept; /* The button's label. */
  const char *text;   /* To start from; may be NULL. */
  bool multiline;     /* Then Enter starts a line, and Ctrl+Enter accepts. */
  void (*accepted)(GtkWidget *widget, const char *text);
} PmPrompt;

GtkWindow *pm_prompt(gpointer widget, const PmPrompt *prompt);
