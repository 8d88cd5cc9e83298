#include "memory/thread_exit.h"

#include "libc/libc.h"

static unsigned int key;
static bool has_key;
static _Thread_local jf_thread_cleanup *cleanups;

static void run_cleanups(void *unused) {
  (void)unused;
  for (; cleanups; cleanups = cleanups->next) {
    cleanups->run();
    cleanups->run = NULL;
  }
}

__attribute__((constructor(101))) static void create_key(void) {
  has_key = pthread_key_create(&key, run_cleanups) == 0;
}

/* A thread may outlive the shared library that holds run_cleanups. */
__attribute__((destructor(101))) static void delete_key(void) {
  if (has_key) {
    has_key = false;
    pthread_key_delete(key);
  }
}

void jf_at_thread_exit(jf_thread_cleanup *cleanup, void (*run)(void)) {
  if (has_key && !cleanup->run) {
    *cleanup = (jf_thread_cleanup){run, cleanups};
    cleanups = cleanup;
    pthread_setspecific(key, cleanup);
  }
}
