#include "character/utf8.h"
#include "io/transfer/record.h"

static bool view(jf_io *io, char *text, int64_t length) {
  jf_record *record = &io->place.record;
  record->text = text;
  record->length = length;
  record->position = record->left_tab_limit = 0;
  record->is_loaded = true;
  return true;
}

static bool load_internal(jf_io *io) {
  const jf_internal_file *file = &io->place.internal;
  if (file->current >= file->count) {
    return jf_io_end_of_file(io);
  }
  char *text = jf_internal_record(file);
  if (file->kind == 1) {
    return view(io, text, file->length);
  }
  char *encoded = jf_buffer_reserve(&io->place.transcoded, file->length * JF_UTF8_MOST_BYTES);
  int64_t bytes = 0;
  for (int64_t i = 0; i < file->length; i++) {
    bytes += jf_utf8_encode(((const uint32_t *)text)[i], encoded + bytes);
  }
  return view(io, encoded, bytes);
}

static bool load_direct(jf_io *io) {
  jf_unit *unit = io->unit;
  int64_t length = unit->connection.record_length;
  int64_t available = jf_io_find_direct_record(io, length);
  unit->next_record = jf_file_tell(&unit->file) + length;
  return available > 0 && view(io, jf_file_cursor(&unit->file), available < length ? available : length);
}

/* Finds the end of the line, which is LF, CR LF, or the end of the file. */
static bool find_line(jf_io *io) {
  jf_unit *unit = io->unit;
  jf_file *file = &unit->file;
  int64_t searched = 0;
  const char *newline;
  while (!(newline = memchr(jf_file_cursor(file) + searched, '\n', (size_t)(jf_file_available(file) - searched)))) {
    searched = jf_file_available(file);
    int64_t available = jf_file_fill(file, searched + 1);
    if (available <= 0) {
      return available < 0 ? jf_io_system_error(io) : jf_io_end_of_file(io);
    }
    if (available == searched) {
      break;
    }
  }
  int64_t length = newline ? newline - jf_file_cursor(file) : searched;
  unit->next_record = jf_file_tell(file) + length + (newline != NULL);
  unit->record_end = jf_file_tell(file) + length - (length > 0 && jf_file_cursor(file)[length - 1] == '\r');
  unit->record_state = JF_READING_RECORD;
  unit->column = unit->tail = 0;
  return true;
}

bool jf_record_load(jf_io *io) {
  jf_unit *unit = io->unit;
  if (io->is_internal) {
    return load_internal(io);
  }
  if (unit->connection.access == JF_ACCESS_DIRECT) {
    return load_direct(io);
  }
  /* The rest of a record that has been found is still in the buffer. */
  return (unit->record_state == JF_READING_RECORD || find_line(io)) &&
         view(io, jf_file_cursor(&unit->file), unit->record_end - jf_file_tell(&unit->file));
}

static bool leave_record(jf_io *io) {
  jf_record *record = &io->place.record;
  record->is_loaded = false;
  record->position = record->length = 0;
  if (io->is_internal) {
    io->place.internal.current++;
    return true;
  }
  io->unit->record_number++;
  io->unit->record_state = JF_BETWEEN_RECORDS;
  return jf_file_seek(&io->unit->file, io->unit->next_record) || jf_io_system_error(io);
}

bool jf_record_load_next(jf_io *io) {
  return (!io->place.record.is_loaded || leave_record(io)) && jf_record_load(io);
}

void jf_record_finish_input(jf_io *io) {
  const jf_record *record = &io->place.record;
  if (!record->is_loaded || io->is_internal) {
    return;
  }
  if (io->is_advancing || io->status != 0) {
    leave_record(io);
  } else {
    io->unit->file.position += record->position < record->length ? record->position : record->length;
  }
}

int64_t jf_record_step(const jf_record *record, int64_t from, int64_t characters) {
  if (!record->is_utf8) {
    return from + characters;
  }
  for (int step = characters < 0 ? -1 : 1; characters != 0; characters -= step) {
    do {
      from += step;
    } while (from > 0 && from < record->length && jf_utf8_is_continuation(record->text[from]));
  }
  return from;
}
