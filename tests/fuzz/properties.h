/* What must hold for any bytes at all. The fuzzers and the seeded tests share these. */
#pragma once

#include <glib.h>

/* Each aborts if a property fails. */
void check_readers(const guint8 *data, gsize size);

/* Takes the bytes for the JSON inside a link too, which damage to packed text would never reach. */
void check_links(const guint8 *data, gsize size);

void check_save_loader(const guint8 *data, gsize size);
void check_collection_loader(const guint8 *data, gsize size);

/* libFuzzer calls this, and each target defines it. */
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);
