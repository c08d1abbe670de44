#include "engine/logic/mention.h"

#include <string.h>

#include "engine/logic/text.h"

/* The cells that are named where `word` stands in `text`, at each of its letters alike. */
static void expect(const char *text, const char *word, const char *cells) {
  const int start = (int)(strstr(text, word) - text);
  for (int index = start; index < start + (int)strlen(word); index++) {
    const PmMention mention = pm_mention_at(text, index, pm_rules_get(PM_STANDARD_RULES));
    g_autofree char *found = pm_notate_cells(mention.cells);
    g_assert_cmpstr(found, ==, cells);
  }
}

static void test_cells(void) {
  expect("Remove 5 in r1c2 and r3c4.", "r3c4", "r3c4");
  expect("Remove 5 in r1c2 and r3c4.", " and ", "");
  expect("(5)r12c45,r9c9=(6)r1c1", "r12c45", "r12c45");
  expect("(5)r12c45,r9c9=(6)r1c1", "r9c9", "r9c9");
  expect("5r7c7", "r7c7", "r7c7");
  expect("r0c1 r1c rc1 or1c1 r1c10", "r0c1 r1c rc1 or1c1 r1c10", "");
}

static void test_houses(void) {
  expect("Row 3 crosses box 2.", "Row 3", "r3c123456789");
  expect("Row 3 crosses box 2.", "box 2", "r123c456");
  expect("arrow 3, row 31, window 1", "arrow 3, row 31, window 1", "");

  const PmRules *rules =
      pm_rules_get(pm_variants_of(PM_VARIANT_X | PM_VARIANT_WINDOKU | PM_VARIANT_DISJOINT));
  for (int house = 0; house < rules->n_houses; house++) {
    g_autofree char *name = pm_name_houses(rules, (PmHouseSet)1 << house);
    const PmMention mention = pm_mention_at(name, 1, rules);
    g_assert_true(pm_cells_equal(mention.cells, rules->houses[house].set));
    g_assert_cmpint(mention.end, ==, strlen(name));
    g_assert_true(pm_cells_empty(pm_mention_at(name, mention.end, rules).cells));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mention/cells", test_cells);
  g_test_add_func("/mention/houses", test_houses);
  return g_test_run();
}
