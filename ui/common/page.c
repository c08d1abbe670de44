#include "ui/common/page.h"

G_DEFINE_INTERFACE(PmPage, pm_page, GTK_TYPE_WIDGET)

static void pm_page_default_init(PmPageInterface *iface) {
  g_signal_new("page-changed", PM_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

PmRecord *pm_page_dup_record(PmPage *page) {
  const PmPageInterface *iface = PM_PAGE_GET_IFACE(page);
  return iface->dup_record ? iface->dup_record(page) : NULL;
}

bool pm_page_take_record(PmPage *page, const PmRecord *record) {
  const PmPageInterface *iface = PM_PAGE_GET_IFACE(page);
  return iface->take_record && iface->take_record(page, record);
}

void pm_page_edit_record(PmPage *page, const PmRecord *record) {
  const PmPageInterface *iface = PM_PAGE_GET_IFACE(page);
  if (iface->edit_record)
    iface->edit_record(page, record);
}

bool pm_page_print(PmPage *page) {
  const PmPageInterface *iface = PM_PAGE_GET_IFACE(page);
  return iface->print && iface->print(page);
}

bool pm_page_can_step(PmPage *page, int direction) {
  const PmPageInterface *iface = PM_PAGE_GET_IFACE(page);
  return iface->can_step && iface->can_step(page, direction);
}

void pm_page_step(PmPage *page, int direction) {
  if (pm_page_can_step(page, direction))
    PM_PAGE_GET_IFACE(page)->step(page, direction);
}

void pm_page_changed(PmPage *page) {
  g_signal_emit_by_name(page, "page-changed");
}
