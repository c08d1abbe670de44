#include "engine/logic/finders.h"

#define ONLY(name) PM_TECHNIQUE_BIT(PM_TECHNIQUE_##name)

const PmFinderRow pm_finders[] = {
    {NULL},
};
