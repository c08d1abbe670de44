#include "tests/fuzz/properties.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size) {
  check_collection_loader(data, size);
  return 0;
}
