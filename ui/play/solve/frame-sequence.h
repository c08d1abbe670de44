/* Something to watch on the board: a sequence of frames, which a worker may still be adding to.
 * A frame has one or more parts, and its time runs from 0 to their number. Emits "changed". */
#pragma once

#include "ui/render/scene.h"
#include "ui/steps/step-text.h"

#define PM_TYPE_FRAME_SEQUENCE (pm_frame_sequence_get_type())
G_DECLARE_DERIVABLE_TYPE(PmFrameSequence, pm_frame_sequence, PM, FRAME_SEQUENCE, GObject)

typedef struct {
  guint (*count)(PmFrameSequence *sequence);
  bool (*is_growing)(PmFrameSequence *sequence);
  int (*count_parts)(PmFrameSequence *sequence, guint frame);
  double (*seconds)(PmFrameSequence *sequence, guint frame, int part);

  /* These three are also asked about frame 0 of a sequence that is still empty. */
  PmPosition (*position)(PmFrameSequence *sequence, guint frame);
  void (*add_to_scene)(PmFrameSequence *sequence, guint frame, double time, PmScene *scene);
  char *(*describe)(PmFrameSequence *sequence, guint frame, int part,
                    PmStepText *text); /* Gives the heading. */
} PmFrameSequenceMethods;

struct _PmFrameSequenceClass {
  GObjectClass parent_class;
  PmFrameSequenceMethods methods;
};

#define PM_FRAME_SEQUENCE_CALL(sequence, method, ...)                                              \
  (PM_FRAME_SEQUENCE_GET_CLASS(sequence)->methods.method((sequence), __VA_ARGS__))

guint pm_frame_sequence_count(PmFrameSequence *sequence);
bool pm_frame_sequence_is_growing(PmFrameSequence *sequence);
