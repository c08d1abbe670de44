/* A row that folds out to a switch for each rule that a generator can be asked for.
 *
 * Property: "rule-set", a PmRuleSet. Signal: "edit-map" (PmRule rule). */
#pragma once

#include <adwaita.h>

#include "engine/core/rule-set.h"

#define PM_TYPE_RULES_ROW (pm_rules_row_get_type())
G_DECLARE_FINAL_TYPE(PmRulesRow, pm_rules_row, PM, RULES_ROW, AdwExpanderRow)

/* For the editor: the other rules too, and a button for each map that is in use. */
void pm_rules_row_offer_every_rule(PmRulesRow *self);
