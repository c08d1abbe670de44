/* The application owns the models, and widgets get them as the properties "session", "library" and
 * "ratings". Each is set once, while the window is built, and lasts as long as its holder. */
#pragma once

#include <glib-object.h>

typedef struct {
  const char *name;
  GType type;
  guint offset;
} PmModelField;

/* The field of the struct has the name of the property. */
#define PM_MODEL(Struct, field, type)                                                              \
  { #field, (type), G_STRUCT_OFFSET(Struct, field) }

/* In class_init, for a class with no other properties. `bind(self)`, which may be NULL, is called
 * when the last model is set: it connects to them, shows their state, and passes them on.
 * Action groups belong in init: with GTK 4.8, children miss one that is inserted after they have
 * joined a window. */
#define pm_class_take_models(klass, bind, ...)                                                     \
  pm_class_install_models(G_OBJECT_CLASS(klass), G_CALLBACK(bind),                                 \
                          (const PmModelField[]){__VA_ARGS__, {NULL}})
void pm_class_install_models(GObjectClass *klass, GCallback bind, const PmModelField *fields);

/* Gives `to` each model that it takes. `from` must have them all. */
void pm_pass_models(gpointer from, gpointer to);
