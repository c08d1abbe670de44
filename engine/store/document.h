/* A named, versioned JSON object in the user's data folder, as ROOT/NAME.json. Everything here
 * touches the disk, so it belongs on a worker thread.
 *
 * No file is ever lost. One from a newer release stays as it is, and every call fails with
 * PM_ERROR_TOO_NEW. One that is damaged is renamed out of the way by the call that meets it, which
 * fails with an error that says where it is; the next call starts afresh. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/store/disk.h"

typedef struct {
  const char *name;
  int version; /* From 1. */
  /* Optional: false makes the file damaged. It may bring an older "version" up to date. */
  bool (*accept)(JsonObject *content);
} PmDocumentType;

/* Empty if there is no file yet, and else with the members "format" and "version" too. */
JsonObject *pm_document_load(const char *root, const PmDocumentType *type, GError **error);

/* Replaces the document atomically and durably. */
bool pm_document_save(const char *root, const PmDocumentType *type, JsonObject *content,
                      GError **error);

/* Loads, lets `edit` change the content, and saves, all under the lock, so that what another
 * process wrote meanwhile is kept. If `edit` returns false, nothing is written. */
typedef bool (*PmDocumentEdit)(JsonObject *content, gpointer data);
bool pm_document_update(const char *root, const PmDocumentType *type, PmDocumentEdit edit,
                        gpointer data, GError **error);
