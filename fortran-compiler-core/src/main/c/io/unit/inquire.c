/* INQUIRE. The statement has a unit only if that is connected. */
#include "character/text.h"
#include "descriptor/integer.h"
#include "io/statement.h"

enum { NO_UNIT = -1, UNKNOWN_NUMBER = -1, STREAM_RECORD_LENGTH = -2 };

static const char *file_name(const jf_io *io) {
  return io->scratch.bytes;
}

static bool file_status(const jf_io *io, struct stat *status) {
  return file_name(io) && stat(file_name(io), status) == 0;
}

static jf_unit *unit_of_file(const jf_io *io) {
  struct stat status;
  jf_unit *unit = file_status(io, &status) ? jf_unit_after(NULL) : NULL;
  while (unit && !(unit->is_connected && jf_file_is(&unit->file, &status))) {
    unit = jf_unit_after(unit);
  }
  return unit;
}

void jf_io_inquire(jf_io *io) {
  jf_unit *unit = NULL;
  if (jf_io_has(io, JF_SPECIFIER_FILE)) {
    jf_specifier file = io->specifiers[JF_SPECIFIER_FILE];
    io->scratch.bytes = jf_new_trimmed_c_string(file.text, file.value);
    unit = unit_of_file(io);
  } else if (io->unit_number == JF_INTERNAL_PARENT_UNIT || io->unit_number == NO_UNIT) {
    jf_io_error(io, JF_ERROR_INQUIRE_INTERNAL_UNIT, "Inquire statement identifies an internal file");
  } else {
    unit = jf_unit_find(io->unit_number, false);
  }
  if (unit) {
    jf_io_hold(io, unit);
  }
}

static const jf_unit *connected_unit(const jf_io *io) {
  return io->unit && io->unit->is_connected ? io->unit : NULL;
}

static const char *yes_if(bool condition) {
  return condition ? "YES" : "NO";
}

static const char *position_of(const jf_unit *unit) {
  if (unit->connection.access == JF_ACCESS_DIRECT) {
    return "UNDEFINED";
  }
  if (!unit->has_moved) {
    return jf_choice_name(JF_SPECIFIER_POSITION, unit->opened_position);
  }
  int64_t offset = jf_file_tell(&unit->file);
  return offset == 0 ? "REWIND" : offset == jf_file_size(&unit->file) ? "APPEND" : "UNSPECIFIED";
}

static const char *text_of_unit(const jf_unit *unit, int specifier) {
  const jf_connection *connection = &unit->connection;
  bool is_formatted = connection->form == JF_FORM_FORMATTED;
  switch (specifier) {
  case JF_SPECIFIER_NAME:
    return unit->name;
  case JF_SPECIFIER_ACCESS:
    return jf_choice_name(specifier, connection->access);
  case JF_SPECIFIER_ACTION:
    return jf_choice_name(specifier, connection->action);
  case JF_SPECIFIER_ASYNCHRONOUS:
    return jf_choice_name(specifier, connection->asynchronous);
  case JF_SPECIFIER_CONVERT:
    return jf_choice_name(specifier, connection->convert);
  case JF_SPECIFIER_FORM:
    return jf_choice_name(specifier, connection->form);
  case JF_SPECIFIER_ENCODING:
    return !is_formatted ? "UNDEFINED" : connection->encoding == JF_ENCODING_UTF8 ? "UTF-8" : "UNKNOWN";
  case JF_SPECIFIER_POSITION:
    return position_of(unit);
  case JF_SPECIFIER_SEQUENTIAL:
    return yes_if(connection->access == JF_ACCESS_SEQUENTIAL);
  case JF_SPECIFIER_DIRECT:
    return yes_if(connection->access == JF_ACCESS_DIRECT);
  case JF_SPECIFIER_STREAM:
    return yes_if(connection->access == JF_ACCESS_STREAM);
  case JF_SPECIFIER_FORMATTED:
    return yes_if(is_formatted);
  case JF_SPECIFIER_UNFORMATTED:
    return yes_if(!is_formatted);
  case JF_SPECIFIER_READ:
    return yes_if(connection->action != JF_ACTION_WRITE);
  case JF_SPECIFIER_WRITE:
    return yes_if(connection->action != JF_ACTION_READ);
  case JF_SPECIFIER_READWRITE:
    return yes_if(connection->action == JF_ACTION_READWRITE);
  default:
    return is_formatted ? jf_choice_name(specifier, connection->modes.of[specifier]) : "UNDEFINED";
  }
}

