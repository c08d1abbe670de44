#include "engine/logic/technique.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"

static const struct {
  const char *id;
  int lowest_rating;
  const char *name;
  const char *description;
} techniques[PM_N_TECHNIQUES] = {
    [PM_TECHNIQUE_HIDDEN_SINGLE] =
        {"hidden-single", 10, N_("Hidden single"),
         N_("A digit has only one place left in a house, so it goes there.")},
    [PM_TECHNIQUE_DIRECT_POINTING] = {"direct-pointing", 17, N_("Direct pointing"),
                                      N_("A box confines a digit to one line, which leaves that "
                                         "digit a single place in another box.")},
    [PM_TECHNIQUE_DIRECT_CLAIMING] = {"direct-claiming", 19, N_("Direct claiming"),
                                      N_("A line confines a digit to one box, which leaves that "
                                         "digit a single place in another line.")},
    [PM_TECHNIQUE_DIRECT_HIDDEN_PAIR] = {"direct-hidden-pair", 20, N_("Direct hidden pair"),
                                         N_("Two digits fill two cells of a house, which leaves a "
                                            "third digit a single place there.")},
    [PM_TECHNIQUE_NAKED_SINGLE] = {"naked-single", 23, N_("Naked single"),
                                   N_("A cell has only one candidate left, so that is its digit.")},
    [PM_TECHNIQUE_DIRECT_HIDDEN_TRIPLE] = {"direct-hidden-triple", 25, N_("Direct hidden triple"),
                                           N_("Three digits fill three cells of a house, which "
                                              "leaves a fourth digit a single place there.")},
    [PM_TECHNIQUE_POINTING] = {"pointing", 26, N_("Pointing"),
                               N_("All of a digit’s places in a box lie in one line, so the rest "
                                  "of that line cannot hold it.")},
    [PM_TECHNIQUE_CLAIMING] = {"claiming", 28, N_("Claiming"),
                               N_("All of a digit’s places in a line lie in one box, so the rest "
                                  "of that box cannot hold it.")},
    [PM_TECHNIQUE_NAKED_PAIR] = {"naked-pair", 30, N_("Naked pair"),
                                 N_("Two cells of a house have only two digits between them, so no "
                                    "other cell of the house can hold those digits.")},
    [PM_TECHNIQUE_X_WING] =
        {"x-wing", 32, N_("X-wing"),
         N_("In two rows, a digit is confined to the same two columns, so the rest of those "
            "columns cannot hold it. Rows and columns can swap parts.")},
    [PM_TECHNIQUE_HIDDEN_PAIR] =
        {"hidden-pair", 34, N_("Hidden pair"),
         N_("Two digits have only two places in a house, so those cells can hold nothing else.")},
    [PM_TECHNIQUE_NAKED_TRIPLE] = {"naked-triple", 36, N_("Naked triple"),
                                   N_("Three cells of a house have only three digits between them, "
                                      "so no other cell of the house can hold those digits.")},
    [PM_TECHNIQUE_SWORDFISH] =
        {"swordfish", 38, N_("Swordfish"),
         N_("In three rows, a digit is confined to the same three columns, so the rest of those "
            "columns cannot hold it. Rows and columns can swap parts.")},
    [PM_TECHNIQUE_HIDDEN_TRIPLE] = {"hidden-triple", 40, N_("Hidden triple"),
                                    N_("Three digits have only three places in a house, so those "
                                       "cells can hold nothing else.")},
    [PM_TECHNIQUE_SKYSCRAPER] =
        {"skyscraper", 40, N_("Skyscraper"),
         N_("A digit has two places in each of two parallel lines, and one end of each lies in the "
            "same crossing line. One of the other two ends holds the digit.")},
    [PM_TECHNIQUE_TWO_STRING_KITE] =
        {"two-string-kite", 41, N_("Two-string kite"),
         N_("A digit has two places in a row and two in a column, and one end of each lies in the "
            "same box. One of the other two ends holds the digit.")},
    [PM_TECHNIQUE_TURBOT_FISH] =
        {"turbot-fish", 41, N_("Turbot fish"),
         N_("A digit has two places in each of two houses, and an end of one sees an end of the "
            "other. One of the other two ends holds the digit.")},
    [PM_TECHNIQUE_EMPTY_RECTANGLE] =
        {"empty-rectangle", 43, N_("Empty rectangle"),
         N_("A box confines a digit to one row and one column. With a second house where the digit "
            "has two places, that rules it out where they meet.")},
    [PM_TECHNIQUE_XY_WING] =
        {"xy-wing", 42, N_("XY-wing"),
         N_("Whichever of its two digits a pivot cell takes, one of two pincer cells is left with "
            "the same third digit. Cells that see both pincers cannot hold it.")},
    [PM_TECHNIQUE_XYZ_WING] =
        {"xyz-wing", 44, N_("XYZ-wing"),
         N_("A pivot with three digits and two pincers with two each must hold their common digit "
            "somewhere. Cells that see all three cannot hold it.")},
    [PM_TECHNIQUE_UNIQUE_RECTANGLE] =
        {"unique-rectangle", 45, N_("Unique rectangle"),
         N_("Four cells in a rectangle cannot end up with just two digits if swapping those would "
            "give a second solution.")},
    [PM_TECHNIQUE_UNIQUE_LOOP] = {"unique-loop", 46, N_("Unique loop"),
                                  N_("A loop of six or more cells cannot end up with just two "
                                     "digits if swapping those would give a second solution.")},
    [PM_TECHNIQUE_NAKED_QUAD] = {"naked-quad", 50, N_("Naked quad"),
                                 N_("Four cells of a house have only four digits between them, so "
                                    "no other cell of the house can hold those digits.")},
    [PM_TECHNIQUE_JELLYFISH] =
        {"jellyfish", 52, N_("Jellyfish"),
         N_("In four rows, a digit is confined to the same four columns, so the rest of those "
            "columns cannot hold it. Rows and columns can swap parts.")},
    [PM_TECHNIQUE_HIDDEN_QUAD] =
        {"hidden-quad", 54, N_("Hidden quad"),
         N_("Four digits have only four places in a house, so those cells can hold nothing else.")},
    [PM_TECHNIQUE_X_CHAIN] = {"x-chain", 54, N_("X-chain"),
                              N_("A chain of alternating strong and weak links on one digit shows "
                                 "that one of its ends holds that digit.")},
    [PM_TECHNIQUE_WXYZ_WING] =
        {"wxyz-wing", 55, N_("WXYZ-wing"),
         N_("Three cells of a house with four digits are linked to a cell with two. The digit that "
            "they share besides the link must be in one or the other.")},
    [PM_TECHNIQUE_BUG] =
        {"bug", 56, N_("Bivalue universal grave"),
         N_("If every open cell had two candidates and every digit two places in each house, the "
            "puzzle could not have just one solution. So one of the extra candidates is true.")},
    [PM_TECHNIQUE_VWXYZ_WING] =
        {"vwxyz-wing", 62, N_("VWXYZ-wing"),
         N_("Four cells of a house with five digits are linked to a cell with two. The digit that "
            "they share besides the link must be in one or the other.")},
    [PM_TECHNIQUE_ALIGNED_PAIR_EXCLUSION] =
        {"aligned-pair-exclusion", 62, N_("Aligned pair exclusion"),
         N_("Every way to fill two cells is listed, and those that would empty a cell that sees "
            "both are crossed out. A candidate with no way left is false.")},
    [PM_TECHNIQUE_UVWXYZ_WING] =
        {"uvwxyz-wing", 66, N_("UVWXYZ-wing"),
         N_("Five cells of a house with six digits are linked to a cell with two. The digit that "
            "they share besides the link must be in one or the other.")},
    [PM_TECHNIQUE_XY_CHAIN] = {"xy-chain", 65, N_("XY-chain"),
                               N_("A chain of cells with two candidates each, in which every cell "
                                  "forces the next, shows that one of its ends is true.")},
    [PM_TECHNIQUE_AIC] = {"aic", 70, N_("Alternating inference chain"),
                          N_("A chain of alternating strong and weak links, through cells and "
                             "houses, shows that one of its ends is true.")},
    [PM_TECHNIQUE_TUVWXYZ_WING] =
        {"tuvwxyz-wing", 75, N_("TUVWXYZ-wing"),
         N_("Six cells of a house with seven digits are linked to a cell with two. The digit that "
            "they share besides the link must be in one or the other.")},
    [PM_TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION] =
        {"aligned-triple-exclusion", 75, N_("Aligned triple exclusion"),
         N_("Every way to fill three cells is listed, and those that would empty a cell that sees "
            "all three are crossed out. A candidate with no way left is false.")},
    [PM_TECHNIQUE_NISHIO] =
        {"nishio", 75, N_("Nishio"),
         N_("Assuming a candidate, and following that digit alone, leads to a contradiction.")},
    [PM_TECHNIQUE_MULTIPLE_FORCING_CHAIN] = {"multiple-forcing-chain", 80,
                                             N_("Multiple forcing chain"),
                                             N_("Every candidate of a cell, or every place of a "
                                                "digit in a house, leads to the same conclusion.")},
    [PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN] =
        {"dynamic-forcing-chain", 85, N_("Dynamic forcing chain"),
         N_("An assumption is followed while its earlier consequences stay in force, until it "
            "contradicts itself or agrees with its alternatives.")},
    [PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN_PLUS] = {"dynamic-forcing-chain-plus", 90,
                                                 N_("Dynamic forcing chain plus"),
                                                 N_("A dynamic forcing chain that also uses locked "
                                                    "candidates, pairs and X-wings on its way.")},
    [PM_TECHNIQUE_NESTED_FORCING_CHAIN] =
        {"nested-forcing-chain", 95, N_("Nested forcing chain"),
         N_("A dynamic forcing chain that uses other chains on its way.")},
    [PM_TECHNIQUE_FINNED_FISH] =
        {"finned-fish", 43, N_("Finned fish"),
         N_("An X-wing, swordfish or jellyfish has a few candidates too many, its fins. What both "
            "the fish and the fins would rule out is false.")},
    [PM_TECHNIQUE_W_WING] =
        {"w-wing", 44, N_("W-wing"),
         N_("Two cells have the same two candidates, and a strong link keeps them from both taking "
            "one of them. So one holds the other digit.")},
    [PM_TECHNIQUE_SIMPLE_COLOURING] =
        {"simple-colouring", 45, N_("Simple colouring"),
         N_("The strong links of one digit are coloured alternately, and one colour is true. A "
            "colour that sees itself is false, and so is a candidate that sees both.")},
    [PM_TECHNIQUE_REMOTE_PAIR] =
        {"remote-pair", 45, N_("Remote pair"),
         N_("Along a chain of cells with the same two candidates, the digits alternate. A cell "
            "that sees both kinds can hold neither digit.")},
    [PM_TECHNIQUE_SUE_DE_COQ] =
        {"sue-de-coq", 57, N_("Sue de Coq"),
         N_("Cells where two houses cross, with some cells from each house, have as many digits as "
            "cells and can repeat none. So every one of those digits is used there.")},
    [PM_TECHNIQUE_ALS_XZ] =
        {"als-xz", 57, N_("ALS-XZ"),
         N_("Two sets of cells each have one digit more than cells, and only one of them can hold "
            "a linking digit. So any other digit that they share is in one or the other.")},
    [PM_TECHNIQUE_GROUPED_AIC] = {"grouped-aic", 71, N_("Grouped chain"),
                                  N_("An alternating inference chain in which a digit’s places "
                                     "where a line crosses a box act as one.")},
    [PM_TECHNIQUE_ALS_XY_WING] =
        {"als-xy-wing", 74, N_("ALS-XY-wing"),
         N_("Two almost locked sets are linked to a third by different digits, so one of the two "
            "is locked. A digit that they share is in one or the other.")},
    [PM_TECHNIQUE_HIDDEN_RECTANGLE] =
        {"hidden-rectangle", 47, N_("Hidden rectangle"),
         N_("A digit has just two places along two sides of a rectangle. A candidate that would "
            "force the four cells into two digits that could be swapped is false.")},
    [PM_TECHNIQUE_AVOIDABLE_RECTANGLE] =
        {"avoidable-rectangle", 47, N_("Avoidable rectangle"),
         N_("Digits that you placed yourself could be swapped too. So a rectangle with no given "
            "cannot be completed with just two digits, if each of its cells started with both.")},
    [PM_TECHNIQUE_MULTI_COLOURING] =
        {"multi-colouring", 55, N_("Multi-colouring"),
         N_("Two separate groups of one digit’s strong links get two colours each. If a colour of "
            "one sees a colour of the other, at least one of their opposites is true.")},
    [PM_TECHNIQUE_FRANKEN_FISH] = {"franken-fish", 59, N_("Franken fish"),
                                   N_("A fish in which boxes, or a variant’s houses, stand in for "
                                      "some of the rows or columns. It may have fins.")},
    [PM_TECHNIQUE_MUTANT_FISH] =
        {"mutant-fish", 61, N_("Mutant fish"),
         N_("A fish that mixes rows, columns and other houses freely: a digit’s places in some "
            "houses all lie in as many others, which have no room for more. It may have fins.")},
    [PM_TECHNIQUE_NICE_LOOP] =
        {"nice-loop", 70, N_("Nice loop"),
         N_("A chain of alternating strong and weak links closes into a loop. Each weak link then "
            "has one true end, so whatever clashes with both of its ends is false.")},
    [PM_TECHNIQUE_GROUPED_NICE_LOOP] =
        {"grouped-nice-loop", 71, N_("Grouped nice loop"),
         N_("A nice loop in which a digit’s places where a line crosses a box act as one.")},
    [PM_TECHNIQUE_ALS_AIC] = {"als-aic", 74, N_("Chain with sets"),
                              N_("An alternating inference chain that passes through sets. An "
                                 "almost locked set that loses one digit holds all its others, and "
                                 "an almost hidden set that loses one cell fills all its others.")},
    [PM_TECHNIQUE_ALS_CHAIN] = {"als-chain", 75, N_("ALS chain"),
                                N_("Four or more almost locked sets stand in a row, and each, once "
                                   "locked, takes the spare digit from the next. A digit that the "
                                   "first and the last share is in one or the other.")},
    [PM_TECHNIQUE_DEATH_BLOSSOM] =
        {"death-blossom", 76, N_("Death blossom"),
         N_("Each candidate of a stem cell locks an almost locked set, its petal. A digit that all "
            "the petals share is in one of them.")},
    [PM_TECHNIQUE_TRIDAGON] =
        {"tridagon", 77, N_("Tridagon"),
         N_("Four boxes in a rectangle each have three cells on a diagonal, and one diagonal "
            "slants against the others. Three digits cannot fill those twelve cells, so one of "
            "their other candidates is true.")},
    [PM_TECHNIQUE_TRIDAGON_CHAIN] =
        {"tridagon-chain", 80, N_("Tridagon chain"),
         N_("One of a tridagon’s spare candidates is true, and a chain from each of them leads to "
            "the same conclusion.")},
    [PM_TECHNIQUE_SK_LOOP] =
        {"sk-loop", 84, N_("SK loop"),
         N_("Eight pairs of cells form a loop through two rows, two columns and four boxes, which "
            "can give them just enough digits. The rest of each house loses those digits.")},
    [PM_TECHNIQUE_EXOCET] =
        {"exocet", 92, N_("Junior exocet"),
         N_("Whichever digits two base cells take, three crossing lines force the same two into "
            "two target cells. So the targets hold nothing that the base lacks.")},
    [PM_TECHNIQUE_MSLS] =
        {"msls", 93, N_("Multi-sector locked set"),
         N_("Where some rows cross some columns, the houses can give the cells just enough digits "
            "to fill them. The rest of each house loses those digits.")},
    [PM_TECHNIQUE_COUNTING] =
        {
            "counting", 94, N_("Counting"),
            N_("With a price on each digit in each house, every solution costs the same. If the "
               "cheapest candidates of the cells use up that sum, the dearer ones are false.")},
    [PM_TECHNIQUE_TRIAL] = {"trial", 120, N_("Trial"),
                            N_("The last resort, and not a pattern: a candidate is assumed, and a "
                               "search finds no solution with it.")},
};

const char *pm_technique_id(PmTechnique technique) {
  return techniques[technique].id;
}

bool pm_technique_from_id(const char *id, PmTechnique *technique, GError **error) {
  for (int each = 0; each < PM_N_TECHNIQUES; each++)
    if (g_str_equal(id, techniques[each].id)) {
      *technique = each;
      return true;
    }
  g_autoptr(GString) choices = g_string_new(techniques[0].id);
  for (int each = 1; each < PM_N_TECHNIQUES; each++)
    g_string_append_printf(choices, ", %s", techniques[each].id);
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("Unknown technique “%s”: the choices are %s"),
              id, choices->str);
  return false;
}

const char *pm_technique_name(PmTechnique technique) {
  return _(techniques[technique].name);
}

const char *pm_technique_description(PmTechnique technique) {
  return _(techniques[technique].description);
}

int pm_technique_lowest_rating(PmTechnique technique) {
  return techniques[technique].lowest_rating;
}

bool pm_technique_on_scale(PmTechnique technique) {
  return PM_TECHNIQUE_BIT(technique) & PM_SCALE_TECHNIQUES;
}
