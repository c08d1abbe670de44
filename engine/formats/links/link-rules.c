#include "engine/formats/links/link-rules.h"

#include <string.h>

/* Numbers the regions from 1, in the order of their labels. */
static bool number_regions(const int *labels, guint8 *regions) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    int lower = 0, equal = 0;
    for (int other = 0; other < PM_CELLS; other++) {
      lower += labels[other] < labels[cell];
      equal += labels[other] == labels[cell];
    }
    if (equal != PM_DIGITS)
      return false;
    regions[cell] = lower / PM_DIGITS + 1;
  }
  return true;
}

static bool are_boxes(const guint8 *regions) {
  guint8 of_box[PM_DIGITS] = {0};
  for (int cell = 0; cell < PM_CELLS; cell++) {
    guint8 *region = &of_box[pm_cell_box(cell)];
    if (*region && *region != regions[cell])
      return false;
    *region = regions[cell];
  }
  return true;
}

bool pm_link_set_regions(PmVariants *variants, const int *labels) {
  guint8 regions[PM_CELLS];
  if (!number_regions(labels, regions))
    return false;
  if (!are_boxes(regions))
    memcpy(variants->regions, regions, sizeof regions);
  return true;
}

void pm_link_add_disjoint_groups(PmVariants variants, GArray *houses) {
  PmRules storage;
  const PmHouse *regions = &pm_rules_peek(variants, &storage)->houses[PM_FIRST_REGION];
  for (int place = 0; place < PM_DIGITS; place++) {
    PmCellSet group = {0};
    for (int region = 0; region < PM_DIGITS; region++)
      pm_cells_add(&group, regions[region].cells[place]);
    g_array_append_val(houses, group);
  }
}

static bool has_house(const PmRules *rules, PmCellSet cells) {
  for (int house = 0; house < rules->n_houses; house++)
    if (pm_cells_equal(rules->houses[house].set, cells))
      return true;
  return false;
}

static bool is_listed(const GArray *houses, PmCellSet cells) {
  for (guint i = 0; i < houses->len; i++)
    if (pm_cells_equal(g_array_index(houses, PmCellSet, i), cells))
      return true;
  return false;
}

/* Whether all the further houses of a named rule are listed. */
static bool lists_rule(const GArray *houses, PmVariants rule) {
  const PmRules *rules = pm_rules_get(rule);
  for (int house = PM_FIRST_REGION + PM_DIGITS; house < rules->n_houses; house++)
    if (!pm_house_is_implied(&rules->houses[house]) && !is_listed(houses, rules->houses[house].set))
      return false;
  return true;
}

bool pm_link_add_houses(PmVariants *variants, const GArray *houses) {
  for (PmDiagonals diagonal = PM_FALLING_DIAGONAL; diagonal <= PM_RISING_DIAGONAL; diagonal++)
    if (lists_rule(houses, (PmVariants){.lone_diagonal = diagonal}))
      pm_variants_set_diagonals(variants, pm_variants_diagonals(*variants) | diagonal);
  if (lists_rule(houses, pm_variants_of(PM_VARIANT_WINDOKU)))
    variants->flags |= PM_VARIANT_WINDOKU;
  if (lists_rule(houses, pm_variants_of(PM_VARIANT_DISJOINT)))
    variants->flags |= PM_VARIANT_DISJOINT;

  PmRules rules;
  pm_rules_init(&rules, *variants);
  int extra = 0;
  for (guint i = 0; i < houses->len; i++) {
    const PmCellSet cells = g_array_index(houses, PmCellSet, i);
    if (has_house(&rules, cells))
      continue;
    PM_FOR_EACH_CELL (cell, cells)
      if (variants->extra_regions[cell])
        return false;
    extra++;
    PM_FOR_EACH_CELL (cell, cells)
      variants->extra_regions[cell] = extra;
    pm_rules_init(&rules, *variants);
  }
  return true;
}

GArray *pm_link_list_houses(PmVariants variants, guint kinds) {
  PmRules storage;
  const PmRules *rules = pm_rules_peek(variants, &storage);
  GArray *houses = g_array_new(FALSE, FALSE, sizeof(PmHouse));
  for (int house = 0; house < rules->n_houses; house++)
    if ((kinds | 1U << PM_HOUSE_EXTRA) >> rules->houses[house].kind & 1 &&
        !pm_house_is_implied(&rules->houses[house]))
      g_array_append_val(houses, rules->houses[house]);
  return houses;
}
