#include "io/format/control.h"

#include "io/edit/edit.h"

bool jf_format_start(jf_io *io, const char *text, int64_t length) {
  io->format = jf_format_acquire(io, text, length);
  if (io->format) {
    io->cursor.next = io->format->edits;
    io->cursor.repeats_left = io->cursor.depth = 0;
    io->cursor.joins_records = false;
  }
  return io->format;
}

static void move(jf_record *record, int64_t from, int64_t characters) {
  int64_t position = jf_record_step(record, from, characters);
  record->position = position > record->left_tab_limit ? position : record->left_tab_limit;
}

static bool revert(jf_io *io) {
  if (!io->format->can_revert) {
    return jf_io_error(io, JF_ERROR_FORMAT, "Insufficient data descriptors in format after reversion");
  }
  io->cursor.next = io->format->edits + io->format->reversion;
  return io->cursor.joins_records || jf_record_advance(io);
}

/* False if format control ends here. */
static bool apply_control(jf_io *io, const jf_edit *edit, bool has_item) {
  jf_format_cursor *cursor = &io->cursor;
  jf_record *record = &io->place.record;
  switch (edit->kind) {
  case JF_EDIT_STRING:
    return io->is_input ? jf_io_error(io, JF_ERROR_FORMAT, "Constant string in input format")
                        : jf_put_characters(io, edit->text, edit->width, 1);
  case JF_EDIT_T:
    move(record, record->left_tab_limit, edit->width - 1);
    return true;
  case JF_EDIT_TL:
    move(record, record->position, -edit->width);
    return true;
  case JF_EDIT_TR:
    move(record, record->position, edit->width);
    return true;
  case JF_EDIT_SLASH:
    for (int32_t i = 0; i < edit->repeat && jf_record_advance(io); i++) {
    }
    return io->status == 0;
  case JF_EDIT_COLON:
    return has_item;
  case JF_EDIT_DOLLAR:
    cursor->joins_records = !io->is_input && !(io->unit && io->unit->connection.access == JF_ACCESS_DIRECT);
    io->is_advancing &= !cursor->joins_records;
    return true;
  case JF_EDIT_P:
    io->scale_factor = edit->width;
    return true;
  case JF_EDIT_MODE:
    io->modes.of[edit->digits] = (uint8_t)edit->width;
    return true;
  case JF_EDIT_GROUP:
    cursor->group_repeats_left[cursor->depth++] = edit->repeat;
    return true;
  case JF_EDIT_GROUP_END:
    if (edit->repeat == JF_UNLIMITED || --cursor->group_repeats_left[cursor->depth - 1] > 0) {
      cursor->next = io->format->edits + edit->width + 1;
    } else {
      cursor->depth--;
    }
    return true;
  case JF_EDIT_END:
    return has_item && revert(io);
  default:
    return true;
  }
}

static inline const jf_edit *next_data_edit(jf_io *io, bool has_item) {
  jf_format_cursor *cursor = &io->cursor;
  if (cursor->repeats_left > 0) {
    cursor->repeats_left--;
    return cursor->data_edit;
  }
  for (;;) {
    const jf_edit *edit = cursor->next++;
    if (edit->kind <= JF_LAST_DATA_EDIT) {
      cursor->repeats_left = edit->repeat - 1;
      return cursor->data_edit = edit;
    }
    if (!apply_control(io, edit, has_item)) {
      return NULL;
    }
  }
}

void jf_format_finish(jf_io *io) {
  next_data_edit(io, false);
}

static const char *category_name(int category) {
  static const char *const names[] = {
      [JF_TYPE_INTEGER] = "INTEGER",     [JF_TYPE_LOGICAL] = "LOGICAL",         [JF_TYPE_REAL] = "REAL",
      [JF_TYPE_CHARACTER] = "CHARACTER", [JF_TYPE_STRUCT] = "CLASS or DERIVED",
  };
  return names[category];
}

