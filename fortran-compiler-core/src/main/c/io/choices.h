/* The specifiers whose value is one of a few words. Each enum is in the order of its words. */
#pragma once

#include "decimal/rounding.h"
#include "entry/io_specifiers.h"

enum { JF_BLANK_NULL, JF_BLANK_ZERO };
enum { JF_DECIMAL_POINT, JF_DECIMAL_COMMA };
enum { JF_DELIM_NONE, JF_DELIM_APOSTROPHE, JF_DELIM_QUOTE, JF_DELIM_UNSPECIFIED };
enum { JF_NO, JF_YES };
enum { JF_SIGN_PROCESSOR_DEFINED, JF_SIGN_PLUS, JF_SIGN_SUPPRESS };
enum { JF_ACCESS_SEQUENTIAL, JF_ACCESS_DIRECT, JF_ACCESS_STREAM, JF_ACCESS_APPEND };
enum { JF_ACTION_READWRITE, JF_ACTION_READ, JF_ACTION_WRITE };
enum { JF_CONVERT_LITTLE_ENDIAN, JF_CONVERT_BIG_ENDIAN, JF_CONVERT_NATIVE, JF_CONVERT_SWAP };
enum { JF_ENCODING_DEFAULT, JF_ENCODING_UTF8 };
/* ENDFILE may connect a unit, whose form is then that of its first transfer. */
enum { JF_FORM_FORMATTED, JF_FORM_UNFORMATTED, JF_FORM_UNDECIDED };
enum { JF_POSITION_ASIS, JF_POSITION_REWIND, JF_POSITION_APPEND };
enum {
  JF_STATUS_UNKNOWN,
  JF_STATUS_OLD,
  JF_STATUS_NEW,
  JF_STATUS_REPLACE,
  JF_STATUS_SCRATCH,
  JF_STATUS_KEEP,
  JF_STATUS_DELETE
};

enum { JF_MODE_COUNT = JF_SPECIFIER_SIGN + 1 };

/* The changeable modes (F2018 12.5.2), by name or by specifier. */
typedef union {
  struct {
    uint8_t blank;
    uint8_t decimal;
    uint8_t delim;
    uint8_t pad;
    uint8_t round;
    uint8_t sign;
  };
  uint8_t of[JF_MODE_COUNT];
} jf_modes;

static const jf_modes jf_default_modes = {{.delim = JF_DELIM_UNSPECIFIED, .pad = JF_YES}};

/* The choice that the statement gives, or else the fallback. A word that is no choice is an error. */
uint8_t jf_io_choice(jf_io *io, int specifier, uint8_t fallback);

/* Overrides the modes that the statement gives. */
void jf_io_choose_modes(jf_io *io, jf_modes *modes);

/* The error for a value that this specifier does not take. */
bool jf_io_reject_choice(jf_io *io, int specifier);

const char *jf_specifier_name(int specifier);
const char *jf_choice_name(int specifier, uint8_t choice);
