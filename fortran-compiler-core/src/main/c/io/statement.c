#include "io/statement.h"

#include "descriptor/integer.h"
#include "io/shutdown.h"

_Static_assert(sizeof(jf_io) <= JF_IO_BLOCK_BYTES && _Alignof(jf_io) <= 8,
               "a statement fits the block that generated code gives it");

static _Thread_local jf_io *innermost;

void jf_io_begin(jf_io *io, const char *where, int32_t flags, int64_t unit) {
  memset(io, 0, offsetof(jf_io, transfer));
  io->flags = flags;
  io->where = where;
  io->unit_number = unit;
  io->outer = innermost;
  io->place.transcoded = (jf_buffer){0};
  innermost = io;
}

void jf_io_set_text(jf_io *io, int32_t specifier, const char *text, int64_t length) {
  io->given_specifiers |= 1U << specifier;
  io->specifiers[specifier] = (jf_specifier){text, length};
}

void jf_io_set_integer(jf_io *io, int32_t specifier, int64_t value) {
  jf_io_set_text(io, specifier, NULL, value);
}

void jf_io_set_internal(jf_io *io, void *text, int64_t length, int32_t kind) {
  io->is_internal = true;
  io->place.internal = (jf_internal_file){.first = text, .length = length, .count = 1, .kind = kind};
}

void jf_io_set_internal_array(jf_io *io, const jf_descriptor *records) {
  int kind = jf_type_kind(records->type);
  jf_io_set_internal(io, records->base_address, records->element_length / kind, kind);
  io->place.internal.array = records;
  io->place.internal.count = jf_descriptor_size(records);
}

jf_io *jf_io_statement_on(jf_io *io, const jf_unit *unit) {
  while (io && io->unit != unit) {
    io = io->outer;
  }
  return io;
}

void jf_io_hold(jf_io *io, jf_unit *unit) {
  io->unit = unit;
  if (!jf_io_statement_on(io->outer, unit)) {
    pthread_mutex_lock(&unit->mutex);
    io->holds_lock = true;
  }
}

bool jf_io_acquire_unit(jf_io *io) {
  jf_unit *unit = jf_unit_find(io->unit_number, io->unit_number >= 0);
  if (!unit) {
    return jf_io_error(io, JF_ERROR_BAD_UNIT, "Bad unit number %ld", io->unit_number);
  }
  jf_io_hold(io, unit);
  return io->holds_lock || jf_io_error(io, JF_ERROR_RECURSIVE_IO, "Recursive I/O not allowed");
}

static inline void release(jf_io *io) {
  if (io->parent) {
    io->parent->place = io->place;
    io->parent->result += io->result;
  } else {
    jf_buffer_free(&io->place.transcoded);
  }
  if (io->format) {
    jf_format_release(io->format);
  }
  jf_buffer_free(&io->scratch);
  jf_buffer_free(&io->namelist);
  if (io->holds_lock) {
    pthread_mutex_unlock(&io->unit->mutex);
  }
  innermost = io->outer;
}

int32_t jf_io_end(jf_io *io) {
  if (io->finish) {
    io->finish(io);
  }
  release(io);
  return io->status;
}

void jf_io_store_result(const jf_io *io, void *variable, int32_t kind) {
  if (io->has_result) {
    jf_store_integer(variable, kind, io->result);
  }
}

jf_io *jf_io_innermost_statement(void) {
  return innermost;
}

void jf_io_abandon_statements(jf_io *survivor) {
  while (innermost != survivor) {
    release(innermost);
  }
}
