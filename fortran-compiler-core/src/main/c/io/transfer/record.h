/*
 * The records of a formatted transfer. Editing sees a record as bytes in memory, whatever the file:
 * input is a view of the file's buffer or of the internal file, and output goes to the unit's line
 * or straight into the internal file. What returns false or null has failed the statement.
 */
#pragma once

#include "io/statement.h"

/* Input: makes the next record, or the rest of the current one, the record. */
bool jf_record_load(jf_io *io);
bool jf_record_load_next(jf_io *io);
void jf_record_finish_input(jf_io *io);

/* Output: starts a record, or goes on with the current one. */
bool jf_record_open(jf_io *io);
bool jf_record_open_next(jf_io *io);
void jf_record_finish_output(jf_io *io);
char *jf_record_claim_slowly(jf_io *io, int64_t bytes);

/* The bytes that can still be written before the record has to end, for a file that has another. */
int64_t jf_record_room(const jf_io *io);

/* The position that is a number of characters to the right of another, or to the left if negative. */
int64_t jf_record_step(const jf_record *record, int64_t from, int64_t characters);

static inline bool jf_record_advance(jf_io *io) {
  return io->is_input ? jf_record_load_next(io) : jf_record_open_next(io);
}

/* Moves over the next bytes of an output record, and returns them for the caller to fill. */
static inline char *jf_record_claim(jf_io *io, int64_t bytes) {
  jf_record *record = &io->place.record;
  int64_t start = record->position;
  if (start != record->length || bytes > record->capacity - start) {
    return jf_record_claim_slowly(io, bytes);
  }
  record->position = record->length = start + bytes;
  return record->text + start;
}

/* The text may be part of the internal file itself. */
static inline bool jf_record_put(jf_io *io, const char *text, int64_t bytes) {
  char *to = jf_record_claim(io, bytes);
  if (to) {
    jf_move(to, text, bytes);
  }
  return to;
}

static inline bool jf_record_fill(jf_io *io, char byte, int64_t bytes) {
  char *to = jf_record_claim(io, bytes);
  if (to) {
    jf_fill(to, byte, bytes);
  }
  return to;
}

static inline char *jf_internal_record(const jf_internal_file *file) {
  return file->first + (file->array ? jf_element_offset(file->array->rank, file->array->dimensions, file->current) : 0);
}
