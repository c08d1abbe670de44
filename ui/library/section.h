/* A part of the library that the sidebar leads to. */
#pragma once

#include "engine/store/disk.h"

typedef enum {
  PM_SECTION_UNFINISHED,
  PM_SECTION_FINISHED,
  PM_SECTION_BEST_TIMES,
  PM_SECTION_BIN,
  PM_SECTION_COLLECTION,
} PmSectionKind;

typedef struct {
  PmSectionKind kind;
  PmId id; /* Of a collection. */
} PmSection;

typedef struct {
  const char *name;
  const char *icon;
  const char *when_empty; /* A heading, and then advice. */
  const char *advice;
} PmSectionWords;

/* Translated. */
PmSectionWords pm_section_words(PmSectionKind kind);

bool pm_section_equal(const PmSection *a, const PmSection *b);
