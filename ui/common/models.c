#include "ui/common/models.h"

#include <stdbool.h>

/* A property's id is the offset of its field, and its spec carries the class's `bind`. */
#define BIND g_quark_from_static_string("pm-bind-models")
#define MODEL_FLAG (1 << G_PARAM_USER_SHIFT)

static bool has_all_models(GObject *object) {
  guint count;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties(G_OBJECT_GET_CLASS(object), &count);
  for (guint i = 0; i < count; i++)
    if (specs[i]->flags & MODEL_FLAG && !g_object_get_data(object, specs[i]->name))
      return false;
  return true;
}

static void set_model(GObject *object, guint offset, const GValue *value, GParamSpec *spec) {
  gpointer *field = G_STRUCT_MEMBER_P(object, offset);
  g_return_if_fail(!*field && g_value_get_object(value));
  *field = g_value_dup_object(value);
  g_object_set_data_full(object, spec->name, *field, g_object_unref);
  void (*bind)(gpointer) = g_param_spec_get_qdata(spec, BIND);
  if (bind && has_all_models(object))
    bind(object);
}

static void get_model(GObject *object, guint offset, GValue *value, GParamSpec *spec) {
  g_value_set_object(value, G_STRUCT_MEMBER(gpointer, object, offset));
}

void pm_class_install_models(GObjectClass *klass, GCallback bind, const PmModelField *fields) {
  klass->set_property = set_model;
  klass->get_property = get_model;
  for (const PmModelField *field = fields; field->name; field++) {
    GParamSpec *spec = g_param_spec_object(field->name, NULL, NULL, field->type,
                                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | MODEL_FLAG);
    g_param_spec_set_qdata(spec, BIND, bind);
    g_object_class_install_property(klass, field->offset, spec);
  }
}

void pm_pass_models(gpointer from, gpointer to) {
  guint count;
  g_autofree GParamSpec **specs = g_object_class_list_properties(G_OBJECT_GET_CLASS(to), &count);
  for (guint i = 0; i < count; i++) {
    if (!(specs[i]->flags & MODEL_FLAG))
      continue;
    g_autoptr(GObject) model = NULL;
    g_object_get(from, specs[i]->name, &model, NULL);
    g_object_set(to, specs[i]->name, model, NULL);
  }
}
