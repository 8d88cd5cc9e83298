/* Calls to defined I/O procedures (F2018 12.6.4.8). */
#pragma once

#include "io/statement.h"

typedef struct {
  jf_procedure *procedure;
  /* Null if the procedure's first dummy is not polymorphic. */
  const void *type_record;
} jf_defined_io;

/* Transfers one scalar. The edit descriptor is a DT, or null for the other forms. */
bool jf_call_defined_io(jf_io *io, jf_defined_io defined, void *address, const jf_edit *edit);
