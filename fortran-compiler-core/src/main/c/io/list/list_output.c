/* List-directed output, with the widths and digits of gfortran. */
#include "io/edit/real_layout.h"
#include "io/list/list.h"

static char delimiter(const jf_io *io) {
  return io->modes.delim == JF_DELIM_APOSTROPHE ? '\'' : io->modes.delim == JF_DELIM_QUOTE ? '"' : 0;
}

static bool is_delimiter_at(const jf_io *io, const char *text, int64_t index, int kind) {
  return kind == 1 ? text[index] == delimiter(io) : jf_load_integer(text + index * kind, kind) == delimiter(io);
}

static int64_t text_width(const jf_io *io, const char *text, int64_t length, int kind) {
  int64_t width = length + (delimiter(io) ? 2 : 0);
  for (int64_t i = 0; delimiter(io) && i < length; i++) {
    width += is_delimiter_at(io, text, i, kind);
  }
  return width;
}

int64_t jf_list_width(const jf_io *io, int32_t type, int64_t bytes, const char *address) {
  int kind = jf_type_kind(type);
  switch (jf_type_category(type)) {
  case JF_TYPE_INTEGER:
    return kind == 1 ? 4 : kind == 2 ? 6 : kind == 4 ? 11 : kind == 8 ? 20 : 40;
  case JF_TYPE_REAL:
    return jf_default_real_edit(kind).width;
  case JF_TYPE_COMPLEX:
    return 2 * jf_default_real_edit(kind).width + 3;
  case JF_TYPE_CHARACTER:
    return text_width(io, address, kind == 1 ? bytes : bytes / 4, kind);
  default:
    return 1;
  }
}

/* Text that is too long for a record goes on in the next, after a blank unless it is delimited. */
static bool put_wrapping(jf_io *io, const char *text, int64_t length, int kind) {
  for (int64_t room = jf_record_room(io); length > room; room = jf_record_room(io)) {
    if (!jf_put_characters(io, text, room, kind) || !jf_record_open_next(io) ||
        (!delimiter(io) && jf_record_room(io) > 1 && !jf_record_put(io, " ", 1))) {
      return false;
    }
    text += room * kind;
    length -= room;
  }
  return jf_put_characters(io, text, length, kind);
}

static bool write_text(jf_io *io, const char *text, int64_t length, int kind) {
  char quote = delimiter(io);
  if (!quote) {
    return put_wrapping(io, text, length, kind);
  }
  if (!put_wrapping(io, &quote, 1, 1)) {
    return false;
  }
  /* Each piece but the last ends with a delimiter, which also starts the next piece. */
  int64_t start = 0;
  for (int64_t i = 0; i < length; i++) {
    if (is_delimiter_at(io, text, i, kind)) {
      if (!put_wrapping(io, text + start * kind, i + 1 - start, kind)) {
        return false;
      }
      start = i;
    }
  }
  return put_wrapping(io, text + start * kind, length - start, kind) && put_wrapping(io, &quote, 1, 1);
}

static bool write_real(jf_io *io, const char *address, int kind, int32_t width) {
  jf_edit edit = jf_default_real_edit(kind);
  edit.width = width;
  jf_real_layout layout;
  return jf_lay_out_real(io, &edit, 1, true, address, kind, &layout) && jf_put_real(io, &layout, width);
}

static bool write_complex(jf_io *io, const char *address, int64_t bytes, int kind, int32_t width) {
  jf_edit edit = jf_default_real_edit(kind);
  edit.width = 0;
  jf_real_layout real;
  jf_real_layout imaginary;
  jf_lay_out_real(io, &edit, 1, false, address, kind, &real);
  jf_lay_out_real(io, &edit, 1, false, address + bytes / 2, kind, &imaginary);
  char *to = jf_claim_field(io, width, real.length + imaginary.length + 3);
  if (to) {
    *to++ = '(';
    to = jf_render_real(&real, to);
    *to++ = jf_value_separator(io);
    *jf_render_real(&imaginary, to) = ')';
  }
  return io->status == 0;
}

bool jf_list_write_value(jf_io *io, int32_t type, int64_t bytes, const char *address, int32_t width) {
  int kind = jf_type_kind(type);
  switch (jf_type_category(type)) {
  case JF_TYPE_INTEGER:
    return jf_write_integer(io, jf_load_integer(address, kind), width, JF_ABSENT);
  case JF_TYPE_REAL:
    return write_real(io, address, kind, width);
  case JF_TYPE_COMPLEX:
    return write_complex(io, address, bytes, kind, width);
  case JF_TYPE_CHARACTER:
    return write_text(io, address, kind == 1 ? bytes : bytes / 4, kind);
  default:
    return jf_write_logical(io, jf_load_integer(address, kind) != 0, width);
  }
}

bool jf_list_separate(jf_io *io, int64_t width, bool is_undelimited_text) {
  bool is_joined = is_undelimited_text && io->list.follows_text;
  io->list.follows_text = is_undelimited_text;
  io->list.follows_shown_item = false;
  if (is_joined) {
    return true;
  }
  if (io->place.record.position > 0 && width >= jf_record_room(io) && !jf_record_open_next(io)) {
    return false;
  }
  return jf_record_fill(io, ' ', 1);
}

void jf_list_write(jf_io *io, int32_t type, int64_t bytes, char *first, int64_t count, int64_t stride) {
  bool is_undelimited_text = jf_type_category(type) == JF_TYPE_CHARACTER && !delimiter(io);
  for (; count > 0; count--, first += stride) {
    int64_t width = jf_list_width(io, type, bytes, first);
    if (!jf_list_separate(io, width, is_undelimited_text) ||
        !jf_list_write_value(io, type, bytes, first, (int32_t)width)) {
      return;
    }
  }
}

int32_t jf_io_shown_item(jf_io *io, int64_t length, void *text) {
  bool is_list_directed = io->status == 0 && io->transfer == jf_list_write;
  if (is_list_directed && io->list.follows_shown_item) {
    io->list.follows_text = false;
  }
  jf_io_item(io, JF_TYPE_CHARACTER | 1 << JF_TYPE_KIND_SHIFT, length, text);
  if (is_list_directed) {
    io->list.follows_shown_item = true;
  }
  return io->status;
}
