/*
 * Reading numbers from text that holds no blanks. Each function reads as much as it can, stores the
 * value, and returns where it stopped. It returns null, and stores nothing, if there is no number.
 */
#pragma once

#include "decimal/rounding.h"

typedef struct {
  /* The d of Fw.d, for a number with no decimal symbol. */
  int implied_places;
  /* The scale factor, for a number with no exponent. */
  int scale;
  jf_rounding rounding;
  char decimal_symbol;
  /* Whether a number with no digits is zero, as in a field of a format. */
  bool may_lack_digits;
} jf_real_syntax;

const char *jf_scan_real(const char *text, const char *end, const jf_real_syntax *syntax, int kind, void *value);

/* As above, but it also fails on a number that is too large for the kind. */
const char *jf_scan_integer(const char *text, const char *end, int kind, void *value);
