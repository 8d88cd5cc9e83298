/* Backtraces with source lines, which the program reads from its own files. */
#pragma once

#include <stdbool.h>

/* Does all that is not safe in a signal handler. */
void jf_prepare_backtrace(void);

/*
 * Prints the calls that have source lines, and tells whether there were any. A signal handler gives its own return
 * address, and any other caller NULL.
 */
bool jf_print_backtrace(const void *signal_return);
