/* What the ways out of a program need from the I/O library. */
#pragma once

#include <stdbool.h>

#include "entry/abi.h"

/* The statement that this thread is executing, or null. */
jf_io *jf_io_innermost_statement(void);

/* Gives up this thread's statements that began after `survivor`, and unlocks their units. */
void jf_io_abandon_statements(jf_io *survivor);

/* Flushes all units. Prints an error for each that fails, and returns false if any did. */
bool jf_io_flush_reporting(void);

/* Flushes all units from a signal handler, without locking. */
void jf_io_rescue_output(void);
