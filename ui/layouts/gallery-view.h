/* The gallery of the model "workspace" as a list. A chosen row goes on the Layouts board. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_GALLERY_VIEW (pm_gallery_view_get_type())
G_DECLARE_FINAL_TYPE(PmGalleryView, pm_gallery_view, PM, GALLERY_VIEW, AdwBin)
