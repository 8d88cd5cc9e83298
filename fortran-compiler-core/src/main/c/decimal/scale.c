#include "decimal/scale.h"

enum { STEP = JF_WORD_POWER_OF_FIVE, LOWEST_STEP = -13, HIGHEST_EXACT_POWER = 55, GREATEST_ERROR = 8, GUARD_BITS = 60 };

const uint64_t jf_powers_of_five[STEP + 1] = {1,
                                              5,
                                              25,
                                              125,
                                              625,
                                              3125,
                                              15625,
                                              78125,
                                              390625,
                                              1953125,
                                              9765625,
                                              48828125,
                                              244140625,
                                              1220703125,
                                              6103515625,
                                              30517578125,
                                              152587890625,
                                              762939453125,
                                              3814697265625,
                                              19073486328125,
                                              95367431640625,
                                              476837158203125,
                                              2384185791015625,
                                              11920928955078125,
                                              59604644775390625,
                                              298023223876953125,
                                              1490116119384765625,
                                              7450580596923828125};

/* 5**(27 i) for i from -13, as a truncated 128-bit mantissa and a power of two. */
static const struct {
  uint64_t high;
  uint64_t low;
  int exponent;
} large_powers_of_five[] = {
    {0x8049a4ac0c5811ae, 0x205b896d777d6278, -942}, {0xcf42894a5dce35ea, 0x52064cac828675b9, -880},
    {0xa76c582338ed2621, 0xaf2af2b80af6f24e, -817}, {0x873e4f75e2224e68, 0x5a7744a6e804a291, -754},
    {0xda7f5bf590966848, 0xaf39a475506a899e, -692}, {0xb080392cc4349dec, 0xbd8d794d96aacfb3, -629},
    {0x8e938662882af53e, 0x547eb47b7282ee9c, -566}, {0xe65829b3046b0afa, 0x0cb4a5a3112a5112, -504},
    {0xba121a4650e4ddeb, 0x92f34d62616ce413, -441}, {0x964e858c91ba2655, 0x3a6a07f8d510f86f, -378},
    {0xf2d56790ab41c2a2, 0xfae27299423fb9c3, -316}, {0xc428d05aa4751e4c, 0xaa97e14c3c26b886, -253},
    {0x9e74d1b791e07e48, 0x775ea264cf55347d, -190}, {0x8000000000000000, 0x0000000000000000, -127},
    {0xcecb8f27f4200f3a, 0x0000000000000000, -65},  {0xa70c3c40a64e6c51, 0x999090b65f67d924, -2},
    {0x86f0ac99b4e8dafd, 0x69a028bb3ded71a3, 61},   {0xda01ee641a708de9, 0xe80e6f4820cc9495, 123},
    {0xb01ae745b101e9e4, 0x5ec05dcff72e7f8f, 186},  {0x8e41ade9fbebc27d, 0x14588f13be847307, 249},
    {0xe5d3ef282a242e81, 0x8f1668c8a86da5fa, 311},  {0xb9a74a0637ce2ee1, 0x6d953e2bd7173692, 374},
    {0x95f83d0a1fb69cd9, 0x4abdaf101564f98e, 437},  {0xf24a01a73cf2dccf, 0xbc633b39673c8cec, 499},
    {0xc3b8358109e84f07, 0x0a862f80ec4700c8, 562},  {0x9e19db92b4e31ba9, 0x6c07a2c26a8346d1, 625},
};

/* The top 128 bits of a product, with the top one set. Adds what it drops to `dropped`. */
static inline jf_scaled multiply(jf_scaled a, uint64_t factor, uint64_t *dropped) {
  int zeros = __builtin_clzl(factor);
  factor <<= zeros;
  jf_uint128 low_product = (jf_uint128)(uint64_t)a.mantissa * factor;
  jf_uint128 high = (a.mantissa >> 64) * factor + (low_product >> 64);
  uint64_t low = (uint64_t)low_product;
  int exponent = a.exponent + 64 - zeros;
  if (!(high >> 127)) {
    high = high << 1 | low >> 63;
    low <<= 1;
    exponent--;
  }
  *dropped |= low;
  return (jf_scaled){high, exponent};
}

bool jf_scale_by_any_power(uint64_t value, int power, jf_scaled *result) {
  unsigned int offset = (unsigned int)(power - LOWEST_STEP * STEP);
  if (offset / STEP >= sizeof large_powers_of_five / sizeof *large_powers_of_five) {
    return false;
  }
  const __auto_type large = &large_powers_of_five[offset / STEP];
  jf_scaled scaled = {(jf_uint128)large->high << 64 | large->low, large->exponent + power};
  uint64_t dropped = power < 0 || power > HIGHEST_EXACT_POWER;
  scaled = multiply(multiply(scaled, jf_powers_of_five[offset % STEP], &dropped), value, &dropped);
  if (dropped && (((uint64_t)scaled.mantissa + GREATEST_ERROR) & ((1UL << GUARD_BITS) - 1)) < GREATEST_ERROR) {
    /* The error could carry into the bits that count. Nearly always the true result is exact. */
    if (power >= 0 || power < -STEP || value % jf_powers_of_five[-power] != 0) {
      return false;
    }
    uint64_t quotient = value / jf_powers_of_five[-power];
    int shift = 64 + __builtin_clzl(quotient);
    *result = (jf_scaled){(jf_uint128)quotient << shift, power - shift};
    return true;
  }
  scaled.mantissa |= dropped != 0;
  *result = scaled;
  return true;
}
