/* A part of the library that the sidebar leads to. */
#pragma once

#include "engine/store/disk.h"

typedef enum {
  PM_PLACE_UNFINISHED,
  PM_PLACE_FINISHED,
  PM_PLACE_BEST_TIMES,
  PM_PLACE_BIN,
  PM_PLACE_COLLECTION,
} PmPlaceKind;

typedef struct {
  PmPlaceKind kind;
  PmId id; /* Of a collection. */
} PmPlace;

typedef struct {
  const char *name;
  const char *icon;
  const char *when_empty; /* A heading, and then advice. */
  const char *advice;
} PmPlaceWords;

/* Translated. */
PmPlaceWords pm_place_words(PmPlaceKind kind);

bool pm_place_equal(const PmPlace *a, const PmPlace *b);
