#include "engine/learn/course.h"

#include <glib/gi18n-lib.h>

#include "engine/logic/wording.h"

enum {
  EXAMPLE_SEED = 1
};

#define DIGIT PM_SHOW_DIGIT
#define HOUSES PM_SHOW_FIRST_HOUSES
#define BASE (PM_SHOW_FIRST_HOUSES | PM_SHOW_FIRST)
#define COVER (BASE | PM_SHOW_SECOND_HOUSES)
#define TWO_ROLES (PM_SHOW_FIRST | PM_SHOW_SECOND)
#define PATTERN (TWO_ROLES | PM_SHOW_THIRD | PM_SHOW_KEY)
#define STRONG (PATTERN | PM_SHOW_STRONG_LINKS)
#define LINKS (STRONG | PM_SHOW_WEAK_LINKS)
#define REMOVE PM_SHOW_REMOVE
#define PLACE PM_SHOW_PLACE
#define RESULT PM_SHOW_RESULT
#define PROOF PM_SHOW_PROOF

static const char read_the_chain[] =
    N_("Here is the whole argument. Go through it line by line with the arrows.");

static const char no_room[] = N_("That leaves no room there for any other digit. Strike {remove}.");
static const char single_follows[] =
    N_("Now {place_cells} is the only place left for {place_digits} in {first_houses}.");

