#include "ui/library/row-count.h"

struct _PmRowCount {
  GObject parent_instance;
  guint count;
};

static GType get_item_type(GListModel *model) {
  return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model) {
  return PM_ROW_COUNT(model)->count;
}

static gpointer get_item(GListModel *model, guint position) {
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void model_init(GListModelInterface *iface) {
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(PmRowCount, pm_row_count, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, model_init))

void pm_row_count_set(PmRowCount *self, guint count) {
  const guint before = self->count;
  const guint common = MIN(before, count);
  self->count = count;
  if (before != count)
    g_list_model_items_changed(G_LIST_MODEL(self), common, before - common, count - common);
}

static void pm_row_count_class_init(PmRowCountClass *klass) {
}

static void pm_row_count_init(PmRowCount *self) {
}
