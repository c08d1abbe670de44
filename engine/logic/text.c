#include "engine/logic/text.h"

#include <glib/gi18n-lib.h>

PmText *pm_text_new(void) {
  PmText *text = g_new(PmText, 1);
  *text = (PmText){g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(PmSpan))};
  return text;
}

PmText *pm_text_copy(const PmText *text) {
  PmText *copy = pm_text_new();
  g_string_assign(copy->string, text->string->str);
  g_array_append_vals(copy->spans, text->spans->data, text->spans->len);
  return copy;
}

void pm_text_free(PmText *text) {
  if (!text)
    return;
  g_string_free(text->string, TRUE);
  g_array_unref(text->spans);
  g_free(text);
}

/* The phrase whose gap, in braces, begins at `at`. */
static const PmPhrase *phrase_at(const char *at, const PmPhrase *phrases, gsize n_phrases) {
  for (gsize i = 0; *at == '{' && i < n_phrases; i++)
    if (g_str_has_prefix(at + 1, phrases[i].gap) && at[1 + strlen(phrases[i].gap)] == '}')
      return &phrases[i];
  return NULL;
}

static void append_phrase(PmText *text, const PmPhrase *phrase) {
  const guint start = text->string->len;
  g_string_append(text->string, phrase->words);
  const PmSpan span = {start, text->string->len, phrase->role};
  if (span.role != PM_ROLE_NONE && span.end > span.start)
    g_array_append_val(text->spans, span);
}

void pm_text_add(PmText *text, const char *sentence, const PmPhrase *phrases, gsize n_phrases) {
  if (text->string->len)
    g_string_append_c(text->string, ' ');
  for (const char *at = sentence; *at; at++) {
    const PmPhrase *phrase = phrase_at(at, phrases, n_phrases);
    if (phrase) {
      append_phrase(text, phrase);
      at += strlen(phrase->gap) + 1;
    } else {
      g_string_append_c(text->string, *at);
    }
  }
  for (gsize i = 0; i < n_phrases; i++)
    g_free(phrases[i].words);
}

static GPtrArray *new_list(void) {
  return g_ptr_array_new_null_terminated(4, g_free, TRUE);
}

static char *join(const GPtrArray *items, const char *separator) {
  return g_strjoinv(separator, (char **)items->pdata);
}

static char *join_with_and(GPtrArray *items) {
  if (items->len < 2)
    return join(items, "");
  g_autofree char *last = g_ptr_array_steal_index(items, items->len - 1);
  /* Translators: between the items of a list. */
  g_autofree char *others = join(items, C_("list", ", "));
  /* Translators: the end of a list, as in “1, 2 and 5”. */
  return g_strdup_printf(C_("list", "%s and %s"), others, last);
}

char *pm_name_cells(PmCellSet cells) {
  g_autoptr(GPtrArray) names = new_list();
  PM_FOR_EACH_CELL (cell, cells)
    g_ptr_array_add(names, pm_notate_cells(pm_cells_of(cell)));
  return join_with_and(names);
}

char *pm_name_digits(PmDigits digits) {
  g_autoptr(GPtrArray) names = new_list();
  PM_FOR_EACH_DIGIT (digit, digits)
    g_ptr_array_add(names, g_strdup_printf("%d", digit));
  return join_with_and(names);
}

static char *name_house(const PmRules *rules, const PmHouse *house) {
  const int number = house->number + 1;
  switch (house->kind) {
  case PM_HOUSE_ROW:
    return g_strdup_printf(_("row %d"), number);
  case PM_HOUSE_COLUMN:
    return g_strdup_printf(_("column %d"), number);
  case PM_HOUSE_BOX:
    return pm_variants_have_regions(rules->variants) ? g_strdup_printf(_("region %d"), number)
                                                     : g_strdup_printf(_("box %d"), number);
  case PM_HOUSE_DIAGONAL:
    return g_strdup(number == 1 ? _("the falling diagonal") : _("the rising diagonal"));
  case PM_HOUSE_WINDOW:
    return pm_house_is_implied(house) ? g_strdup_printf(_("hidden window %d"), number)
                                      : g_strdup_printf(_("window %d"), number);
  case PM_HOUSE_GROUP:
    return g_strdup_printf(_("group %d"), number);
  case PM_HOUSE_EXTRA:
    return g_strdup_printf(_("extra region %d"), number);
  }
  g_assert_not_reached();
}

