#include "ui/library/section.h"

#include <glib/gi18n.h>

PmSectionWords pm_section_words(PmSectionKind kind) {
  switch (kind) {
  case PM_SECTION_UNFINISHED:
    return (PmSectionWords){_("In Progress"), "media-playback-start-symbolic",
                            _("No Games in Progress"),
                            _("Every game that you start is kept here, with all of its marks.")};
  case PM_SECTION_FINISHED:
    return (PmSectionWords){_("Finished"), "object-select-symbolic", _("No Finished Games"),
                            _("Games move here when you solve them.")};
  case PM_SECTION_BEST_TIMES:
    return (PmSectionWords){_("Best Times"), "starred-symbolic", _("No Times Yet"),
                            _("Solve a puzzle without taking moves from its solution.")};
  case PM_SECTION_BIN:
    return (PmSectionWords){_("Bin"), "user-trash-symbolic", _("The Bin Is Empty"),
                            _("What you delete waits here until you empty the bin.")};
  default:
    return (PmSectionWords){_("Collections"), "folder-symbolic", _("No Puzzles"),
                            _("Open, paste or drop many puzzles to make a collection.")};
  }
}

bool pm_section_equal(const PmSection *a, const PmSection *b) {
  return a->kind == b->kind && g_str_equal(a->id.text, b->id.text);
}
