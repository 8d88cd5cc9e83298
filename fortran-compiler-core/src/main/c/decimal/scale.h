/* Multiplying by a power of ten: the fast path of both conversions. */
#pragma once

#include "decimal/real.h"

/* mantissa * 2**exponent, with the top bit of the mantissa set. */
typedef struct {
  jf_uint128 mantissa;
  int exponent;
} jf_scaled;

enum { JF_WORD_POWER_OF_FIVE = 27 };

extern const uint64_t jf_powers_of_five[JF_WORD_POWER_OF_FIVE + 1];

bool jf_scale_by_any_power(uint64_t value, int power, jf_scaled *result);

/*
 * Computes value * 10**power for a value above zero. The top 68 bits are right, and the rest are
 * zero only if the true ones are, which is all that rounding needs. Returns false for a power out
 * of range, and in the rare case that 128 bits cannot tell.
 */
static inline bool jf_scale(uint64_t value, int power, jf_scaled *result) {
  if (power < 0 || power > JF_WORD_POWER_OF_FIVE) {
    return jf_scale_by_any_power(value, power, result);
  }
  jf_uint128 product = (jf_uint128)value * jf_powers_of_five[power];
  int shift = 128 - jf_bit_length(product);
  *result = (jf_scaled){product << shift, power - shift};
  return true;
}