char *pm_name_houses(const PmRules *rules, PmHouseSet houses) {
  g_autoptr(GPtrArray) names = new_list();
  PM_FOR_EACH_BIT (house, houses)
    g_ptr_array_add(names, name_house(rules, &rules->houses[house]));
  return join_with_and(names);
}

/* Takes out of `rest` its lowest digit, and every other digit that has the very same cells. */
static bool take_block(PmGrid *rest, PmDigits *digits, PmCellSet *cells) {
  PmCellSet places[PM_DIGITS + 1] = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, rest->cells[cell])
      pm_cells_add(&places[digit], cell);

  *digits = 0;
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    if (*digits ? pm_cells_equal(places[digit], *cells) : !pm_cells_empty(places[digit])) {
      *digits |= pm_digit_bit(digit);
      *cells = places[digit];
    }
  for (int cell = 0; cell < PM_CELLS; cell++)
    rest->cells[cell] &= ~*digits;
  return *digits;
}

char *pm_name_candidates(const PmGrid *candidates) {
  g_autoptr(GPtrArray) names = new_list();
  PmGrid rest = *candidates;
  PmDigits digits = 0;
  PmCellSet cells = {0};
  while (take_block(&rest, &digits, &cells)) {
    g_autofree char *what = pm_name_digits(digits);
    g_autofree char *where = pm_name_cells(cells);
    /* Translators: digits and their cells, as in “5 and 7 in r1c2”. */
    g_ptr_array_add(names, g_strdup_printf(C_("candidates", "%s in %s"), what, where));
  }
  /* Translators: between the items of a list whose items are lists. */
  return join(names, C_("list", "; "));
}

char *pm_notate_digits(PmDigits digits) {
  GString *text = g_string_new(NULL);
  PM_FOR_EACH_DIGIT (digit, digits)
    g_string_append_c(text, '0' + digit);
  return g_string_free(text, FALSE);
}

/* Rows with the same columns are written together, as in r12c45. */
char *pm_notate_cells(PmCellSet cells) {
  PmDigits columns[PM_DIGITS] = {0};
  PM_FOR_EACH_CELL (cell, cells)
    columns[pm_cell_row(cell)] |= 1 << pm_cell_column(cell);

  g_autoptr(GPtrArray) blocks = new_list();
  for (int row = 0; row < PM_DIGITS; row++) {
    const PmDigits shared = columns[row];
    if (!shared)
      continue;
    PmDigits rows = 0;
    for (int other = row; other < PM_DIGITS; other++)
      if (columns[other] == shared) {
        rows |= 1 << other;
        columns[other] = 0;
      }
    g_autofree char *row_numbers = pm_notate_digits(rows);
    g_autofree char *column_numbers = pm_notate_digits(shared);
    g_ptr_array_add(blocks, g_strdup_printf("r%sc%s", row_numbers, column_numbers));
  }
  return join(blocks, ",");
}

char *pm_notate_houses(const PmRules *rules, PmHouseSet houses) {
  static const char letters[] = "rcbdwge"; /* By PmHouseKind. */
  GString *text = g_string_new(NULL);
  char last = 0;
  PM_FOR_EACH_BIT (index, houses) {
    const PmHouse *house = &rules->houses[index];
    if (letters[house->kind] != last)
      g_string_append_c(text, letters[house->kind]);
    last = letters[house->kind];
    g_string_append_c(text, '1' + house->number);
  }
  return g_string_free(text, FALSE);
}

static void notate_blocks(GPtrArray *items, PmGrid rest, const char *sign) {
  PmDigits digits = 0;
  PmCellSet cells = {0};
  while (take_block(&rest, &digits, &cells)) {
    g_autofree char *where = pm_notate_cells(cells);
    g_autofree char *what = pm_notate_digits(digits);
    g_ptr_array_add(items, sign ? g_strconcat(where, sign, what, NULL)
                                : g_strdup_printf("(%s)%s", what, where));
  }
}

char *pm_notate_candidates(const PmGrid *candidates) {
  g_autoptr(GPtrArray) items = new_list();
  notate_blocks(items, *candidates, NULL);
  return join(items, " ");
}

char *pm_notate_conclusions(const PmStep *step) {
  g_autoptr(GPtrArray) items = new_list();
  notate_blocks(items, step->candidates[PM_ROLE_PLACE], "=");
  notate_blocks(items, step->candidates[PM_ROLE_REMOVE], "<>");
  return join(items, ", ");
}
