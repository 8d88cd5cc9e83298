/* A real of any kind, taken apart. */
#pragma once

#include "descriptor/integer.h"

typedef enum { JF_FINITE, JF_INFINITE, JF_NOT_A_NUMBER } jf_real_class;

/* A finite one is mantissa * 2**exponent. */
typedef struct {
  jf_uint128 mantissa;
  int exponent;
  jf_real_class class;
  bool is_negative;
} jf_real;

static inline int jf_bit_length(jf_uint128 value) {
  uint64_t high = (uint64_t)(value >> 64);
  return high ? 128 - __builtin_clzl(high) : value ? 64 - __builtin_clzl((uint64_t)value) : 0;
}

/* `stored_bits` of mantissa include the leading bit only for kind 10. */
__attribute__((always_inline)) static inline jf_real jf_real_from_bits(jf_uint128 bits, int precision, int stored_bits,
                                                                       int exponent_bits) {
  int all_ones = (1 << exponent_bits) - 1;
  int biased = (int)(bits >> stored_bits) & all_ones;
  jf_uint128 leading_bit = (jf_uint128)1 << (precision - 1);
  jf_uint128 fraction = bits & (leading_bit - 1);
  return (jf_real){
      .mantissa = biased ? fraction | leading_bit : fraction,
      .exponent = (biased ? biased : 1) - all_ones / 2 - (precision - 1),
      .class = biased != all_ones ? JF_FINITE
               : fraction         ? JF_NOT_A_NUMBER
                                  : JF_INFINITE,
      .is_negative = bits >> (stored_bits + exponent_bits) & 1,
  };
}

static inline jf_real jf_load_real(const void *address, int kind) {
  switch (kind) {
  case 4:
    return jf_real_from_bits(JF_LOAD_AS(uint32_t, address), 24, 23, 8);
  case 8:
    return jf_real_from_bits(JF_LOAD_AS(uint64_t, address), 53, 52, 11);
  case 10:
    return jf_real_from_bits(JF_LOAD_AS(jf_uint128, address), 64, 64, 15);
  default:
    return jf_real_from_bits(JF_LOAD_AS(jf_uint128, address), 113, 112, 15);
  }
}
