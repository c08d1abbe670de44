#include "ui/play/review/replay.h"

#include <glib/gi18n.h>

#include "ui/common/labels.h"

#define SECONDS_A_MOVE 0.6
#define SECONDS_AN_EVENT 1.8 /* A hint or a mistake. */

enum {
  MOST_NAMED = 3, /* Candidates in one caption. */
};

struct _PmReplay {
  PmFrameSequence parent_instance;
  const PmGameReview *review;
};

G_DEFINE_FINAL_TYPE(PmReplay, pm_replay, PM_TYPE_FRAME_SEQUENCE)

PmReplay *pm_replay_new(const PmGameReview *review) {
  PmReplay *self = g_object_new(PM_TYPE_REPLAY, NULL);
  self->review = review;
  return self;
}

/* What a moment added to the position before it. */
typedef struct {
  PmGrid placed;
  PmGrid struck;
} Move;

static const PmPosition *position_before(const PmGameReview *review, guint index) {
  return &pm_game_review_moment(review, index ? index - 1 : 0)->entry.position;
}

static Move move_at(const PmGameReview *review, guint index) {
  const PmPosition *before = position_before(review, index);
  const PmPosition *after = &pm_game_review_moment(review, index)->entry.position;
  Move move = {.struck = pm_grid_difference(&after->struck, &before->struck)};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (after->placed.cells[cell] != before->placed.cells[cell])
      move.placed.cells[cell] = pm_digit_bit(after->placed.cells[cell]);
  return move;
}

static char *describe_move(const Move *move) {
  const int placed = pm_grid_count(&move->placed);
  const int count = placed ? placed : pm_grid_count(&move->struck);
  if (!count)
    return g_strdup(_("Went back"));
  if (count > MOST_NAMED)
    return placed ? g_strdup_printf(ngettext("Placed %d digit", "Placed %d digits", count), count)
                  : g_strdup_printf(ngettext("Struck %d candidate", "Struck %d candidates", count),
                                    count);
  g_autofree char *names = pm_name_candidates(placed ? &move->placed : &move->struck);
  return placed ? g_strdup_printf(_("Placed %s"), names) : g_strdup_printf(_("Struck %s"), names);
}

char *pm_moment_describe(const PmGameReview *review, guint index) {
  const PmMoment *moment = pm_game_review_moment(review, index);
  if (moment->entry.is_hint)
    return moment->entry.technique == PM_NO_TECHNIQUE
               ? g_strdup(_("Help from Solve or Fill the Singles"))
               : g_strdup_printf(_("Hint: %s"), pm_technique_name(moment->entry.technique));
  if (index == 0)
    return g_strdup(_("The start"));
  const Move move = move_at(review, index);
  if (moment->mistake < 0)
    return describe_move(&move);
  g_autofree char *name = pm_label_candidate(moment->mistake);
  return moment->entry.position.placed.cells[pm_candidate_cell(moment->mistake)]
             ? g_strdup_printf(_("Mistake: placed %s"), name)
             : g_strdup_printf(_("Mistake: struck %s"), name);
}

char *pm_moment_clock(const PmGameReview *review, guint index) {
  const gint64 ms = pm_game_review_moment(review, index)->entry.ms;
  return ms == PM_UNTIMED ? NULL : pm_label_duration(ms);
}

static const PmGameReview *review_of(PmFrameSequence *sequence) {
  return PM_REPLAY(sequence)->review;
}

static guint count(PmFrameSequence *sequence) {
  return review_of(sequence)->moments->len;
}

static bool is_growing(PmFrameSequence *sequence) {
  return false;
}

static int count_parts(PmFrameSequence *sequence, guint frame) {
  return 1;
}

static double seconds(PmFrameSequence *sequence, guint frame, int part) {
  const PmMoment *moment = pm_game_review_moment(review_of(sequence), frame);
  return moment->entry.is_hint || moment->mistake >= 0 ? SECONDS_AN_EVENT : SECONDS_A_MOVE;
}

/* The board that the player faced, on which the move is marked. Only the end shows its result. */
static PmPosition position(PmFrameSequence *sequence, guint frame) {
  return *position_before(review_of(sequence), frame + (frame + 1 == count(sequence)));
}

static void add_to_scene(PmFrameSequence *sequence, guint frame, double time, PmScene *scene) {
  const Move move = move_at(review_of(sequence), frame);
  const int mistake = pm_game_review_moment(review_of(sequence), frame)->mistake;
  pm_scene_badge(scene, &move.placed, PM_INK_SUCCESS, 1);
  pm_scene_badge(scene, &move.struck, PM_INK_ERROR, 1);
  if (mistake < 0)
    return;
  pm_scene_badge_one(scene, mistake, PM_INK_ERROR, 1);
  pm_scene_add_outline(
      scene, (PmOutline){pm_cells_of(pm_candidate_cell(mistake)), PM_INK_ERROR, 1, .dashed = true});
}

static char *describe(PmFrameSequence *sequence, guint frame, int part, PmStepText *unused) {
  const PmGameReview *review = review_of(sequence);
  GString *line = g_string_new(NULL);
  pm_label_take_part(line, pm_moment_clock(review, frame));
  pm_label_take_part(line, pm_moment_describe(review, frame));
  return g_string_free(line, FALSE);
}

static void pm_replay_class_init(PmReplayClass *klass) {
  PM_FRAME_SEQUENCE_CLASS(klass)->methods = (PmFrameSequenceMethods){
      count, is_growing, count_parts, seconds, position, add_to_scene, describe};
}

static void pm_replay_init(PmReplay *self) {
}
