#include "ui/play/solve/frame-sequence.h"

#include "ui/common/objects.h"

G_DEFINE_ABSTRACT_TYPE(PmFrameSequence, pm_frame_sequence, G_TYPE_OBJECT)

guint pm_frame_sequence_count(PmFrameSequence *sequence) {
  return PM_FRAME_SEQUENCE_GET_CLASS(sequence)->methods.count(sequence);
}

bool pm_frame_sequence_is_growing(PmFrameSequence *sequence) {
  return PM_FRAME_SEQUENCE_GET_CLASS(sequence)->methods.is_growing(sequence);
}

static void pm_frame_sequence_class_init(PmFrameSequenceClass *klass) {
  pm_signal_new(klass, "changed", 0);
}

static void pm_frame_sequence_init(PmFrameSequence *self) {
}
