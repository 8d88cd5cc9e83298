/* Error conditions. The values of IOSTAT= are gfortran's: errno for a failed system call, or these. */
#pragma once

#include <stdbool.h>

#include "entry/io.h"

enum {
  JF_ERROR_OPTION_CONFLICT = 5001,
  JF_ERROR_BAD_OPTION = 5002,
  JF_ERROR_MISSING_OPTION = 5003,
  JF_ERROR_BAD_UNIT = 5005,
  JF_ERROR_FORMAT = 5006,
  JF_ERROR_BAD_ACTION = 5007,
  JF_ERROR_READ_VALUE = 5010,
  JF_ERROR_READ_OVERFLOW = 5011,
  JF_ERROR_DIRECT_EOR = 5015,
  JF_ERROR_SHORT_RECORD = 5016,
  JF_ERROR_CORRUPT_FILE = 5017,
  JF_ERROR_INQUIRE_INTERNAL_UNIT = 5018,
  JF_ERROR_RECURSIVE_IO = 5021,
};

/*
 * Gives the statement its status and IOMSG=, unless it has failed before. If the statement does not
 * handle the condition, this is a run-time error. Always returns false, for the caller to pass on.
 */
__attribute__((cold, format(printf, 3, 4))) bool jf_io_error(jf_io *io, int status, const char *format, ...);

/* The error in errno. */
__attribute__((cold)) bool jf_io_system_error(jf_io *io);

/* The end-of-file condition. */
__attribute__((cold)) bool jf_io_end_of_file(jf_io *io);

/* The end-of-record condition. */
bool jf_io_end_of_record(jf_io *io);
