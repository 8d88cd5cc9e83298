/* A real as an edit descriptor shows it, measured before it is written, so that it can be placed. */
#pragma once

#include "decimal/to_decimal.h"
#include "io/edit/edit.h"

typedef struct {
  /* The length of the number, and of the blanks that G editing leaves after it. */
  int64_t length;
  int32_t trailing_blanks;
  /* Whether the exponent has too many digits, whatever the width. */
  bool overflows;

  char sign;
  char decimal_symbol;
  /* "0X", or the whole of an infinity or NaN, or null. */
  const char *prefix;
  bool is_finite;
  bool has_leading_zero;
  /* How many of the digits come before the decimal symbol. If negative, zeros follow the symbol. */
  int32_t point;
  int32_t places;
  /* The exponent is left out if it has no digits, and so is a letter of 0. */
  char exponent_letter;
  int32_t exponent_digits;
  int32_t exponent;
  jf_decimal decimal;
} jf_real_layout;

/* How gfortran shows a kind in list-directed output, as 1PGw.dEe. G0 has the same digits. */
jf_edit jf_default_real_edit(int kind);

/*
 * Lays out a real. With `keeps_digit_count`, the E form of G editing has as many significant
 * digits as the F form, whatever the scale factor.
 */
bool jf_lay_out_real(jf_io *io, const jf_edit *edit, int32_t scale_factor, bool keeps_digit_count, const char *address,
                     int kind, jf_real_layout *layout);

/* Writes the `length` characters of the number, and returns their end. */
char *jf_render_real(const jf_real_layout *layout, char *to);

/* Writes the number as a field of the record. */
bool jf_put_real(jf_io *io, const jf_real_layout *layout, int32_t width);
