/* Expands a real in fixed point, 19 digits at a time, until there are enough to round. */
#include "decimal/digits.h"
#include "decimal/to_decimal.h"

enum { MOST_WORDS = 262, MOST_INTEGER_GROUPS = 262 };

/* Words below `point` are the fraction. Only those from `low` to before `high` may be other than 0. */
typedef struct {
  int low;
  int point;
  int high;
  uint64_t words[MOST_WORDS];
} fixed_point;

static void load(fixed_point *number, const jf_real *value) {
  number->point = value->exponent < 0 ? (63 - value->exponent) / 64 : 0;
  int shift = value->exponent + 64 * number->point;
  int first = shift / 64;
  memset(number->words, 0, (size_t)(first + number->point) * sizeof(uint64_t));
  jf_uint128 shifted = value->mantissa << shift % 64;
  number->words[first] = (uint64_t)shifted;
  number->words[first + 1] = (uint64_t)(shifted >> 64);
  number->words[first + 2] = (uint64_t)(value->mantissa >> 64 >> (64 - shift % 64));
  number->low = 0;
  number->high = first + 3;
}

static bool has_integer_part(fixed_point *number) {
  while (number->high > number->point && number->words[number->high - 1] == 0) {
    number->high--;
  }
  return number->high > number->point;
}

static bool has_fraction(fixed_point *number) {
  while (number->low < number->point && number->words[number->low] == 0) {
    number->low++;
  }
  return number->low < number->point;
}

static uint64_t take_last_integer_group(fixed_point *number) {
  const uint64_t base = jf_powers_of_ten[JF_WORD_DIGITS];
  uint64_t remainder = 0;
  for (int i = number->high - 1; i >= number->point; i--) {
    jf_uint128 dividend = (jf_uint128)remainder << 64 | number->words[i];
    number->words[i] = (uint64_t)(dividend / base);
    remainder = (uint64_t)dividend - number->words[i] * base;
  }
  return remainder;
}

static uint64_t take_first_fraction_group(fixed_point *number) {
  uint64_t carry = 0;
  for (int i = number->low; i < number->point; i++) {
    jf_uint128 product = (jf_uint128)number->words[i] * jf_powers_of_ten[JF_WORD_DIGITS] + carry;
    number->words[i] = (uint64_t)product;
    carry = (uint64_t)(product >> 64);
  }
  return carry;
}

/* Leading zeros are not stored: they lower the exponent. */
static void append_group(jf_decimal *result, uint64_t group) {
  int count = result->count ? JF_WORD_DIGITS : jf_digit_count(group);
  jf_put_digits(result->digits + result->count, count, group);
  result->count += count;
  result->exponent -= JF_WORD_DIGITS - count;
}

static void add_one_unit(jf_decimal *result) {
  while (result->count > 0 && result->digits[result->count - 1] == '9') {
    result->count--;
  }
  if (result->count > 0) {
    result->digits[result->count - 1]++;
  } else {
    result->digits[result->count++] = '1';
    result->exponent++;
  }
}

static void keep_digits(jf_decimal *result, int kept, bool has_more, bool is_negative, jf_rounding rounding) {
  jf_remainder remainder = JF_BELOW_HALF;
  if (kept >= 0) {
    for (int i = kept + 1; i < result->count; i++) {
      has_more |= result->digits[i] != '0';
    }
    remainder = jf_decimal_remainder(result->digits[kept] - '0', has_more);
  } else {
    result->exponent -= kept;
    kept = 0;
  }
  result->count = kept;
  if (jf_rounds_away(rounding, is_negative, kept > 0 && result->digits[kept - 1] & 1, remainder)) {
    add_one_unit(result);
  } else if (kept == 0) {
    result->exponent = 0;
  }
}

void jf_round_exactly(jf_decimal *result, const jf_real *value, int precision, bool counts_places,
                      jf_rounding rounding) {
  fixed_point number;
  load(&number, value);
  uint64_t groups[MOST_INTEGER_GROUPS];
  int group_count = 0;
  while (has_integer_part(&number)) {
    groups[group_count++] = take_last_integer_group(&number);
  }
  result->count = 0;
  result->exponent = group_count * JF_WORD_DIGITS;
  while (group_count > 0) {
    append_group(result, groups[--group_count]);
  }
  while (result->count == 0) {
    append_group(result, take_first_fraction_group(&number));
  }
  int kept = counts_places ? result->exponent + precision : precision;
  while (result->count <= kept && has_fraction(&number)) {
    append_group(result, take_first_fraction_group(&number));
  }
  if (result->count > kept) {
    keep_digits(result, kept, has_fraction(&number), value->is_negative, rounding);
  }
}
