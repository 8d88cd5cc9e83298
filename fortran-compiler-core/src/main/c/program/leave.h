/* The one way out of a program, other than the end of its main program. */
#pragma once

enum { JF_FAILURE_STATUS = 2, JF_MESSAGE_BYTES = 1024 };

/*
 * Returns to the innermost jf_host_call of this thread with the message. If there is none, flushes
 * all units, prints the message on standard error and exits.
 */
_Noreturn void jf_leave(int status, const char *message);

/* A run-time error, with a cause formatted as by printf. */
__attribute__((cold, format(printf, 2, 3))) _Noreturn void jf_fail_formatted(const char *where, const char *format,
                                                                             ...);
