/* A file with the entries of games as they were last read, so that a start need not replay every
 * history. Each holds for as long as its game's stamp does, so the file may be old, or missing. */
#pragma once

#include "engine/library/entry.h"

/* Those before the first damage, if there is any. */
GPtrArray *pm_summaries_load(const char *root);

/* Leaves out games that are not saved. Failure is passed over. */
void pm_summaries_save(const char *root, const GPtrArray *games);
