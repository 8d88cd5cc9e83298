/* The functions that glibc keeps in libc_nonshared.a, which only development packages have. */

#define LOCAL_TO_THE_LINK __attribute__((weak, visibility("hidden")))

typedef void handler(void);

extern __attribute__((visibility("hidden"))) void *__dso_handle;

int __cxa_atexit(handler *function, void *argument, void *handle);
int __cxa_at_quick_exit(handler *function, void *handle);
int __register_atfork(handler *prepare, handler *parent, handler *child, void *handle);

LOCAL_TO_THE_LINK int atexit(handler *function) { return __cxa_atexit(function, 0, __dso_handle); }

LOCAL_TO_THE_LINK int at_quick_exit(handler *function) {
  return __cxa_at_quick_exit(function, __dso_handle);
}

LOCAL_TO_THE_LINK int pthread_atfork(handler *prepare, handler *parent, handler *child) {
  return __register_atfork(prepare, parent, child, __dso_handle);
}
