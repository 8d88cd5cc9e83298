/* GNU's intrinsics that treat a unit as a file of bytes, with no regard for its records. */
#include "character/text.h"
#include "entry/system.h"
#include "io/unit/unit.h"

enum { FAILED = -1 };

typedef struct {
  jf_unit *unit;
  int64_t offset;
  int32_t origin;
  uint8_t byte;
} request;

/* The result of an action on a connected unit, and FAILED for any other. */
static int64_t apply(int32_t number, int64_t (*action)(request), request r) {
  jf_unit *unit = r.unit = jf_unit_find(number, false);
  if (!unit) {
    return FAILED;
  }
  bool locked = jf_unit_lock_unless_held(unit);
  int64_t result = unit->is_connected ? action(r) : FAILED;
  if (locked) {
    pthread_mutex_unlock(&unit->mutex);
  }
  return result;
}

static int64_t target(request r) {
  const jf_file *file = &r.unit->file;
  return r.offset + (r.origin == SEEK_SET ? 0 : r.origin == SEEK_CUR ? jf_file_tell(file) : jf_file_size(file));
}

static int64_t seek(request r) {
  return r.unit->file.is_on_disk && target(r) >= 0 && jf_unit_move(r.unit, target(r)) ? 0 : FAILED;
}

static int64_t flushed_descriptor(request r) {
  return jf_file_flush(&r.unit->file) ? r.unit->file.descriptor : FAILED;
}

static int64_t get(request r) {
  if (r.unit->record_state == JF_READING_RECORD) {
    r.unit->record_state = JF_BETWEEN_RECORDS;
  }
  r.unit->has_moved = true;
  return jf_file_read(&r.unit->file, &r.byte, 1) == 1 ? r.byte : FAILED;
}

static int64_t put(request r) {
  if (r.unit->connection.action == JF_ACTION_READ) {
    return FAILED;
  }
  r.unit->has_moved = true;
  return jf_file_write(&r.unit->file, &r.byte, 1) && jf_unit_deliver(r.unit) ? 0 : FAILED;
}

int64_t jf_ftell(int32_t unit) {
  return apply(unit, target, (request){.origin = SEEK_CUR});
}

int32_t jf_fseek(int32_t unit, int64_t offset, int32_t whence) {
  return (int32_t)apply(unit, seek, (request){.offset = offset, .origin = whence});
}

int32_t jf_fnum(int32_t unit) {
  return (int32_t)apply(unit, flushed_descriptor, (request){0});
}

int32_t jf_fgetc(int32_t unit, char *text, int64_t length) {
  int64_t code = apply(unit, get, (request){0});
  uint8_t byte = (uint8_t)code;
  jf_char1_assign((uint8_t *)text, length, &byte, code != FAILED);
  return code == FAILED ? FAILED : 0;
}

int32_t jf_fputc(int32_t unit, const char *text, int64_t length) {
  return (int32_t)apply(unit, put, (request){.byte = length > 0 ? (uint8_t)text[0] : ' '});
}
