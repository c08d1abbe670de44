/* Builds a loop a second time for AVX2, to be chosen at run time. Its parts are PM_WIDE_INLINE, so
 * that they take the instructions of their caller, and one caller is PM_WIDE. */
#pragma once

#include <stdbool.h>

#define PM_WIDE_INLINE static inline __attribute__((always_inline))

#if defined(__x86_64__)

#define PM_WIDE __attribute__((target("avx2")))

static inline bool pm_has_wide_vectors(void) {
  return __builtin_cpu_supports("avx2");
}

#else

#define PM_WIDE

static inline bool pm_has_wide_vectors(void) {
  return false;
}

#endif
