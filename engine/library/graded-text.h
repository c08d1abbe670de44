/* A puzzle with its grade, as CSV for spreadsheets and as JSON for scripts. */
#pragma once

#include "engine/formats/json.h"
#include "engine/library/grade.h"

/* "unique", "multiple", "none" or "unknown". */
const char *pm_verdict_word(PmVerdict verdict);

/* Sets "rating" and "level". The level of a lower bound is null, unless it is the highest. */
void pm_json_set_rating(JsonObject *object, const PmRating *rating);

/* Sets "depth", a number, and "depth_exact", which is false for a lower bound. */
void pm_json_set_depth(JsonObject *object, PmDepth depth);

/* Neither has a line end. A row holds the puzzle without the player's position, and the record's
 * own rating if it has one. */
#define PM_CSV_HEADER "puzzle,rules,title,author,rating,level,verdict"
char *pm_graded_to_csv(const PmRecord *record, const PmGrade *grade);

/* The record's line of JSON, with the verdict, rating, level, depth and effort as far as they are
 * known. */
char *pm_graded_to_json(const PmRecord *record, const PmGrade *grade);
