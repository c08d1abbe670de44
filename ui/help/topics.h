/* The help's prose. */
#pragma once

#include <glib.h>

typedef struct {
  const char *heading; /* NULL ends a topic's list. All the text is marked for translation. */
  const char *text;
} PmHelpSection;

typedef struct {
  const char *title;
  const char *example; /* The id of a position in examples.jsonl to show with it, or NULL. */
  const PmHelpSection *sections;
} PmHelpTopic;

const PmHelpTopic *pm_help_topics(int *count);
