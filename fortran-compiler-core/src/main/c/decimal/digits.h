/* The decimal digits of an integer. */
#pragma once

#include "descriptor/integer.h"

enum { JF_WORD_DIGITS = 19 };

extern const char jf_digit_pairs[200];
extern const uint64_t jf_powers_of_ten[JF_WORD_DIGITS + 1];

/* Zero has no digits. */
static inline int jf_digit_count(uint64_t value) {
  int estimate = (64 - __builtin_clzl(value | 1)) * 1233 >> 12;
  return estimate + (value >= jf_powers_of_ten[estimate]);
}

/* Writes exactly `count` digits, with leading zeros. */
static inline void jf_put_digits(char *to, int count, uint64_t value) {
  for (; count >= 4; count -= 4, value /= 10000) {
    uint32_t four = (uint32_t)(value % 10000);
    memcpy(to + count - 4, jf_digit_pairs + 2 * (four / 100), 2);
    memcpy(to + count - 2, jf_digit_pairs + 2 * (four % 100), 2);
  }
  if (count >= 2) {
    memcpy(to + count - 2, jf_digit_pairs + 2 * (value % 100), 2);
    value /= 100;
  }
  if (count & 1) {
    *to = (char)('0' + value);
  }
}
