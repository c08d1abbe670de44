/* From a section of the library to the entries to show: they are fetched, and then put through a
 * query, both in the background. It follows the catalogue.
 *
 * Signals:
 *   "changed"
 *   "failed"   (const char *sentence) a collection could not be read */
#pragma once

#include "engine/library/query.h"
#include "ui/library/library.h"
#include "ui/library/section.h"

#define PM_TYPE_LISTING (pm_listing_get_type())
G_DECLARE_FINAL_TYPE(PmListing, pm_listing, PM, LISTING, GObject)

PmListing *pm_listing_new(PmLibrary *library, PmRatings *ratings);

void pm_listing_set_section(PmListing *self, const PmSection *section);
PmSectionKind pm_listing_get_kind(PmListing *self);

/* NULL unless the section is a collection. */
PmEntry *pm_listing_get_collection(PmListing *self);

/* Copies the query. */
void pm_listing_set_query(PmListing *self, const PmQuery *query);
const PmQuery *pm_listing_get_query(PmListing *self);

/* For when new grades have come: a query that depends on them is run again. */
void pm_listing_follow_grades(PmListing *self);

/* All the entries of the section. NULL until the query has been answered for it. */
GPtrArray *pm_listing_get_all(PmListing *self);

/* Those that the query found; none until then. */
GPtrArray *pm_listing_get_found(PmListing *self);
