/* The moves of a watched generator, as a picture and in words. */
#pragma once

#include "engine/generate/generator.h"
#include "ui/render/scene.h"

enum {
  PM_N_MOVE_KINDS = PM_GENERATOR_FINISHED + 1,
};

/* What has become of each candidate in the present attempt. */
typedef struct {
  PmGeneratorEvent last; /* Its puzzle is the one to show. */
  PmGrid fates[PM_N_MOVE_KINDS];
  gint64 times[PM_CANDIDATES]; /* Of each candidate's last move, in microseconds. */
  int attempt;
  bool minimizing;
} PmMoves;

void pm_moves_init(PmMoves *moves, PmVariants variants);
void pm_moves_add(PmMoves *moves, const PmGeneratorEvent *event, gint64 time);

/* Moves shortly before `now` are still under way. With G_MAXINT64 all are over. */
void pm_moves_paint(const PmMoves *moves, gint64 now, PmScene *scene);

/* Translated: the stage, the last move, and the count of each kind as markup. */
char *pm_moves_describe_stage(const PmMoves *moves);
char *pm_moves_describe_last(const PmMoves *moves);
char *pm_moves_describe_counts(const PmMoves *moves);

/* What those counts and the board's badges stand for. */
const char *pm_moves_explain_counts(const PmMoves *moves);
