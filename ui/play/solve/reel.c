#include "ui/play/solve/reel.h"

#include "ui/common/objects.h"

G_DEFINE_ABSTRACT_TYPE(PmReel, pm_reel, G_TYPE_OBJECT)

guint pm_reel_count(PmReel *reel) {
  return PM_REEL_GET_CLASS(reel)->methods.count(reel);
}

bool pm_reel_is_growing(PmReel *reel) {
  return PM_REEL_GET_CLASS(reel)->methods.is_growing(reel);
}

static void pm_reel_class_init(PmReelClass *klass) {
  pm_signal_new(klass, "changed", 0);
}

static void pm_reel_init(PmReel *self) {
}
