/* A row that folds out to a switch for each variant. Property: "variants", a PmVariantFlags. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_RULES_ROW (pm_rules_row_get_type())
G_DECLARE_FINAL_TYPE(PmRulesRow, pm_rules_row, PM, RULES_ROW, AdwExpanderRow)
