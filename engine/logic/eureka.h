/* Steps as players post them on forums. Only the names of techniques are translated. */
#pragma once

#include "engine/logic/step.h"

/* One line: "XY-chain: (5=3)r1c2 - (3=5)r1c7 => r1c4<>5". */
char *pm_step_to_eureka(const PmStep *step);

/* `steps` holds PmStep. Each step beyond the basics has a numbered line, which ends with the
 * singles and other basics that follow it. With `solved`, singles to the end are "stte". */
char *pm_path_to_eureka(const GPtrArray *steps, bool solved);
