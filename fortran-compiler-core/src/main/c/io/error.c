#include "io/error.h"

#include <stdarg.h>

#include "character/text.h"
#include "entry/program.h"
#include "io/statement.h"
#include "program/leave.h"

static bool is_handled(const jf_io *io, int status) {
  return io->flags & (status == JF_IOSTAT_END   ? JF_IO_HANDLES_END
                      : status == JF_IOSTAT_EOR ? JF_IO_HANDLES_EOR
                                                : JF_IO_HANDLES_ERROR);
}

static bool signal_condition(jf_io *io, int status, const char *message) {
  if (io->status != 0) {
    return false;
  }
  io->status = status;
  if (jf_io_has(io, JF_SPECIFIER_IOMSG)) {
    jf_specifier variable = io->specifiers[JF_SPECIFIER_IOMSG];
    jf_assign_c_string((char *)variable.text, variable.value, message);
  }
  if (is_handled(io, status)) {
    return false;
  }
  if (io->unit && io->unit->name) {
    jf_fail_formatted(io->where, "%s (unit %d, file '%s')", message, io->unit->number, io->unit->name);
  }
  jf_fail(io->where, message);
}

bool jf_io_error(jf_io *io, int status, const char *format, ...) {
  char message[JF_MESSAGE_BYTES];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  return signal_condition(io, status, message);
}

bool jf_io_system_error(jf_io *io) {
  int cause = errno;
  return signal_condition(io, cause, strerror(cause));
}

bool jf_io_end_of_file(jf_io *io) {
  jf_unit *unit = io->unit;
  if (unit && unit->connection.access == JF_ACCESS_SEQUENTIAL) {
    unit->is_after_endfile = true;
  }
  return signal_condition(io, JF_IOSTAT_END, "End of file");
}

bool jf_io_end_of_record(jf_io *io) {
  return signal_condition(io, JF_IOSTAT_EOR, "End of record");
}
