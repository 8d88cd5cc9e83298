/* Freeing a thread's own storage when the thread ends. */
#pragma once

#include <stdbool.h>

/* Each is a thread-local variable of the code that owns the storage. */
typedef struct jf_thread_cleanup {
  void (*run)(void);
  struct jf_thread_cleanup *next;
} jf_thread_cleanup;

/* Has `run` called when this thread ends. Registering the same cleanup again does nothing. */
void jf_at_thread_exit(jf_thread_cleanup *cleanup, void (*run)(void));
