/* Something to watch on the board: a sequence of frames, which a worker may still be adding to.
 * A frame has one or more parts, and its time runs from 0 to their number. Emits "changed". */
#pragma once

#include "ui/play/step-text.h"
#include "ui/render/scene.h"

#define PM_TYPE_REEL (pm_reel_get_type())
G_DECLARE_DERIVABLE_TYPE(PmReel, pm_reel, PM, REEL, GObject)

typedef struct {
  guint (*count)(PmReel *reel);
  bool (*is_growing)(PmReel *reel);
  int (*count_parts)(PmReel *reel, guint frame);
  double (*seconds)(PmReel *reel, guint frame, int part);

  /* These three are also asked about frame 0 of a reel that is still empty. */
  PmPosition (*position)(PmReel *reel, guint frame);
  void (*add_to_scene)(PmReel *reel, guint frame, double time, PmScene *scene);
  char *(*describe)(PmReel *reel, guint frame, int part, PmStepText *text); /* Gives the heading. */
} PmReelMethods;

struct _PmReelClass {
  GObjectClass parent_class;
  PmReelMethods methods;
};

#define PM_REEL_CALL(reel, method, ...)                                                            \
  (PM_REEL_GET_CLASS(reel)->methods.method((reel), __VA_ARGS__))

guint pm_reel_count(PmReel *reel);
bool pm_reel_is_growing(PmReel *reel);
