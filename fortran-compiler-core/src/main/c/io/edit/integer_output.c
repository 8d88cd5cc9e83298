/* I, B, O, Z and L output. */
#include "decimal/digits.h"
#include "io/edit/edit.h"

/* Claims the field and writes all but the last `digits` digits. */
static inline char *start_field(jf_io *io, int32_t width, char sign, int64_t digits, int32_t least_digits) {
  int64_t shown = least_digits == JF_ABSENT ? 1 : least_digits;
  int64_t zeros = shown > digits ? shown - digits : 0;
  if (digits + zeros == 0) {
    return jf_claim_field(io, width ? width : 1, 0);
  }
  char *to = jf_claim_field(io, width, (sign != 0) + zeros + digits);
  if (to && sign) {
    *to++ = sign;
  }
  return to ? jf_fill(to, '0', zeros) : NULL;
}

bool jf_write_integer(jf_io *io, jf_int128 value, int32_t width, int32_t least_digits) {
  jf_uint128 magnitude = value < 0 ? -(jf_uint128)value : (jf_uint128)value;
  uint64_t leading = (uint64_t)magnitude;
  uint64_t trailing = 0;
  int trailing_digits = 0;
  if (magnitude >> 64) {
    /* 2**127 / 10**19 fits in a word. */
    leading = (uint64_t)(magnitude / jf_powers_of_ten[JF_WORD_DIGITS]);
    trailing = (uint64_t)(magnitude % jf_powers_of_ten[JF_WORD_DIGITS]);
    trailing_digits = JF_WORD_DIGITS;
  }
  int digits = jf_digit_count(leading);
  char *to = start_field(io, width, jf_output_sign(io, value < 0), digits + trailing_digits, least_digits);
  if (to) {
    jf_put_digits(to, digits, leading);
    jf_put_digits(to + digits, trailing_digits, trailing);
  }
  return io->status == 0;
}

static int boz_digit(const char *address, int64_t bytes, int bits, int64_t index) {
  int64_t byte = index * bits / 8;
  unsigned int pair = (uint8_t)address[byte] | (byte + 1 < bytes ? (uint8_t)address[byte + 1] << 8 : 0);
  return pair >> (index * bits % 8) & ((1 << bits) - 1);
}

bool jf_write_boz(jf_io *io, const jf_edit *edit, const char *address, int64_t bytes) {
  int bits = jf_bits_per_digit(edit);
  int64_t digits = (8 * bytes + bits - 1) / bits;
  while (digits > 0 && boz_digit(address, bytes, bits, digits - 1) == 0) {
    digits--;
  }
  char *to = start_field(io, edit->width, 0, digits, edit->digits);
  while (to && digits > 0) {
    *to++ = "0123456789ABCDEF"[boz_digit(address, bytes, bits, --digits)];
  }
  return io->status == 0;
}

bool jf_write_logical(jf_io *io, bool value, int32_t width) {
  char *to = jf_claim_field(io, width, 1);
  if (to) {
    *to = value ? 'T' : 'F';
  }
  return to;
}
