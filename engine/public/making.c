#include <glib/gi18n-lib.h>

#include "engine/generate/classic.h"
#include "engine/generate/diagonal.h"
#include "engine/generate/eliminate.h"
#include "engine/generate/graded.h"
#include "engine/generate/minimize.h"
#include "engine/public/objects.h"

typedef struct {
  PmVariants variants;
  bool has_level;
  PmLevel level;
  PmGeneration generation;
} Order;

static PmRecord *make_graded(const Order *order, GError **error) {
  const PmGradedOptions options = {.variants = order->variants, .level = order->level};
  return pm_graded(&options, &order->generation, error);
}

static PmRecord *make_classic(const Order *order, GError **error) {
  const PmClassicOptions options = {
      .variants = order->variants, .has_level = order->has_level, .level = order->level};
  return pm_classic(&options, &order->generation, error);
}

static PmRecord *make_diagonal(const Order *order, GError **error) {
  PmDiagonalOptions options = PM_DIAGONAL_DEFAULTS;
  options.variants = order->variants;
  options.has_level = order->has_level;
  options.level = order->level;
  return pm_diagonal(&options, &order->generation, error);
}

static PmRecord *make_by_elimination(const Order *order, GError **error) {
  if (order->has_level) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        _("The elimination method cannot aim at a level"));
    return NULL;
  }
  PmEliminateOptions options = PM_ELIMINATE_DEFAULTS;
  options.variants = order->variants;
  return pm_eliminate(&options, &order->generation, error);
}

PencilmarkPuzzle *pencilmark_generate(const char *method, const char *level, const char *rules,
                                      guint64 seed, guint64 index, const PencilmarkLimit *limit,
                                      GError **error) {
  static const struct {
    const char *id;
    PmRecord *(*make)(const Order *order, GError **error);
  } methods[] = {
      {PM_GRADED_METHOD, make_graded},
      {PM_CLASSIC_METHOD, make_classic},
      {PM_DIAGONAL_METHOD, make_diagonal},
      {PM_ELIMINATE_METHOD, make_by_elimination},
  };
  g_return_val_if_fail(method, NULL);
  Order order = {.has_level = level != NULL,
                 .generation = {.seed = seed, .index = index, .limit = pm_public_limit(limit)}};
  if (!pm_public_rules(rules, &order.variants, error) ||
      (level && !pm_level_from_id(level, &order.level, error)))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(methods); i++)
    if (g_str_equal(method, methods[i].id))
      return pm_public_puzzle(methods[i].make(&order, error));
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("Unknown method “%s”"), method);
  return NULL;
}

PencilmarkPuzzle *pencilmark_minimize(const PencilmarkPuzzle *puzzle, guint64 seed,
                                      const PencilmarkLimit *limit, GError **error) {
  g_return_val_if_fail(puzzle, NULL);
  const PmGeneration generation = {.seed = seed, .limit = pm_public_limit(limit)};
  return pm_public_puzzle(pm_minimize(&puzzle->record->puzzle, &generation, error));
}
