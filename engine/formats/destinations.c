#include "engine/formats/destinations.h"

#include <glib/gi18n-lib.h>

#include "engine/formats/links/iss.h"

/* Sukaku Explainer reads a table as a blank board, and HoDoKu fails on the 729-character line. */
static const PmDestination destinations[] = {
    {"SudokuPad", N_("A link to play in the browser"), "sudokupad", .opens = true},
    {"f-puzzles", N_("A link to play or edit in the browser"), "fpuzzles", .opens = true},
    {"sudoku.coach", N_("Text to import on the site"), "coach"},
    {N_("Forum post"), N_("A table of candidates, in code tags"), "table", "[code]\n", "\n[/code]"},
    {"HoDoKu", N_("Text to paste into the program"), "hodoku"},
    {"Sukaku Explainer", N_("Text to paste into the program"), "candidates"},
    {"SudokuWiki", N_("A link to the solver"), "sudokuwiki", .opens = true},
    {"Interactive Sudoku Solver", N_("A link to the solver"), "iss", PM_ISS_ADDRESS, .opens = true},
};

const PmDestination *pm_destinations(int *count) {
  *count = G_N_ELEMENTS(destinations);
  return destinations;
}

bool pm_destination_takes(const PmDestination *destination, const PmRecord *record) {
  return !(pm_writer_find(destination->form)->losses(record) &
           (PM_LOSS_CANDIDATES | PM_LOSS_RULES));
}

char *pm_destination_write(const PmDestination *destination, const PmRecord *record) {
  g_autofree char *text = pm_writer_find(destination->form)->write(record);
  return g_strconcat(destination->before ? destination->before : "", text, destination->after,
                     NULL);
}