static const char *permission(const char *name, int mode) {
  return name && access(name, F_OK) == 0 ? yes_if(access(name, mode) == 0) : "UNKNOWN";
}

static const char *text_without_unit(const char *name, int specifier) {
  switch (specifier) {
  case JF_SPECIFIER_NAME:
    return name;
  case JF_SPECIFIER_READ:
    return permission(name, R_OK);
  case JF_SPECIFIER_WRITE:
    return permission(name, W_OK);
  case JF_SPECIFIER_READWRITE:
    return permission(name, R_OK | W_OK);
  case JF_SPECIFIER_CONVERT:
  case JF_SPECIFIER_ENCODING:
    return "UNKNOWN";
  default:
    return specifier >= JF_SPECIFIER_DIRECT ? "UNKNOWN" : "UNDEFINED";
  }
}

void jf_io_inquire_text(jf_io *io, int32_t specifier, char *variable, int64_t length) {
  const jf_unit *unit = connected_unit(io);
  const char *answer = unit ? text_of_unit(unit, specifier) : text_without_unit(file_name(io), specifier);
  if (answer && io->status == 0) {
    jf_assign_c_string(variable, length, answer);
  }
}

/* These are gfortran's answers. */
static int64_t unlimited_record_length(int kind) {
  return kind > 4 ? INT64_MAX - INT32_MAX - 1 : INT32_MAX;
}

static int64_t number_of_unit(jf_unit *unit, int specifier, int kind) {
  const jf_connection *connection = &unit->connection;
  switch (specifier) {
  case JF_SPECIFIER_NAMED:
    return unit->name != NULL;
  case JF_SPECIFIER_NUMBER:
    return unit->number;
  case JF_SPECIFIER_RECL:
    return connection->access == JF_ACCESS_STREAM ? STREAM_RECORD_LENGTH
           : connection->record_length            ? connection->record_length
                                                  : unlimited_record_length(kind);
  case JF_SPECIFIER_NEXTREC:
    return connection->access == JF_ACCESS_DIRECT ? unit->record_number : 0;
  case JF_SPECIFIER_POS:
    return jf_file_tell(&unit->file) + 1;
  case JF_SPECIFIER_SIZE:
    return jf_file_size(&unit->file);
  default:
    return specifier == JF_SPECIFIER_EXIST || specifier == JF_SPECIFIER_OPENED;
  }
}

static int64_t number_without_unit(const jf_io *io, int specifier) {
  struct stat status;
  switch (specifier) {
  case JF_SPECIFIER_EXIST:
    return file_name(io) ? file_status(io, &status) : io->unit_number >= 0 && io->unit_number <= INT32_MAX;
  case JF_SPECIFIER_NAMED:
    return file_name(io) != NULL;
  case JF_SPECIFIER_SIZE:
    return file_status(io, &status) ? status.st_size : UNKNOWN_NUMBER;
  case JF_SPECIFIER_NUMBER:
  case JF_SPECIFIER_RECL:
  case JF_SPECIFIER_POS:
    return UNKNOWN_NUMBER;
  default:
    return 0;
  }
}

void jf_io_inquire_number(jf_io *io, int32_t specifier, void *variable, int32_t kind) {
  if (io->status == 0 || specifier == JF_SPECIFIER_EXIST) {
    jf_store_integer(variable, kind,
                     connected_unit(io) ? number_of_unit(io->unit, specifier, kind)
                                        : number_without_unit(io, specifier));
  }
}
