/* The I/O rounding modes. */
#pragma once

#include "descriptor/integer.h"

typedef enum {
  JF_ROUND_PROCESSOR_DEFINED,
  JF_ROUND_UP,
  JF_ROUND_DOWN,
  JF_ROUND_ZERO,
  JF_ROUND_NEAREST,
  JF_ROUND_COMPATIBLE,
} jf_rounding;

/* What is cut off, against one unit of the last place that is kept. */
typedef enum { JF_NOTHING, JF_BELOW_HALF, JF_HALF, JF_ABOVE_HALF } jf_remainder;

/* The remainder when the low `bits` bits are cut off, for 0 < bits <= 128. */
static inline jf_remainder jf_binary_remainder(jf_uint128 value, int bits) {
  jf_uint128 cut = value << (128 - bits);
  return (jf_remainder)(2 * (int)(cut >> 127) + (cut << 1 != 0));
}

/* The remainder when a digit is cut off, and after it something or nothing. */
static inline jf_remainder jf_decimal_remainder(int digit, bool has_more) {
  return (jf_remainder)(2 * (digit >= 5) + (has_more || digit % 5 != 0));
}

__attribute__((always_inline)) static inline bool jf_rounds_away(jf_rounding rounding, bool is_negative, bool is_odd,
                                                                 jf_remainder remainder) {
  if (__builtin_expect(rounding == JF_ROUND_PROCESSOR_DEFINED || rounding == JF_ROUND_NEAREST, true)) {
    return remainder + is_odd > JF_HALF;
  }
  switch (rounding) {
  case JF_ROUND_UP:
    return remainder != JF_NOTHING && !is_negative;
  case JF_ROUND_DOWN:
    return remainder != JF_NOTHING && is_negative;
  case JF_ROUND_COMPATIBLE:
    return remainder >= JF_HALF;
  default:
    return false;
  }
}
