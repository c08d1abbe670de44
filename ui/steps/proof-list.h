/* A proof as a numbered list, one inference a line. It keeps the current line and the next in view
 * in the scrolled window around it. Emits "chosen" (guint index) when the user picks a line. */
#pragma once

#include <adwaita.h>

#include "engine/logic/proof-lines.h"

#define PM_TYPE_PROOF_LIST (pm_proof_list_get_type())
G_DECLARE_FINAL_TYPE(PmProofList, pm_proof_list, PM, PROOF_LIST, AdwBin)

/* `lines` is of PmProofLine, and is borrowed until the next call. NULL or none hides the list. */
void pm_proof_list_set_lines(PmProofList *self, const GArray *lines);

/* Selects a line and marks its causes, without emitting anything. -1 is none, and the top. */
void pm_proof_list_show_line(PmProofList *self, int index);
