#include "ui/help/topics.h"

#include <glib/gi18n.h>

static const PmHelpSection playing[] = {
    {N_("No Givens"),
     N_("Each cell starts with a few small digits, its candidates, and one of them is right. As in "
        "any Sudoku, every row, column and box must end up with each digit once. There is exactly "
        "one way to do that with the candidates on offer.")},
    {N_("Where to Begin"),
     N_("Highlight a digit with Alt and its key, and look for a row, column or box in which it has "
        "only one place. When there is none, look for a digit whose places in a box all lie in one "
        "line: it can be struck from the rest of that line.")},
    {N_("Placing and Striking"),
     N_("Type a digit or double-click a candidate to place it. That hides it in the cell’s row, "
        "column and box. Hold Ctrl or Shift, or right-click, to strike a candidate; do it again to "
        "restore it. Delete takes a placed digit back.")},
    {N_("Scanning"),
     N_("Plus and minus light one digit after another, and dim the rest. With the Strike tool, a "
        "click on a candidate strikes it. A double click anywhere in a cell with one candidate "
        "places it. Point at a cell’s name in a hint, such as r4c7, to see where it is.")},
    {N_("Blank Cells"),
     N_("Some puzzles have a few clue cells, such as 345, and allow any digit in the blank ones. "
        "Hold Shift with a digit, right-click or take the Pencil to write your own pencilmarks "
        "there. V shows a cell’s candidates, and Shift+V turns all of them on or off, in classic "
        "puzzles too.")},
    {N_("Variants"),
     N_("Under More Options, New Game offers further rules, such as irregular regions in place of "
        "the boxes, or no equal digits a knight’s move apart. Click their names beside the board "
        "to read them. Under a chess rule, the cells that the selection reaches have marked "
        "corners.")},
    {N_("When You Are Stuck"),
     N_("Press H for a hint. It names a technique first; press again to learn where to look, then "
        "to see the step, and then to apply it. Solve plays the whole path, and you can take over "
        "at any step.")},
    {N_("Reading a Proof"),
     N_("A long chain comes as a numbered list. Choose a line, and the board shows its result with "
        "bold arrows from its causes, which carry their lines’ numbers. What If plays the "
        "assumption out on a ghost board instead, single by single. E copies the step for a "
        "forum.")},
    {N_("Sharing"),
     N_("Share, in the main menu, copies the puzzle for SudokuPad, a forum or another program. To "
        "play a puzzle from SudokuPad or f-puzzles, paste its long link.")},
    {N_("Nothing Is Lost"),
     N_("Every move is saved as you make it, and every game is kept in the Library with its undo "
        "history.")},
    {NULL},
};

static const PmHelpSection tools[] = {
    {N_("Choosing a Tool"),
     N_("The tool decides what the digit keys and the pad do to the selected cells. Drag, or hold "
        "Shift with the arrow keys, to select several. Escape puts a tool down.")},
    {N_("Colours, Circles and Crosses"),
     N_("Shade colours whole cells, and Colour single candidates. The colours come in four pairs, "
        "light and dark, each with a shape of its own. Circles and crosses are your own marks and "
        "strike nothing. With these tools a click on a candidate marks it at once.")},
    {N_("Links"),
     N_("Choose one candidate after another to draw a chain. A strong link, drawn solid, says that "
        "at least one of its ends is true. A weak link, drawn dashed, says that at most one is. "
        "Check points to a link that does not hold, or offers the eliminations that the chain "
        "proves.")},
    {N_("Groups and Sets"),
     N_("With the Link tool, select several cells and type a digit to link to all its places there "
        "at once. For an almost locked set, select its cells and type its two digits in turn.")},
    {N_("Notes and Bookmarks"),
     N_("Press N to write a note on a cell. Press B before a guess, and return to the bookmark if "
        "the guess fails. Returning can be undone too.")},
    {NULL},
};

static const PmHelpSection ratings[] = {
    {N_("Rating and Level"),
     N_("A puzzle is rated by its hardest step, on the scale of Sudoku Explainer. Easy goes up to "
        "2.3, medium to 3.4, hard to 5.4, expert to 7.4 and master to 8.9. Beyond that it is "
        "extreme.")},
    {N_("Effort"),
     N_("Effort adds up all the steps of the path, and counts a step double for each point of its "
        "rating. It tells a puzzle with one trick from one that is hard throughout.")},
    {N_("Reading a Step"),
     N_("r4c7 is the cell in row 4 and column 7. A house is a row, a column, a box, or an extra "
        "region of a variant. Two candidates see each other if they cannot both be true. The "
        "coloured words of a step match the marks on the board.")},
    {NULL},
};

static const PmHelpSection layouts[] = {
    {N_("The Idea"),
     N_("A diagonal layout is about where the givens of a classic puzzle stand. It adds no rule "
        "for "
        "the solver, and is not Sudoku X. Givens that never line up leave many different "
        "candidates, which takes harder techniques to crack.")},
    {N_("Two Rules"),
     N_("Within a box, no two givens share a row or a column. And no digit is given twice in a "
        "band "
        "of three boxes side by side, or in a stack of three. Either way there are six possible "
        "arrangements.")},
    {N_("Anomalies"),
     N_("A layout that keeps both rules is pure. The anomalies of any other are the fewest givens "
        "that would have to go to make it pure. One or two are often just what makes a very hard "
        "puzzle unique. Try it on the Layouts page.")},
    {N_("Your Own Layout"), N_("Type some givens under Explore, and Finish It adds pure ones until "
                               "the solution is unique. It uses an anomaly only when that fails. "
                               "If there is no solution, the givens to blame stand on red.")},
    {NULL},
};

static const PmHelpSection setting[] = {
    {N_("Typing Clues"), N_("In the Editor on the Create page, select a cell and type its "
                            "candidates, such as 123. The cell is then locked. Press L to lock or "
                            "unlock the selected cells, and O to keep them open, with no clue.")},
    {N_("Completing a Puzzle"),
     N_("Choose a level, a style and a symmetry, and press Complete This Puzzle. Locked cells and "
        "givens stay, and the rest is made afresh. Press it again for another puzzle, or first "
        "lock the parts that you like. Undo brings back the one before.")},
    {N_("Checking Your Work"),
     N_("The Editor counts the solutions as you type. With none, the clues that clash stand on "
        "red. It can show the true candidates, which lie in some solution: a new clue needs one of "
        "them. It can also show the solution, and the path that leads there.")},
    {N_("Many Puzzles"),
     N_("The Generator keeps its results until you close the window: go back with the arrows above "
        "the result. Make a Batch fills a collection of the Library.")},
    {N_("Making a Book"),
     N_("In the Library, choose New Booklet and then Keep. Choose a row to preview its puzzle, and "
        "drag it to move it; the preview’s menu replaces it. The collection prints again with the "
        "settings that it had.")},
    {NULL},
};

const PmHelpTopic *pm_help_topics(int *count) {
  static const PmHelpTopic topics[] = {
      {N_("How to Play"), "pointing", playing},  {N_("Tools"), NULL, tools},
      {N_("Levels and Ratings"), NULL, ratings}, {N_("Setting a Puzzle"), NULL, setting},
      {N_("Diagonal Layouts"), NULL, layouts},
  };
  *count = G_N_ELEMENTS(topics);
  return topics;
}
