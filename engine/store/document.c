#include "engine/store/document.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/store/json-text.h"

enum {
  MAX_BYTES = 16 << 20,
  MAX_VALUES = 500000,
};

static char *path_of(const char *root, const PmDocumentType *type) {
  return g_strconcat(root, G_DIR_SEPARATOR_S, type->name, ".json", NULL);
}

static char *format_of(const PmDocumentType *type) {
  return g_strconcat("pencilmark-", type->name, NULL);
}

static JsonNode *member(JsonObject *object, const char *key, GType value_type) {
  JsonNode *node = object ? json_object_get_member(object, key) : NULL;
  return node && json_node_get_value_type(node) == value_type ? node : NULL;
}

static JsonObject *parse(GBytes *bytes, const PmDocumentType *type, GError **error) {
  g_autoptr(JsonObject) content =
      pm_json_text_fits(bytes, MAX_VALUES, MAX_VALUES) ? pm_json_text_parse(bytes) : NULL;
  JsonNode *format = member(content, "format", G_TYPE_STRING);
  JsonNode *version = member(content, "version", G_TYPE_INT64);
  g_autofree char *expected = format_of(type);
  const bool ours = format && version && g_str_equal(json_node_get_string(format), expected) &&
                    json_node_get_int(version) >= 1;
  if (ours && json_node_get_int(version) > type->version)
    g_set_error(error, PM_ERROR, PM_ERROR_TOO_NEW,
                _("“%s.json” was saved by a newer version of Pencilmark"), type->name);
  else if (ours && (!type->accept || type->accept(content)))
    return g_steal_pointer(&content);
  else
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("“%s.json” is damaged"), type->name);
  return NULL;
}

static JsonObject *load_locked(const char *path, const PmDocumentType *type, GError **error) {
  if (!pm_disk_stamp(path))
    return json_object_new();
  g_autoptr(GError) cause = NULL;
  g_autoptr(GBytes) bytes = pm_disk_read(path, MAX_BYTES, &cause);
  JsonObject *content = bytes ? parse(bytes, type, &cause) : NULL;
  if (g_error_matches(cause, PM_ERROR, PM_ERROR_TOO_NEW))
    g_propagate_error(error, g_steal_pointer(&cause));
  else if (cause)
    pm_disk_set_aside(path, cause, error);
  return content;
}

static void copy_member(JsonObject *from, const char *key, JsonNode *node, gpointer to) {
  if (!json_object_has_member(to, key))
    json_object_set_member(to, key, json_node_copy(node));
}

static bool save_locked(const char *path, const PmDocumentType *type, JsonObject *content,
                        GError **error) {
  g_autoptr(JsonObject) whole = json_object_new();
  g_autofree char *format = format_of(type);
  json_object_set_string_member(whole, "format", format);
  json_object_set_int_member(whole, "version", type->version);
  json_object_foreach_member(content, copy_member, whole);
  g_autoptr(GBytes) bytes = pm_json_text_write(whole);
  /* A file that could not be read again must not take the place of one that can. */
  if (g_bytes_get_size(bytes) <= MAX_BYTES && pm_json_text_fits(bytes, MAX_VALUES, MAX_VALUES))
    return pm_disk_write(path, bytes, error);
  g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE, _("“%s.json” would be too large"), type->name);
  return false;
}

JsonObject *pm_document_load(const char *root, const PmDocumentType *type, GError **error) {
  g_autofree char *path = path_of(root, type);
  if (!pm_disk_stamp(path))
    return json_object_new();
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_disk_lock(root);
  return load_locked(path, type, error);
}

bool pm_document_save(const char *root, const PmDocumentType *type, JsonObject *content,
                      GError **error) {
  g_autofree char *path = path_of(root, type);
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_disk_lock(root);
  g_autoptr(JsonObject) before = load_locked(path, type, error);
  return before && save_locked(path, type, content, error);
}

bool pm_document_update(const char *root, const PmDocumentType *type, PmDocumentEdit edit,
                        gpointer data, GError **error) {
  g_autofree char *path = path_of(root, type);
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_disk_lock(root);
  g_autoptr(JsonObject) content = load_locked(path, type, error);
  return content && (!edit(content, data) || save_locked(path, type, content, error));
}
