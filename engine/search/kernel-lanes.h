/* Sixteen numbers below 2^15, one for each box as in PmKernelBoard, with C's operators. A mask has
 * all of a lane's bits set or none. Without PM_LANES_AVX2 it keeps to operations that a compiler
 * can do in two halves, which is what SSE2 and NEON have. */
#pragma once

#include "engine/search/kernel.h"

/* Everything here is inlined, so the convention for passing wide vectors does not matter. */
#pragma GCC diagnostic ignored "-Wpsabi"
#define LANES_INLINE static inline __attribute__((always_inline))

/* Unrolling is what lets the compiler keep an array of vectors in registers. */
#define UNROLLED_FOR(index, count)                                                                 \
  _Pragma("GCC unroll 81") for (int(index) = 0; (index) < (count); (index)++)

typedef gint16 Lanes __attribute__((vector_size(32), aligned(16), may_alias));
typedef guint64 Bands __attribute__((vector_size(32)));

#ifdef PM_LANES_AVX2

LANES_INLINE Lanes is_zero(Lanes lanes) {
  return lanes == 0;
}

LANES_INLINE bool any(Lanes lanes) {
  return !_mm256_testz_si256((__m256i)lanes, (__m256i)lanes);
}

LANES_INLINE Lanes larger(Lanes a, Lanes b) {
  return (Lanes)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

LANES_INLINE Lanes smaller(Lanes a, Lanes b) {
  return (Lanes)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

/* A bit for each lane of two masks. */
LANES_INLINE guint64 mask_bits(Lanes low, Lanes high) {
  const __m256i bytes = _mm256_packs_epi16((__m256i)low, (__m256i)high);
  return (guint32)_mm256_movemask_epi8(_mm256_permute4x64_epi64(bytes, _MM_SHUFFLE(3, 1, 2, 0)));
}

/* The first of the lanes with the largest number. */
LANES_INLINE int largest_lane(Lanes lanes) {
  const __m256i inverse = (__m256i)~lanes;
  const unsigned low = _mm_cvtsi128_si32(_mm_minpos_epu16(_mm256_castsi256_si128(inverse)));
  const unsigned high = _mm_cvtsi128_si32(_mm_minpos_epu16(_mm256_extracti128_si256(inverse, 1)));
  return (int)((guint16)high < (guint16)low ? 8 + (high >> 16) : low >> 16);
}

/* Four bands, by their numbers among the eight of two vectors. */
#define PICK_BANDS(a, b, first, second, third, fourth)                                             \
  ((Lanes)__builtin_shufflevector((Bands)(a), (Bands)(b), first, second, third, fourth))

#else

typedef guint64 TwoBands __attribute__((vector_size(16)));

typedef union {
  Lanes whole;
  TwoBands halves[2];
} Halves;

LANES_INLINE Lanes is_zero(Lanes lanes) {
  return (lanes - 1) >> 15;
}

LANES_INLINE bool any(Lanes lanes) {
  const Halves split = {lanes};
  const TwoBands both = split.halves[0] | split.halves[1];
  return both[0] | both[1];
}

LANES_INLINE Lanes larger(Lanes a, Lanes b) {
  const Lanes gap = a - b;
  return a - (gap & (gap >> 15));
}

LANES_INLINE Lanes smaller(Lanes a, Lanes b) {
  return a ^ b ^ larger(a, b);
}

LANES_INLINE guint64 lane_bits(Lanes mask) {
  const Lanes bits = {1,      1 << 1, 1 << 2,  1 << 3,  1 << 4,  1 << 5,  1 << 6,  1 << 7,
                      1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, G_MININT16};
  const Halves split = {mask & bits};
  const TwoBands both = split.halves[0] | split.halves[1];
  return (both[0] | both[1]) * 0x0001000100010001 >> 48; /* Adds up the four quarters. */
}

LANES_INLINE guint64 mask_bits(Lanes low, Lanes high) {
  return lane_bits(low) | lane_bits(high) << PM_KERNEL_LANES;
}

LANES_INLINE int largest_lane(Lanes lanes) {
  int best = 0;
  for (int lane = 1; lane < PM_KERNEL_LANES; lane++)
    best = lanes[lane] > lanes[best] ? lane : best;
  return best;
}

LANES_INLINE TwoBands half_with_band(Lanes a, Lanes b, int band) {
  const Halves split = {band < 4 ? a : b};
  return split.halves[band / 2 % 2];
}

#define PICK_TWO_BANDS(a, b, first, second)                                                        \
  __builtin_shufflevector(half_with_band(a, b, first), half_with_band(a, b, second), (first) % 2,  \
                          2 + (second) % 2)
#define PICK_BANDS(a, b, first, second, third, fourth)                                             \
  ((Halves){.halves = {PICK_TWO_BANDS(a, b, first, second), PICK_TWO_BANDS(a, b, third, fourth)}}  \
       .whole)

#endif

/* Each box gets the number of the next or the previous box in its band. SSE2 is better at shifts
 * than shuffles. */
#if defined(PM_LANES_AVX2) || G_BYTE_ORDER == G_BIG_ENDIAN
#define STACKS_FROM(lane, first, second, third)                                                    \
  (lane) + (first), (lane) + (second), (lane) + (third), (lane) + 3
#define PICK_STACKS(lanes, ...)                                                                    \
  __builtin_shufflevector(lanes, lanes, STACKS_FROM(0, __VA_ARGS__), STACKS_FROM(4, __VA_ARGS__),  \
                          STACKS_FROM(8, __VA_ARGS__), STACKS_FROM(12, __VA_ARGS__))

LANES_INLINE Lanes next_in_band(Lanes lanes) {
  return PICK_STACKS(lanes, 1, 2, 0);
}

LANES_INLINE Lanes previous_in_band(Lanes lanes) {
  return PICK_STACKS(lanes, 2, 0, 1);
}

#else

LANES_INLINE Lanes next_in_band(Lanes lanes) {
  const Bands bands = (Bands)lanes;
  return (Lanes)((bands >> 16) | (bands << 48 >> 16));
}

LANES_INLINE Lanes previous_in_band(Lanes lanes) {
  const Bands bands = (Bands)lanes;
  return (Lanes)((bands >> 32) | (bands << 32 >> 16));
}

#endif

/* Each box gets the number of the next box in its stack. */
LANES_INLINE Lanes next_in_stack(Lanes lanes) {
  return PICK_BANDS(lanes, lanes, 1, 2, 0, 3);
}

LANES_INLINE Lanes previous_in_stack(Lanes lanes) {
  return PICK_BANDS(lanes, lanes, 2, 0, 1, 3);
}

LANES_INLINE Lanes swap_later_bands(Lanes lanes) {
  return PICK_BANDS(lanes, lanes, 0, 2, 1, 3);
}

/* Each box gets the number of `first`, `second` or `third`, by its stack. */
LANES_INLINE Lanes merge_stacks(Lanes first, Lanes second, Lanes third) {
#ifdef PM_LANES_AVX2
  const __m256i two = _mm256_blend_epi16((__m256i)first, (__m256i)second, 0x22);
  return (Lanes)_mm256_blend_epi32(two, (__m256i)third, 0xAA);
#else
  const Lanes stacks = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
  return (first & is_zero(stacks)) | (second & is_zero(stacks ^ 1)) | (third & is_zero(stacks ^ 2));
#endif
}

LANES_INLINE Lanes swap_later_stacks(Lanes lanes) {
#ifdef PICK_STACKS
  return PICK_STACKS(lanes, 0, 2, 1);
#else
  return merge_stacks(lanes, next_in_band(lanes), previous_in_band(lanes));
#endif
}

/* Stack j of the i-th vector and stack i of the j-th trade places. */
LANES_INLINE void transpose_stacks(Lanes *first, Lanes *second, Lanes *third) {
  const Lanes a = *first, b = previous_in_band(*second), c = next_in_band(*third);
  *first = merge_stacks(a, b, c);
  *second = next_in_band(merge_stacks(c, a, b));
  *third = previous_in_band(merge_stacks(b, c, a));
}

LANES_INLINE void transpose_bands(Lanes *first, Lanes *second, Lanes *third) {
  const Lanes a = *first, b = *second, c = *third;
  const Lanes none = {0};
  const Lanes even = PICK_BANDS(a, b, 0, 4, 2, 6), odd = PICK_BANDS(a, b, 1, 5, 3, 7);
  const Lanes last_even = PICK_BANDS(c, none, 0, 4, 2, 6),
              last_odd = PICK_BANDS(c, none, 1, 5, 3, 7);
  *first = PICK_BANDS(even, last_even, 0, 1, 4, 5);
  *second = PICK_BANDS(odd, last_odd, 0, 1, 4, 5);
  *third = PICK_BANDS(even, last_even, 2, 3, 6, 7);
}

LANES_INLINE Lanes without_lowest(Lanes digits) {
  return digits & (digits - 1);
}

/* The mask of one lane. Whole vectors are written with it, since a load would stall on a narrower
 * store. */
LANES_INLINE Lanes only_lane(int lane) {
  const Lanes lanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return is_zero(lanes ^ (gint16)lane);
}

/* A number in the nine lanes that are boxes. */
LANES_INLINE Lanes in_boxes(gint16 number) {
  return (Lanes){-1, -1, -1, 0, -1, -1, -1, 0, -1, -1, -1, 0} & number;
}
