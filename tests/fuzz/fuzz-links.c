#include "tests/fuzz/properties.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size) {
  check_links(data, size);
  return 0;
}
