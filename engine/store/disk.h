/* Careful work with the user's files. It all belongs on a worker thread. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The user's folder under XDG_DATA_HOME. Every `root` is such a folder. */
char *pm_store_default_root(void);

/* A file is named by an id and an extension. */
enum {
  PM_ID_LENGTH = 36
};

typedef struct {
  char text[40];
} PmId;

PmId pm_id_new(void);
PmId pm_id_from(const char *text);

/* Follows the name of a file that was set aside, before the time. */
#define PM_SET_ASIDE ".set-aside-"

/* Changes whenever the file does, and is 0 when there is none. */
guint64 pm_disk_stamp(const char *path);

/* Fails with PM_ERROR_TOO_LARGE rather than read more than `most` bytes. */
GBytes *pm_disk_read(const char *path, gsize most, GError **error);

/* The first few thousand bytes as a string, for a look at many files. */
char *pm_disk_read_head(const char *path, GError **error);

/* The whole lines of a file that can be done without: there are none if it cannot be read. */
char **pm_disk_read_lines(const char *path);

/* Writes as write.h says, and a new file is private. Both make the target's folder if need be. */
bool pm_disk_write(const char *path, GBytes *bytes, GError **error);
bool pm_disk_move(const char *path, const char *target, GError **error);

/* Under the folder's lock, and by replacing the file, so that a crash cannot leave half a line. */
bool pm_disk_append_line(const char *path, const char *line, GError **error);

/* A file that is gone already is no failure. */
bool pm_disk_remove(const char *path, GError **error);

/* Passes on `cause`, why a file could not be loaded. If the fault is in its contents, the file is
 * first renamed out of the way, and the error says where. */
void pm_disk_set_aside(const char *path, const GError *cause, GError **error);

typedef struct {
  int descriptor;
} PmFolderLock;

/* Waits until no other thread or process holds the folder. Where the system cannot lock it, work
 * goes on without. */
PmFolderLock pm_disk_lock(const char *folder);
void pm_disk_unlock(PmFolderLock *lock);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmFolderLock, pm_disk_unlock)