/* A, B, O and Z take the bytes of an item of any intrinsic type, and G takes each in its own way. */
static inline bool suits(jf_io *io, const jf_edit *edit, int category) {
  static const int8_t categories[JF_LAST_DATA_EDIT + 1] = {
      [JF_EDIT_I] = JF_TYPE_INTEGER, [JF_EDIT_F] = JF_TYPE_REAL,    [JF_EDIT_E] = JF_TYPE_REAL,
      [JF_EDIT_D] = JF_TYPE_REAL,    [JF_EDIT_ES] = JF_TYPE_REAL,   [JF_EDIT_EN] = JF_TYPE_REAL,
      [JF_EDIT_EX] = JF_TYPE_REAL,   [JF_EDIT_L] = JF_TYPE_LOGICAL, [JF_EDIT_DT] = JF_TYPE_STRUCT,
  };
  int expected = categories[edit->kind];
  return expected == category || expected == 0 ||
         jf_io_error(io, JF_ERROR_FORMAT, "Expected %s for item %ld in formatted transfer, got %s",
                     category_name(expected), io->item_number, category_name(category));
}

const jf_edit *jf_format_next_defined(jf_io *io) {
  io->item_number++;
  const jf_edit *edit = next_data_edit(io, true);
  if (edit && edit->kind != JF_EDIT_DT) {
    jf_io_error(io, JF_ERROR_FORMAT, "Expected a DT edit descriptor for item %ld in formatted transfer",
                io->item_number);
    return NULL;
  }
  return edit;
}

static inline bool is_boz(const jf_edit *edit) {
  return edit->kind >= JF_EDIT_B && edit->kind <= JF_EDIT_Z;
}

static inline bool write_item(jf_io *io, const jf_edit *edit, int category, int kind, char *address, int64_t bytes) {
  if (is_boz(edit)) {
    return jf_write_boz(io, edit, address, category == JF_TYPE_REAL ? kind : bytes);
  }
  if (category == JF_TYPE_CHARACTER || edit->kind == JF_EDIT_A) {
    return category == JF_TYPE_CHARACTER && kind == 4 ? jf_write_character(io, edit, address, bytes / 4, 4)
                                                      : jf_write_character(io, edit, address, bytes, 1);
  }
  if (category == JF_TYPE_REAL) {
    return jf_write_real(io, edit, address, kind);
  }
  if (category == JF_TYPE_INTEGER) {
    return jf_write_integer(io, jf_load_integer(address, kind), edit->width,
                            edit->kind == JF_EDIT_I ? edit->digits : JF_ABSENT);
  }
  return jf_write_logical(io, jf_load_integer(address, kind) != 0, edit->width);
}

static inline bool read_item(jf_io *io, const jf_edit *edit, int category, int kind, char *address, int64_t bytes) {
  if (edit->width == 0) {
    return jf_io_error(io, JF_ERROR_FORMAT, "Positive width required in format for input");
  }
  if (is_boz(edit)) {
    return jf_read_boz(io, edit, address, category == JF_TYPE_REAL ? kind : bytes);
  }
  if (category == JF_TYPE_CHARACTER || edit->kind == JF_EDIT_A) {
    return category == JF_TYPE_CHARACTER && kind == 4 ? jf_read_character(io, edit, address, bytes / 4, 4)
                                                      : jf_read_character(io, edit, address, bytes, 1);
  }
  if (category == JF_TYPE_REAL) {
    return jf_read_real(io, edit, address, kind);
  }
  return category == JF_TYPE_INTEGER ? jf_read_integer(io, edit, address, kind)
                                     : jf_read_logical(io, edit, address, kind);
}

/* A complex item is two real ones. */
__attribute__((always_inline)) static inline void transfer(jf_io *io, bool is_input, int32_t type, int64_t bytes,
                                                           char *first, int64_t count, int64_t stride) {
  bool is_complex = jf_type_category(type) == JF_TYPE_COMPLEX;
  int category = is_complex ? JF_TYPE_REAL : jf_type_category(type);
  int64_t part_bytes = bytes >> is_complex;
  for (int64_t i = 0; i < count << is_complex; i++) {
    char *address = first + (i >> is_complex) * stride + (i & is_complex) * part_bytes;
    io->item_number++;
    const jf_edit *edit = next_data_edit(io, true);
    if (!edit || !suits(io, edit, category) ||
        !(is_input ? read_item : write_item)(io, edit, category, jf_type_kind(type), address, part_bytes) ||
        io->status != 0) {
      return;
    }
  }
}

void jf_format_read(jf_io *io, int32_t type, int64_t bytes, char *first, int64_t count, int64_t stride) {
  transfer(io, true, type, bytes, first, count, stride);
}

void jf_format_write(jf_io *io, int32_t type, int64_t bytes, char *first, int64_t count, int64_t stride) {
  transfer(io, false, type, bytes, first, count, stride);
}
