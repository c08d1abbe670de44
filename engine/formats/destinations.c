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
    {"Sukaku Explainer", N_("Text to paste into the program"), "candidates",
     .classic_form = "givens"},
    {"SudokuWiki", N_("A link to the solver"), "sudokuwiki", .opens = true},
    {"Interactive Sudoku Solver", N_("A link to the solver"), "iss", PM_ISS_ADDRESS, .opens = true},
};

const PmDestination *pm_destinations(int *count) {
  *count = G_N_ELEMENTS(destinations);
  return destinations;
}

static const PmWriter *choose_writer(const PmDestination *destination, const PmRecord *record) {
  const PmWriter *plain = pm_writer_find(destination->classic_form);
  return plain && pm_puzzle_is_classic(&record->puzzle) &&
                 !(plain->losses(record) & PM_LOSS_CANDIDATES)
             ? plain
             : pm_writer_find(destination->form);
}

PmLosses pm_destination_losses(const PmDestination *destination, const PmRecord *record) {
  return choose_writer(destination, record)->losses(record);
}

bool pm_destination_takes(const PmDestination *destination, const PmRecord *record) {
  return !(pm_destination_losses(destination, record) & (PM_LOSS_CANDIDATES | PM_LOSS_RULES));
}

char *pm_destination_write(const PmDestination *destination, const PmRecord *record) {
  g_autofree char *text = choose_writer(destination, record)->write(record);
  return g_strconcat(destination->before ? destination->before : "", text, destination->after,
                     NULL);
}
