/* A folder of files of one type, each named by an id: ROOT/FOLDER/ID.EXTENSION. Everything here
 * that touches the disk belongs on a worker thread. */
#pragma once

#include "engine/store/disk.h"

typedef struct {
  const char *name;
  const char *extension;
  /* Fails in the domain PM_ERROR if, and only if, the fault is in the file's contents. */
  gpointer (*read)(const char *path, GError **error);
  GDestroyNotify free;
} PmFolder;

char *pm_folder_path(const char *root, const PmFolder *folder);
char *pm_folder_file(const char *root, const PmFolder *folder, const char *id);

/* Held from before a file is read until its replacement is written. */
PmFolderLock pm_folder_lock(const char *root, const PmFolder *folder);

/* The PmId of each file. A folder that is missing has none. */
GArray *pm_folder_list(const char *root, const PmFolder *folder, GError **error);

/* A file that is damaged or too new is renamed out of the way; the error says where. */
gpointer pm_folder_load(const char *root, const PmFolder *folder, const char *id, GError **error);

/* Takes back the files set aside that can be read now, as after an upgrade, and removes what
 * interrupted writes have left. */
void pm_folder_tidy(const char *root, const PmFolder *folder);
