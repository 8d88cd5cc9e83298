/* Data editing (F2018 13.7). Each function edits one item, and returns false if the statement fails. */
#pragma once

#include "decimal/from_decimal.h"
#include "io/transfer/record.h"

/* A width of 0 is the least that is needed. */
bool jf_write_integer(jf_io *io, jf_int128 value, int32_t width, int32_t least_digits);
bool jf_write_boz(jf_io *io, const jf_edit *edit, const char *address, int64_t bytes);
bool jf_write_real(jf_io *io, const jf_edit *edit, const char *address, int kind);
bool jf_write_logical(jf_io *io, bool value, int32_t width);
bool jf_write_character(jf_io *io, const jf_edit *edit, const char *text, int64_t length, int kind);

bool jf_read_integer(jf_io *io, const jf_edit *edit, char *address, int kind);
bool jf_read_boz(jf_io *io, const jf_edit *edit, char *address, int64_t bytes);
bool jf_read_real(jf_io *io, const jf_edit *edit, char *address, int kind);
bool jf_read_logical(jf_io *io, const jf_edit *edit, char *address, int kind);
bool jf_read_character(jf_io *io, const jf_edit *edit, char *address, int64_t length, int kind);

/* Writes characters of either kind in the encoding of the file. */
bool jf_put_characters(jf_io *io, const char *text, int64_t length, int kind);

/* Assigns text in the encoding of the file to a character variable. */
void jf_store_characters(const jf_io *io, char *address, int64_t length, int kind, const char *text, const char *end);

/* Reads T or F, after an optional period, and ignores the rest. */
bool jf_scan_logical(const char *text, const char *end, int kind, void *value);

/* Whether the text is a signed integer of any size, to tell an overflow from a bad value. */
bool jf_is_integer_text(const char *text, const char *end);

/* The characters of an input field that are in the record. */
typedef struct {
  const char *text;
  const char *end;
} jf_field;

/* Takes a field from the record. The end of the record may fail the statement and still give a field. */
bool jf_take_field(jf_io *io, int64_t width, bool ends_at_separator, jf_field *field);

static inline int jf_bits_per_digit(const jf_edit *edit) {
  return edit->kind == JF_EDIT_B ? 1 : edit->kind == JF_EDIT_O ? 3 : 4;
}

static inline char jf_decimal_symbol(const jf_io *io) {
  return io->modes.decimal == JF_DECIMAL_COMMA ? ',' : '.';
}

static inline char jf_value_separator(const jf_io *io) {
  return io->modes.decimal == JF_DECIMAL_COMMA ? ';' : ',';
}

/* The sign of an output number, or 0 for none. */
static inline char jf_output_sign(const jf_io *io, bool is_negative) {
  return is_negative ? '-' : io->modes.sign == JF_SIGN_PLUS ? '+' : 0;
}

/*
 * Claims a field and returns its last `length` bytes, with blanks before them. Returns null if the
 * statement fails, or if the field is too narrow and has been filled with asterisks.
 */
static inline char *jf_claim_field(jf_io *io, int64_t width, int64_t length) {
  char *field = jf_record_claim(io, width ? width : length);
  if (field && width > 0 && length > width) {
    memset(field, '*', (size_t)width);
    return NULL;
  }
  return field && width ? jf_fill(field, ' ', width - length) : field;
}
