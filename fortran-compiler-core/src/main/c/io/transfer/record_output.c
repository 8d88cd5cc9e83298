#include "character/utf8.h"
#include "io/transfer/record.h"

enum { SPILL_BYTES = 32 << 10 };

/* How long the record's text may get. */
static int64_t longest_text(const jf_io *io) {
  if (io->is_internal) {
    return io->place.record.capacity;
  }
  const jf_unit *unit = io->unit;
  return unit->connection.record_length ? unit->connection.record_length - unit->column : INT64_MAX / 2;
}

static void reserve_line(jf_io *io, int64_t bytes) {
  jf_record *record = &io->place.record;
  jf_buffer *line = &io->unit->line;
  int64_t longest = longest_text(io);
  record->text = jf_buffer_reserve(line, bytes);
  record->capacity = line->capacity < longest ? line->capacity : longest;
}

bool jf_record_open(jf_io *io) {
  jf_record *record = &io->place.record;
  const jf_internal_file *file = &io->place.internal;
  record->position = record->length = record->left_tab_limit = 0;
  if (!io->is_internal) {
    record->length = io->unit->tail;
    io->unit->tail = 0;
    reserve_line(io, 0);
  } else if (file->current >= file->count) {
    record->capacity = 0;
    return jf_io_end_of_file(io);
  } else if (file->kind == 1) {
    record->text = jf_internal_record(file);
    record->capacity = file->length;
  } else {
    record->capacity = file->length * JF_UTF8_MOST_BYTES;
    record->text = jf_buffer_reserve(&io->place.transcoded, record->capacity);
  }
  return true;
}

/* Sends the text to the file, as a part of a record that goes on. */
static bool spill(jf_io *io) {
  jf_record *record = &io->place.record;
  jf_unit *unit = io->unit;
  int64_t bytes = record->length;
  record->position -= bytes;
  record->length = 0;
  unit->column += bytes;
  unit->record_state = JF_WRITING_RECORD;
  return jf_file_write(&unit->file, record->text, bytes) || jf_io_system_error(io);
}

char *jf_record_claim_slowly(jf_io *io, int64_t bytes) {
  jf_record *record = &io->place.record;
  if (record->position + bytes > longest_text(io)) {
    if (io->unit && io->unit->connection.access == JF_ACCESS_DIRECT) {
      jf_io_error(io, JF_ERROR_DIRECT_EOR, "Write exceeds length of DIRECT access record");
    } else {
      jf_io_end_of_record(io);
    }
    return NULL;
  }
  if (record->position + bytes > record->capacity) {
    if (record->may_spill && record->position >= record->length && record->length >= SPILL_BYTES && !spill(io)) {
      return NULL;
    }
    reserve_line(io, record->position + bytes);
  }
  char *start = record->text + record->position;
  if (record->position > record->length) {
    memset(record->text + record->length, ' ', (size_t)(record->position - record->length));
  }
  record->position += bytes;
  if (record->position > record->length) {
    record->length = record->position;
  }
  return start;
}

int64_t jf_record_room(const jf_io *io) {
  const jf_internal_file *file = &io->place.internal;
  if (io->is_internal && file->current + 1 >= file->count) {
    return INT64_MAX;
  }
  return (io->is_internal ? file->length : longest_text(io)) - io->place.record.position;
}

static bool close_internal(jf_io *io) {
  const jf_record *record = &io->place.record;
  jf_internal_file *file = &io->place.internal;
  const char *text = record->text;
  const char *end = text + record->length;
  if (file->kind == 1) {
    memset(record->text + record->length, ' ', (size_t)(file->length - record->length));
    text = end;
  } else {
    uint32_t *characters = (uint32_t *)jf_internal_record(file);
    for (int64_t i = 0; i < file->length; i++) {
      characters[i] = text < end ? jf_utf8_decode(&text, end) : ' ';
    }
  }
  file->current++;
  return text == end || jf_io_end_of_record(io);
}

static bool close_record(jf_io *io) {
  if (io->is_internal) {
    return close_internal(io);
  }
  jf_record *record = &io->place.record;
  jf_unit *unit = io->unit;
  record->position = record->length;
  if (unit->connection.access == JF_ACCESS_DIRECT) {
    jf_record_fill(io, ' ', longest_text(io) - record->length);
  } else {
    record->text = jf_buffer_reserve(&unit->line, record->length + 1);
    record->text[record->length++] = '\n';
  }
  bool is_written = spill(io);
  unit->column = 0;
  unit->record_number++;
  unit->record_state = JF_BETWEEN_RECORDS;
  return is_written;
}

bool jf_record_open_next(jf_io *io) {
  return close_record(io) && jf_record_open(io);
}

void jf_record_finish_output(jf_io *io) {
  jf_record *record = &io->place.record;
  if (io->status != 0) {
    /* What was edited before the error is kept. */
    if (record->length > 0 && !io->is_internal) {
      close_record(io);
    }
  } else if (io->is_advancing || io->is_internal) {
    close_record(io);
  } else if (jf_record_claim(io, 0) && record->length > 0) {
    const char *tail = record->text + record->position;
    io->unit->tail = record->length - record->position;
    record->length = record->position;
    spill(io);
    jf_move(record->text, tail, io->unit->tail);
  }
}
