/* The words under a puzzle, in two lines. Private to this folder. */
#pragma once

#include "ui/render/paper/plan.h"

/* Any of them may be empty. */
typedef struct {
  GString *name; /* In bold. */
  GString *beside;
  GString *seed; /* This and the next share the second line. */
  GString *credit;
} PmCaptionWords;

PmCaptionWords pm_caption_words(const PmBooklet *booklet, guint index);
void pm_caption_words_clear(PmCaptionWords *words);

/* "Medium · 3.2", or as much of it as is asked for. */
char *pm_caption_grade(const PmPrintEntry *entry, PmCaption parts);

/* Takes `part`, and unless it is empty adds it after a dot. */
void pm_caption_append(GString *words, char *part);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmCaptionWords, pm_caption_words_clear)
