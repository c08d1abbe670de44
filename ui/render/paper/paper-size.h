/* The size of a page, and its name. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define PM_POINTS_PER_MM (72 / 25.4)

/* In millimetres. */
enum {
  PM_SHORTEST_PAPER_SIDE = 70,
  PM_LONGEST_PAPER_SIDE = 1200,
};

typedef enum {
  PM_PAPER_A4,
  PM_PAPER_LETTER,
  PM_PAPER_A5,
  PM_PAPER_6X9,
  PM_PAPER_CUSTOM,
} PmPaperKind;

typedef struct {
  PmPaperKind kind;
  double width; /* In millimetres, and only for PM_PAPER_CUSTOM. */
  double height;
} PmPaper;

/* The paper of the country that the locale names. */
PmPaper pm_paper_of_locale(void);

/* "a4", "letter", "a5", "6x9", or a size such as "127x203.2mm". */
char *pm_paper_to_text(PmPaper paper);
bool pm_paper_from_text(const char *text, PmPaper *paper);

/* The same paper with its width and height filled in. */
PmPaper pm_paper_measure(PmPaper paper);
