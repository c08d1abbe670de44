/* The switch that puts a priced puzzle's prices on the board, with the argument in words.
 * Emits "changed" when it is switched. */
#pragma once

#include <adwaita.h>

#include "ui/render/scene.h"

#define PM_TYPE_PRICE_PROOF (pm_price_proof_get_type())
G_DECLARE_FINAL_TYPE(PmPriceProof, pm_price_proof, PM, PRICE_PROOF, GtkBox)

/* Copies the prices. NULL hides the widget. */
void pm_price_proof_show(PmPriceProof *self, const PmPrices *prices);

/* Adds the prices, if there are any and they are switched on. */
void pm_price_proof_paint(PmPriceProof *self, PmScene *scene);
