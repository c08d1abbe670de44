/* Only the functions between the pragmas use AVX2, so the program runs on any processor. */
#include "engine/search/kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

#define PM_LANES_AVX2
#include "engine/search/kernel-general-search.h"

static PmKernelStop run_avx2(PmKernel *kernel, int *budget) {
  return kernel->general ? run_general_slice(kernel, budget) : run_slice(kernel, budget);
}

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

PmKernelRun pm_kernel_find_avx2(void) {
  return __builtin_cpu_supports("avx2") ? run_avx2 : NULL;
}

#else

PmKernelRun pm_kernel_find_avx2(void) {
  return NULL;
}

#endif
