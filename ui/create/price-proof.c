#include "ui/create/price-proof.h"

#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/render/scene-prices.h"

struct _PmPriceProof {
  GtkBox parent_instance;
  GtkCheckButton *wanted;
  GtkLabel *argument;
  PmPrices prices;
};

G_DEFINE_FINAL_TYPE(PmPriceProof, pm_price_proof, GTK_TYPE_BOX)

void pm_price_proof_show(PmPriceProof *self, const PmPrices *prices) {
  gtk_widget_set_visible(GTK_WIDGET(self), prices != NULL);
  if (!prices)
    return;
  self->prices = *prices;
  const int total = pm_prices_total(prices);
  g_autofree char *number = g_strdup_printf(total < 0 ? "−%d" : "%d", ABS(total));
  g_autofree char *argument = g_strdup_printf(
      _("The tiles give each digit a price in each house, and a candidate costs its digit’s prices "
        "in the houses of its cell. Any solution pays each price once, so it costs %s. The lowest "
        "costs, at the feet of the cells, already add up to that. Only one candidate in each cell "
        "is so cheap, so there is only one solution."),
      number);
  gtk_label_set_text(self->argument, argument);
}

void pm_price_proof_paint(PmPriceProof *self, PmScene *scene) {
  if (gtk_widget_get_visible(GTK_WIDGET(self)) && gtk_check_button_get_active(self->wanted))
    pm_scene_add_prices(scene, &self->prices, 1);
}

static void on_toggled(PmPriceProof *self) {
  g_signal_emit_by_name(self, "changed");
}

static void pm_price_proof_class_init(PmPriceProofClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  pm_signal_new(klass, "changed", 0);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/price-proof.ui");
  gtk_widget_class_bind_template_child(widget_class, PmPriceProof, wanted);
  gtk_widget_class_bind_template_child(widget_class, PmPriceProof, argument);
  gtk_widget_class_bind_template_callback(widget_class, on_toggled);
}

static void pm_price_proof_init(PmPriceProof *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
