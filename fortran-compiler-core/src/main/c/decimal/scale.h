/* Multiplying by a power of ten: the fast path of both conversions. */
#pragma once

#include "descriptor/integer.h"

/* mantissa * 2**exponent, with the top bit of the mantissa set. */
typedef struct {
  jf_uint128 mantissa;
  int exponent;
} jf_scaled;

/*
 * Computes value * 10**power for a value above zero. The top 68 bits are right, and the rest are
 * zero only if the true ones are, which is all that rounding needs. Returns false for a power out
 * of range, and in the rare case that 128 bits cannot tell.
 */
bool jf_scale(uint64_t value, int power, jf_scaled *result);
