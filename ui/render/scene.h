/* All that one picture of a board shows, as a plain value. State becomes a scene, features add to
 * it, and the painter draws it. Amounts run from 0 to 1, so that anything can be animated. */
#pragma once

#include "engine/core/position.h"
#include "engine/logic/prices.h"
#include "ui/render/geometry.h"
#include "ui/render/palette.h"

/* Inks that may meet on a board have different shapes, so meaning never rests on colour alone. */
typedef enum {
  PM_SHAPE_DISC,
  PM_SHAPE_SQUARE,
  PM_SHAPE_DIAMOND,
  PM_SHAPE_HEXAGON,
} PmBadgeShape;

typedef struct {
  PmInk ink; /* Of the badge behind the digit. */
  PmBadgeShape shape;
  float badge;  /* How far the badge has grown. */
  float strike; /* How much of the stroke through the digit is drawn. */
  float fade;
  bool circled;
  bool crossed;
  bool dimmed; /* So that the highlighted digits stand out. */
  bool pale;   /* The badge is only a tint: it belongs to an earlier part of the argument. */
  int number;  /* Of its line in a proof, or 0. */
} PmCandidateLook;

typedef struct {
  PmInk fill;
  float fill_strength;
  int colour; /* The player's, 1 to 8, or 0. */
  int value;  /* The large digit, or 0. */
  bool given;
  PmInk value_ink;
  float value_size; /* 1 at rest. */
  PmInk badge;      /* A disc behind the large digit. */
  PmInk ring;       /* A ring around it. */
  bool dead;        /* Crossed out: no candidate is left. */
  bool noted;
  bool locked; /* In the editor: edits leave it alone. */
} PmCellLook;

typedef enum {
  PM_LINE_SOLID,
  PM_LINE_DASHED,
  PM_LINE_BAND, /* As wide as a badge, and pale. */
  PM_LINE_TIE,  /* Pale, and narrow enough to pass between digits: it gathers candidates into a
                   group. */
} PmSceneLineStyle;

typedef struct {
  PmSpot from;
  PmSpot to;
  PmInk ink;
  PmSceneLineStyle style;
  bool arrow;
  float drawn;
  float bend; /* Chosen by pm_scene_add_line(). */
  float fade;
  bool bold;
} PmSceneLine;

typedef struct {
  PmCellSet cells;
  PmInk ink;
  float strength;
  bool dashed;
} PmOutline;

/* Cells that belong together in an argument: see pm_scene_add_set(). */
typedef struct {
  PmCellSet cells;
  PmInk ink;
  float strength;
  char letter;
  int inset; /* How many other outlines lie between it and the cells' edges. */
} PmSceneSet;

/* See scene-prices.h. */
typedef enum {
  PM_PRICES_NONE,
  PM_PRICES_AS_DIGITS,
  PM_PRICES_AS_NUMBERS,
} PmPriceStyle;

typedef enum {
  PM_DRAFT_NONE,
  PM_DRAFT_OF_JIGSAW,
  PM_DRAFT_OF_EXTRA_REGIONS,
} PmDraftKind;

/* A map that is being drawn, and so need not be valid: see scene-rules.h. */
typedef struct {
  PmDraftKind kind;
  guint8 map[PM_CELLS];
} PmMapDraft;

enum {
  PM_SCENE_MAX_SETS = 16,
  PM_SCENE_MAX_LINES = 512,
  PM_SCENE_MAX_OUTLINES = 64,
};

typedef struct {
  const PmRules *rules;
  PmMapDraft draft;
  const char *typeface; /* Borrowed: a list of families for the digits. NULL for the usual. */
  PmGrid candidates;
  PmGrid struck;         /* Shown faintly. */
  bool large_candidates; /* As large as they can be, for large print and small diagrams. */
  bool dark_candidates;
  PmCellSet blank;    /* These cells show only their pencilmarks, and candidates that are marked. */
  PmGrid pencilmarks; /* The player's own, which need not be candidates. */
  PmGrid groups;      /* Clues that are written as "345". Digits that have gone stay, faintly. */
  bool small_groups;  /* And at the top of their cells, to leave room for a pen. */
  bool labelled;      /* Rows and columns are numbered: see pm_frame_fit_labelled(). */
  PmCellSet pointed;  /* Named by the words under the pointer. */
  PmCellLook cells[PM_CELLS];
  PmCandidateLook looks[PM_CANDIDATES];
  int n_lines;
  PmSceneLine lines[PM_SCENE_MAX_LINES];
  int n_outlines;
  PmOutline outlines[PM_SCENE_MAX_OUTLINES];
  int n_sets;
  PmSceneSet sets[PM_SCENE_MAX_SETS];
  PmPriceStyle price_style;
  PmPrices prices;
  float price_strength;
  PmCellSet selection;
  int cursor; /* A cell, or -1. */
} PmScene;

/* Bare candidates, and a puzzle in play (`position` may be NULL for its start). A puzzle of clue
 * cells starts with pm_scene_show_clues(). */
void pm_scene_init(PmScene *scene, const PmRules *rules, const PmGrid *candidates);
void pm_scene_init_position(PmScene *scene, const PmPuzzle *puzzle, const PmPosition *position);

/* Whether it looks as setters publish them: many cells that offer every digit, and short clues. */
bool pm_puzzle_has_clue_cells(const PmPuzzle *puzzle);

/* Leaves blank each cell that offers all nine digits, and writes each other one as a group. */
void pm_scene_show_clues(PmScene *scene, const PmPuzzle *puzzle);

/* Has the cells show their candidates, each in its place of nine. */
void pm_scene_show_candidates(PmScene *scene, PmCellSet cells);

/* The small digits that are drawn in a cell, less the faint ones. */
PmDigits pm_scene_shown_digits(const PmScene *scene, int cell);

/* pm_spot_centre() and pm_spot_at() for a scene with groups. In a group the nearest digit is hit,
 * and none (0) from the cell's edge. */
PmPoint pm_scene_spot_centre(const PmScene *scene, PmSpot spot);
PmSpot pm_scene_spot_at(const PmScene *scene, PmPoint point);

void pm_scene_set_value(PmScene *scene, int cell, int digit, bool given);
void pm_scene_fill(PmScene *scene, PmCellSet cells, PmInk ink, double strength);

/* Puts a badge of the ink, in that ink's shape, behind each of the candidates. */
void pm_scene_badge(PmScene *scene, const PmGrid *candidates, PmInk ink, double grown);
void pm_scene_badge_one(PmScene *scene, int candidate, PmInk ink, double grown);
PmBadgeShape pm_ink_shape(PmInk ink);

/* Bends the line to keep clear of `marked` above all, and of other digits where it can.
 * With NULL it stays straight. */
void pm_scene_add_line(PmScene *scene, PmSceneLine line, const PmGrid *marked);
void pm_scene_add_outline(PmScene *scene, PmOutline outline);