static const PmLesson lessons[] = {
    {"only-place",
     PM_LEVEL_EASY,
     PM_TECHNIQUE_HIDDEN_SINGLE,
     {{0, N_("The rules are those of the newspaper: each row, column and box needs the digits 1 to "
             "9. The small digits in a cell are its candidates. One of them is right, and no "
             "other digit may go there.")},
      {HOUSES, N_("Look at {first_houses}, which is outlined. It needs its {place_digits} "
                  "somewhere, so look for that among its candidates.")},
      {HOUSES | DIGIT | PLACE,
       N_("There is just one, in {place_cells}: r is the row and c the column. So that is where "
          "the {place_digits} goes. This is called a hidden single.")},
      {DIGIT | RESULT, N_("Once it is placed, the small {place_digits}s of its row, column and "
                          "box vanish by themselves. That opens up the next move.")}},
     N_("The Only Place")},
    {"last-candidate",
     PM_LEVEL_EASY,
     PM_TECHNIQUE_NAKED_SINGLE,
     {{0, N_("Each digit that you place takes candidates from other cells. Keep an eye on the "
             "cells that are running low.")},
      {PLACE, N_("Only {place_digits} is left in {place_cells}, so that is its digit. This is "
                 "called a naked single.")},
      {RESULT, N_("Placing it takes more candidates away, and so it goes on. The two kinds of "
                  "single are the heart of every Easy puzzle.")}},
     N_("The Last Candidate")},
    {"scanning",
     PM_LEVEL_EASY,
     PM_TECHNIQUE_HIDDEN_SINGLE,
     {{0, N_("This is how a puzzle starts: no large digits, and too many small ones to take in. "
             "So do not try. Look at one digit at a time.")},
      {DIGIT, N_("Light a digit, here {place_digits}, and the others fade. In a game, the keys + "
                 "and − or the Highlight tool go from one digit to the next.")},
      {DIGIT | HOUSES, N_("Now count the lit places in each box, then in each row and column. In "
                          "{first_houses} there is just one.")},
      {DIGIT | RESULT, N_("Place it, and look at the same digit again, since it has just lost "
                          "some places. When it gives no more, light the next.")}},
     N_("Scanning One Digit"),
     PM_LESSON_SCAN},

    {"pointing",
     PM_LEVEL_MEDIUM,
     PM_TECHNIQUE_POINTING,
     {{0, N_("Here no digit can be placed, and from Medium on that is normal. The way forward is "
             "to strike candidates that cannot be right. A strike is as good a move as a digit.")},
      {DIGIT | BASE, N_("Light {first_digits} and look at {first_houses}. Its {first_digits} is "
                        "in one of {first_cells}. We do not know which, and need not.")},
      {DIGIT | COVER, N_("They all lie in {second_houses}. So whichever it is, {second_houses} "
                         "gets its {first_digits} inside this box.")},
      {DIGIT | COVER | REMOVE, N_("Then the rest of {second_houses} cannot have one. Strike "
                                  "{remove}. The box points along the line: this is pointing.")}},
     N_("Strike Before You Place")},
    {"strike-then-place",
     PM_LEVEL_MEDIUM,
     PM_TECHNIQUE_DIRECT_POINTING,
     {{DIGIT | PM_SHOW_THIRD_HOUSES,
       N_("What is a strike good for? In {third_houses}, {place_digits} has more than one place, "
          "so it cannot be placed yet.")},
      {DIGIT | COVER | REMOVE,
       N_("But in {first_houses}, its places all lie in {second_houses}. That strikes {remove}.")},
      {DIGIT | PM_SHOW_THIRD_HOUSES | REMOVE | PLACE,
       N_("Now {place_cells} is the only place left in {third_houses}. After every strike, look "
          "at the box, the row and the column that lost a candidate.")}},
     N_("A Strike Opens a Single")},
    {"claiming",
     PM_LEVEL_MEDIUM,
     PM_TECHNIQUE_CLAIMING,
     {{DIGIT | BASE, N_("Pointing also works the other way round. In {first_houses}, "
                        "{first_digits} can go only in {first_cells}.")},
      {DIGIT | COVER, N_("They all lie in {second_houses}. The line claims the {first_digits} of "
                         "that box for itself.")},
      {DIGIT | COVER | REMOVE,
       N_("So the other cells of {second_houses} cannot have it. Strike {remove}.")}}},
    {"naked-pair",
     PM_LEVEL_MEDIUM,
     PM_TECHNIQUE_NAKED_PAIR,
     {{BASE, N_("Now look at cells instead of digits. In {first_houses}, the cells {first_cells} "
                "have the same two candidates, {first_digits}, and no others.")},
      {BASE, N_("One of them takes the one digit, and the other takes the other. Either way round, "
                "both digits are used up.")},
      {BASE | REMOVE, N_("So no other cell of {first_houses} can have them. Strike {remove}.")}}},
    {"hidden-pair",
     PM_LEVEL_MEDIUM,
     PM_TECHNIQUE_HIDDEN_PAIR,
     {{HOUSES, N_("A pair can hide among other candidates. Look in {first_houses} for digits that "
                  "have only two places.")},
      {BASE, N_("The digits {first_digits} have the same two: {first_cells}. They need both "
                "cells.")},
      {BASE | REMOVE, no_room}}},
    {"pair-then-place",
     PM_LEVEL_MEDIUM,
     PM_TECHNIQUE_DIRECT_HIDDEN_PAIR,
     {{BASE, N_("Here is a hidden pair again: in {first_houses}, {first_digits} can go only in "
                "{first_cells}.")},
      {BASE | REMOVE, no_room},
      {BASE | REMOVE | PLACE, single_follows}},
     N_("A Pair Opens a Single")},
    {"triple-then-place",
     PM_LEVEL_MEDIUM,
     PM_TECHNIQUE_DIRECT_HIDDEN_TRIPLE,
     {{BASE, N_("Three digits can do the same. In {first_houses}, {first_digits} can go only in "
                "{first_cells}, though not each of them in all three.")},
      {BASE | REMOVE, no_room},
      {BASE | REMOVE | PLACE, single_follows}},
     N_("A Triple Opens a Single")},
    {"x-wing",
     PM_LEVEL_MEDIUM,
     PM_TECHNIQUE_X_WING,
     {{DIGIT | BASE, N_("Light {first_digits}. It has just two places in each of {first_houses}.")},
      {DIGIT | COVER, N_("The four places are the corners of a rectangle. The two "
                         "{first_digits}s must take opposite corners, so each of {second_houses} "
                         "gets one.")},
      {DIGIT | COVER | REMOVE,
       N_("So the other cells of {second_houses} cannot have it. Strike {remove}.")}}},
    {"opening",
     PM_LEVEL_MEDIUM,
     PM_TECHNIQUE_POINTING,
     {{0, N_("You now know all that a Medium puzzle needs. It often takes several strikes before "
             "its first digit, so you are not stuck when nothing can be placed.")},
      {0, N_("In some puzzles only a few cells show candidates. A blank cell may hold any digit "
             "that its row, column and box allow. Show All Candidates, in the game menu, makes "
             "such a puzzle look like this one.")},
      {DIGIT, N_("Go through the digits in turn. For each, look for a single, then for a box or a "
                 "line that confines it, then for an X-wing. After that, look for pairs.")},
      {PROOF, N_("This is the first step here. Strike what it rules out, and go round again. In a "
                 "game, a right click or Ctrl with a digit strikes.")}},
     N_("Opening a Medium Puzzle"),
     PM_LESSON_OPENING},

    {"naked-triple",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_NAKED_TRIPLE,
     {{BASE, N_("What works for two cells works for three. In {first_houses}, the cells "
                "{first_cells} have only {first_digits} between them.")},
      {BASE, N_("No cell needs to have all three. Three cells need three digits, so these are used "
                "up.")},
      {BASE | REMOVE, N_("So no other cell of {first_houses} can have them. Strike {remove}.")}}},
    {"hidden-triple",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_HIDDEN_TRIPLE,
     {{HOUSES, N_("Look in {first_houses} for digits that have only two or three places.")},
      {BASE, N_("Between them, {first_digits} can go only in {first_cells}. They need all three "
                "cells.")},
      {BASE | REMOVE, no_room}}},
    {"swordfish",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_SWORDFISH,
     {{DIGIT | BASE, N_("A swordfish is an X-wing of three lines. In each of {first_houses}, "
                        "{first_digits} has two or three places.")},
      {DIGIT | COVER, N_("They all lie in {second_houses}. Three {first_digits}s go into three "
                         "lines, so each of those gets one.")},
      {DIGIT | COVER | REMOVE,
       N_("So the other cells of {second_houses} cannot have it. Strike {remove}.")}}},
    {"skyscraper",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_SKYSCRAPER,
     {{DIGIT | HOUSES | STRONG,
       N_("In each of {first_houses}, {first_digits} has just two places. If it is not in the "
          "one, it is in the other. That is a strong link, drawn solid.")},
      {DIGIT | LINKS, N_("The ends {second_cells} see each other: they share a row, column or "
                         "box, so they cannot both be true. That is a weak link, drawn dashed.")},
      {DIGIT | LINKS | REMOVE,
       N_("So at least one of the far ends, {first_cells}, is true. A cell that sees both cannot "
          "have the digit. Strike {remove}.")}},
     N_("Strong Links: the Skyscraper")},
    {"two-string-kite",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_TWO_STRING_KITE,
     {{DIGIT | HOUSES | STRONG, N_("The two strong links need not be parallel. Here "
                                   "{first_digits} has one in each of {first_houses}.")},
      {DIGIT | LINKS, N_("The ends {second_cells} meet in one box, which has room for only one "
                         "{first_digits}.")},
      {DIGIT | LINKS | REMOVE,
       N_("So at least one of the far ends, {first_cells}, is true. A cell that sees both cannot "
          "have the digit. Strike {remove}.")}}},
    {"empty-rectangle",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_EMPTY_RECTANGLE,
     {{DIGIT | HOUSES | STRONG,
       N_("The end of a link may be a group of places. If a box has {first_digits} only in one row "
          "and one column, it is in the row or else in the column: a strong link.")},
      {DIGIT | LINKS, N_("A weak link joins one of these arms to a second strong link, just as in "
                         "a skyscraper.")},
      {DIGIT | LINKS | REMOVE,
       N_("So one end is true, and whatever sees both ends is false. Strike {remove}.")}}},
    {"xy-wing",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_XY_WING,
     {{PM_SHOW_FIRST, N_("Start from a cell with two candidates, the pivot: {first_cells} has "
                         "{first_digits}.")},
      {PATTERN, N_("It sees two more such cells, the pincers {second_cells}. Each has one digit of "
                   "the pivot, and both have {key_digits}.")},
      {LINKS, N_("Whichever digit the pivot takes, one pincer loses it and is left with "
                 "{key_digits}.")},
      {LINKS | REMOVE,
       N_("So a cell that sees both pincers cannot have {key_digits}. Strike {remove}.")}}},
    {"xyz-wing",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_XYZ_WING,
     {{PATTERN, N_("This is like an XY-wing, but the pivot {first_cells} has {key_digits} too, "
                   "like the pincers {second_cells}.")},
      {LINKS, N_("If the pivot takes one of {first_digits}, a pincer is left with {key_digits}. "
                 "Otherwise the pivot is {key_digits} itself.")},
      {LINKS | REMOVE, N_("So a cell must see all three to lose {key_digits}. Strike {remove}.")}}},
    {"finned-fish",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_FINNED_FISH,
     {{DIGIT | COVER | PM_SHOW_KEY,
       N_("In {first_houses}, {first_digits} is almost confined to {second_houses}. What spoils "
          "it is the fin: {key_cells}.")},
      {DIGIT | COVER | PM_SHOW_KEY,
       N_("Either the digit is in the fin, or it is not and the fish works as usual.")},
      {DIGIT | COVER | PM_SHOW_KEY | REMOVE,
       N_("What the fish rules out and the fin sees is false both ways. Strike {remove}.")}}},
    {"w-wing",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_W_WING,
     {{PM_SHOW_FIRST | PM_SHOW_KEY, N_("The cells {first_cells} have the same two candidates, but "
                                       "do not see each other.")},
      {LINKS | PM_SHOW_SECOND_HOUSES,
       N_("In {second_houses}, {second_digits} is in one of {second_cells}, and each of those sees "
          "one of our cells. So ours cannot both be {second_digits}.")},
      {LINKS | REMOVE, N_("One of them is {key_digits}, so a cell that sees both cannot have it. "
                          "Strike {remove}.")}}},
    {"unique-rectangle",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_UNIQUE_RECTANGLE,
     {{PM_SHOW_FIRST, N_("The cells {first_cells} form a rectangle in two boxes, and all of them "
                         "have {first_digits}.")},
      {PM_SHOW_FIRST, N_("If those two digits filled all four, they could be swapped, and the "
                         "puzzle would have two solutions. It has one, so some corner takes "
                         "another digit.")},
      {PROOF, N_("What follows depends on the corners that have other candidates.")}}},
    {"simple-colouring",
     PM_LEVEL_HARD,
     PM_TECHNIQUE_SIMPLE_COLOURING,
     {{DIGIT, N_("Light {first_digits}, and look for its strong links: the rows, columns and "
                 "boxes where it has just two places.")},
      {DIGIT | LINKS, N_("Follow the links that touch, and give the two ends of each different "
                         "colours. One colour is true all through, and the other false.")},
      {PROOF, N_("A candidate that sees both colours is false. So is a colour that sees "
                 "itself.")}}},

    {"x-chain",
     PM_LEVEL_EXPERT,
     PM_TECHNIQUE_X_CHAIN,
     {{DIGIT | STRONG, N_("A skyscraper has two strong links. A chain may have any number.")},
      {DIGIT | LINKS, N_("Weak links join them, so strong and weak take turns. If the first end is "
                         "false, the next is true, the next false, and so on to a true last end.")},
      {DIGIT | LINKS | REMOVE,
       N_("So one end is true, and whatever sees both ends is false. Strike {remove}.")},
      {PROOF, read_the_chain}}},
    {"xy-chain",
     PM_LEVEL_EXPERT,
     PM_TECHNIQUE_XY_CHAIN,
     {{STRONG, N_("A cell with two candidates is a strong link too: if it is not the one, it is "
                  "the other.")},
      {LINKS, N_("Join such cells by digits that they share, and each forces the next. An XY-wing "
                 "is a chain of three.")},
      {LINKS | REMOVE,
       N_("So one end is true, and whatever sees both ends is false. Strike {remove}.")},
      {PROOF, read_the_chain}}},
    {"aic",
     PM_LEVEL_EXPERT,
     PM_TECHNIQUE_AIC,
     {{STRONG, N_("One chain may mix both kinds of strong link: two places of a digit, and two "
                  "candidates of a cell.")},
      {LINKS, N_("A weak link may stay inside a cell too, since a cell holds only one digit. All "
                 "that matters is that strong and weak take turns.")},
      {PROOF, read_the_chain}}},
    {"nice-loop",
     PM_LEVEL_EXPERT,
     PM_TECHNIQUE_NICE_LOOP,
     {{LINKS, N_("Sometimes the two ends of a chain see each other. That closes it into a loop.")},
      {LINKS | REMOVE,
       N_("Cut the loop at any weak link, and a chain is left. So every weak link has a true end, "
          "and whatever sees both ends of one is false. Strike {remove}.")},
      {PROOF, read_the_chain}}},
    {"als-xz",
     PM_LEVEL_EXPERT,
     PM_TECHNIQUE_ALS_XZ,
     {{PM_SHOW_FIRST,
       N_("Set A, {first_cells}, has {first_digits}: one digit more than it has cells. It is an "
          "almost locked set, or ALS. If it loses one digit, it holds all the others.")},
      {PATTERN, N_("Set B, {second_cells}, is another. Every {key_digits} in A sees every "
                   "{key_digits} in B, so at least one set goes without it.")},
      {PATTERN | REMOVE, N_("That set holds all its other digits. So a digit that both have is in "
                            "A or in B, and is false where it sees them all. Strike {remove}.")}},
     N_("Almost Locked Sets")},
    {"als-xy-wing",
     PM_LEVEL_EXPERT,
     PM_TECHNIQUE_ALS_XY_WING,
     {{PATTERN, N_("Almost locked sets can stand in for the cells of an XY-wing. Here are three "
                   "of them.")},
      {LINKS, N_("The middle set shares one digit with each of the others, and needs at least one "
                 "of the two. So one of the outer sets loses a digit, and holds all its others.")},
      {PROOF, N_("Longer rows of sets work in the same way, and so do chains that pass through "
                 "them.")}}},
};

