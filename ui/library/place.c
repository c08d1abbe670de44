#include "ui/library/place.h"

#include <glib/gi18n.h>

PmPlaceWords pm_place_words(PmPlaceKind kind) {
  switch (kind) {
  case PM_PLACE_UNFINISHED:
    return (PmPlaceWords){_("In Progress"), "media-playback-start-symbolic",
                          _("No Games in Progress"),
                          _("Every game that you start is kept here, with all of its marks.")};
  case PM_PLACE_FINISHED:
    return (PmPlaceWords){_("Finished"), "object-select-symbolic", _("No Finished Games"),
                          _("Games move here when you solve them.")};
  case PM_PLACE_BEST_TIMES:
    return (PmPlaceWords){_("Best Times"), "starred-symbolic", _("No Times Yet"),
                          _("Solve a puzzle without taking moves from its solution.")};
  case PM_PLACE_BIN:
    return (PmPlaceWords){_("Bin"), "user-trash-symbolic", _("The Bin Is Empty"),
                          _("What you delete waits here until you empty the bin.")};
  default:
    return (PmPlaceWords){_("Collections"), "folder-symbolic", _("No Puzzles"),
                          _("Open, paste or drop many puzzles to make a collection.")};
  }
}

bool pm_place_equal(const PmPlace *a, const PmPlace *b) {
  return a->kind == b->kind && g_str_equal(a->id.text, b->id.text);
}
