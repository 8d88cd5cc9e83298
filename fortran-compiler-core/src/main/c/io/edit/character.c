/* A editing, and the conversion between character kinds and the encodings of files. */
#include "character/text.h"
#include "character/utf8.h"
#include "io/edit/edit.h"

bool jf_put_characters(jf_io *io, const char *text, int64_t length, int kind) {
  /* Default characters go to an external file as they are: they are most likely UTF-8 already. */
  bool is_utf8 = io->place.record.is_utf8;
  if (kind == 1 && !(is_utf8 && io->is_internal)) {
    return jf_record_put(io, text, length);
  }
  for (int64_t i = 0; i < length; i++) {
    uint32_t code = kind == 1 ? (uint8_t)text[i] : ((const uint32_t *)text)[i];
    char encoded[JF_UTF8_MOST_BYTES] = {code <= UINT8_MAX ? (char)code : '?'};
    if (!jf_record_put(io, encoded, is_utf8 ? jf_utf8_encode(code, encoded) : 1)) {
      return false;
    }
  }
  return true;
}

bool jf_write_character(jf_io *io, const jf_edit *edit, const char *text, int64_t length, int kind) {
  int64_t width = edit->width > 0 ? edit->width : length;
  return (width <= length || jf_record_fill(io, ' ', width - length)) &&
         jf_put_characters(io, text, width < length ? width : length, kind);
}

void jf_store_characters(const jf_io *io, char *address, int64_t length, int kind, const char *text, const char *end) {
  bool is_utf8 = io->place.record.is_utf8;
  if (kind == 1 && !is_utf8) {
    jf_char1_assign((uint8_t *)address, length, (const uint8_t *)text, end - text);
    return;
  }
  for (int64_t i = 0; i < length; i++) {
    uint32_t code = text == end ? ' ' : is_utf8 ? jf_utf8_decode(&text, end) : (uint8_t)*text++;
    if (kind == 1) {
      address[i] = code <= UINT8_MAX ? (char)code : '?';
    } else {
      ((uint32_t *)address)[i] = code;
    }
  }
}

/* A field that is wider than the variable gives its rightmost characters. */
bool jf_read_character(jf_io *io, const jf_edit *edit, char *address, int64_t length, int kind) {
  const jf_record *record = &io->place.record;
  int64_t width = edit->width == JF_ABSENT ? length : edit->width;
  int64_t kept_from = jf_record_step(record, record->position, width > length ? width - length : 0);
  jf_field field;
  if (!jf_take_field(io, width, false, &field)) {
    return false;
  }
  jf_store_characters(io, address, length, kind, kept_from < record->length ? record->text + kept_from : field.end,
                      field.end);
  return true;
}
