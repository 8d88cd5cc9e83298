/* The names of the character kinds. */
#include "character/text.h"

int32_t jf_selected_char_kind(const char *name, int64_t length) {
  int64_t trimmed = jf_trimmed_length(name, length);
  if (jf_spells(name, trimmed, "ascii") || jf_spells(name, trimmed, "default")) {
    return 1;
  }
  return jf_spells(name, trimmed, "iso_10646") ? 4 : -1;
}
