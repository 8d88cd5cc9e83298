#include "io/choices.h"

#include "character/text.h"
#include "io/statement.h"

enum { MOST_CHOICES = 7 };

static const struct {
  const char *name;
  const char *choices[MOST_CHOICES];
} specifiers[] = {
    [JF_SPECIFIER_BLANK] = {"BLANK", {"NULL", "ZERO"}},
    [JF_SPECIFIER_DECIMAL] = {"DECIMAL", {"POINT", "COMMA"}},
    [JF_SPECIFIER_DELIM] = {"DELIM", {"NONE", "APOSTROPHE", "QUOTE", "NONE"}},
    [JF_SPECIFIER_PAD] = {"PAD", {"NO", "YES"}},
    [JF_SPECIFIER_ROUND] = {"ROUND", {"PROCESSOR_DEFINED", "UP", "DOWN", "ZERO", "NEAREST", "COMPATIBLE"}},
    [JF_SPECIFIER_SIGN] = {"SIGN", {"PROCESSOR_DEFINED", "PLUS", "SUPPRESS"}},
    [JF_SPECIFIER_ACCESS] = {"ACCESS", {"SEQUENTIAL", "DIRECT", "STREAM", "APPEND"}},
    [JF_SPECIFIER_ACTION] = {"ACTION", {"READWRITE", "READ", "WRITE"}},
    [JF_SPECIFIER_ADVANCE] = {"ADVANCE", {"NO", "YES"}},
    [JF_SPECIFIER_ASYNCHRONOUS] = {"ASYNCHRONOUS", {"NO", "YES"}},
    [JF_SPECIFIER_CONVERT] = {"CONVERT", {"LITTLE_ENDIAN", "BIG_ENDIAN", "NATIVE", "SWAP"}},
    [JF_SPECIFIER_ENCODING] = {"ENCODING", {"DEFAULT", "UTF-8"}},
    [JF_SPECIFIER_FORM] = {"FORM", {"FORMATTED", "UNFORMATTED", "UNDEFINED"}},
    [JF_SPECIFIER_POSITION] = {"POSITION", {"ASIS", "REWIND", "APPEND"}},
    [JF_SPECIFIER_STATUS] = {"STATUS", {"UNKNOWN", "OLD", "NEW", "REPLACE", "SCRATCH", "KEEP", "DELETE"}},
};

const char *jf_specifier_name(int specifier) {
  return specifiers[specifier].name;
}

const char *jf_choice_name(int specifier, uint8_t choice) {
  return specifiers[specifier].choices[choice];
}

bool jf_io_reject_choice(jf_io *io, int specifier) {
  jf_specifier given = io->specifiers[specifier];
  return jf_io_error(io, JF_ERROR_BAD_OPTION, "Bad %s parameter '%.*s'", jf_specifier_name(specifier),
                     (int)jf_trimmed_length(given.text, given.value), given.text);
}

uint8_t jf_io_choice(jf_io *io, int specifier, uint8_t fallback) {
  if (!jf_io_has(io, specifier)) {
    return fallback;
  }
  jf_specifier given = io->specifiers[specifier];
  int64_t length = jf_trimmed_length(given.text, given.value);
  for (uint8_t choice = 0; choice < MOST_CHOICES && jf_choice_name(specifier, choice); choice++) {
    if (jf_spells(given.text, length, jf_choice_name(specifier, choice))) {
      return choice;
    }
  }
  jf_io_reject_choice(io, specifier);
  return fallback;
}

void jf_io_choose_modes(jf_io *io, jf_modes *modes) {
  for (int mode = 0; mode < JF_MODE_COUNT; mode++) {
    modes->of[mode] = jf_io_choice(io, mode, modes->of[mode]);
  }
}
