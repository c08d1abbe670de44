/* The one owner of the catalogue.
 *
 * Signals:
 *   "changed"  there is a new catalogue
 *   "trouble"  (GPtrArray *sentences) files could not be read
 *   "reveal"   (const char *id) the player asks to see a collection */
#pragma once

#include "engine/library/catalogue.h"
#include "ui/common/ratings.h"
#include "ui/session/session.h"

#define PM_TYPE_LIBRARY (pm_library_get_type())
G_DECLARE_FINAL_TYPE(PmLibrary, pm_library, PM, LIBRARY, GObject)

PmLibrary *pm_library_new(PmSession *session, PmRatings *ratings);

/* That of an open window, which is a PmShell. */
PmLibrary *pm_library_of(gpointer window);

/* NULL until the first refresh has ended. */
PmCatalogue *pm_library_get_catalogue(PmLibrary *self);
PmGrades *pm_library_get_grades(PmLibrary *self);

/* Looks at the disk again, in the background. */
void pm_library_refresh(PmLibrary *self);

void pm_library_reveal(PmLibrary *self, const char *collection_id);

/* Ends the background work, so that the application can exit. */
void pm_library_wind_down(PmLibrary *self);

/* A change to the library's files, which is finished even if the window closes. The two functions
 * are as in PmJobType, and the catalogue is refreshed after them. */
typedef struct {
  bool (*work)(const char *root, gpointer data, GError **error);
  void (*done)(gpointer widget, gpointer data, const GError *error);
  GDestroyNotify free_data;
} PmLibraryChange;

void pm_library_change(PmLibrary *self, gpointer widget, const PmLibraryChange *change,
                       gpointer data);