int pm_course_count(void) {
  return G_N_ELEMENTS(lessons);
}

const PmLesson *pm_course_lesson(int index) {
  return &lessons[index];
}

int pm_lesson_index(const PmLesson *lesson) {
  return (int)(lesson - lessons);
}

const PmLesson *pm_lesson_of_technique(PmTechnique technique) {
  for (int i = 0; i < pm_course_count(); i++)
    if (lessons[i].technique == technique)
      return &lessons[i];
  return NULL;
}

const char *pm_lesson_title(const PmLesson *lesson) {
  return lesson->title ? _(lesson->title) : pm_technique_name(lesson->technique);
}

int pm_lesson_count_moves(const PmLesson *lesson) {
  int count = 0;
  while (count < PM_MOST_LESSON_MOVES && lesson->moves[count].text)
    count++;
  return count;
}

PmDrill *pm_lesson_new_example(const PmLesson *lesson, const PmLimit *limit) {
  if (lesson->kind == PM_LESSON_OPENING)
    return pm_drill_new_opening(EXAMPLE_SEED, limit);
  if (lesson->kind == PM_LESSON_SCAN)
    return pm_drill_new(lesson->technique, EXAMPLE_SEED, 0, limit);
  return pm_drill_new_example(lesson->technique, limit);
}

PmText *pm_lesson_move_text(const PmLessonMove *move, const PmStep *step) {
  PmText *text = pm_text_new();
  pm_text_add_template(text, step, _(move->text));
  return text;
}

int pm_step_lone_digit(const PmStep *step) {
  PmDigits digits = 0;
  for (PmRole role = 0; role < PM_N_ROLES; role++)
    digits |= pm_step_digits(step, role);
  for (guint i = 0; i < pm_step_count_branches(step); i++) {
    const GArray *links = g_array_index(step->branches, PmBranch, i).links;
    for (guint j = 0; j < links->len; j++)
      digits |= pm_digit_bit(g_array_index(links, PmLink, j).to.digit);
  }
  const bool by_cell = step->technique == PM_TECHNIQUE_NAKED_SINGLE;
  return pm_digits_count(digits) == 1 && !by_cell ? pm_digits_first(digits) : 0;
}
