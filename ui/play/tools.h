/* The tool in the player's hand: it decides what move a digit or a click makes.
 *
 * It is an action group, whose states are the tool and its options. It emits "changed" when they or
 * the highlights change, and "refused" (const char *reason) when a digit can do nothing. */
#pragma once

#include "ui/board/board-view.h"
#include "ui/render/scene-highlights.h"
#include "ui/session/session.h"

typedef enum {
  PM_TOOL_PLACE,
  PM_TOOL_STRIKE,
  PM_TOOL_PENCIL,
  PM_TOOL_HIGHLIGHT,
  PM_TOOL_COLOUR_CELLS,
  PM_TOOL_COLOUR_CANDIDATES,
  PM_TOOL_CIRCLE,
  PM_TOOL_CROSS,
  PM_TOOL_LINK,
  PM_N_TOOLS,
} PmTool;

#define PM_TYPE_TOOLS (pm_tools_get_type())
G_DECLARE_FINAL_TYPE(PmTools, pm_tools, PM, TOOLS, GSimpleActionGroup)

/* Listens to the board, which must outlive it. It takes the model "session". */
PmTools *pm_tools_new(PmBoardView *board);

PmTool pm_tools_get_tool(PmTools *self);
const PmHighlights *pm_tools_get_highlights(PmTools *self);

/* The target of the action "tool". */
const char *pm_tool_id(PmTool tool);

/* While the board shows something other than the game, the tools rest. */
void pm_tools_set_resting(PmTools *self, bool resting);

/* The highlights, or without them the twins of a selected digit, and the start of a link that is
 * being drawn. They go under the annotations. */
void pm_tools_add_to_scene(PmTools *self, PmScene *scene);
