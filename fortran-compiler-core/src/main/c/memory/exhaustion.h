/* The run-time error for storage that cannot be had. */
#pragma once

#include <stdint.h>

#include "program/leave.h"

static inline _Noreturn void jf_fail_exhausted(int64_t bytes, const char *where) {
  if (bytes < 0) {
    jf_fail_formatted(where, "the size of an allocation overflows");
  }
  jf_fail_formatted(where, "out of memory allocating %ld bytes", bytes);
}
