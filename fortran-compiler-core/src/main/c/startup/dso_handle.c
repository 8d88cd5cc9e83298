/* Identifies this program or shared library to libc's exit handlers, in place of crtbeginS.o. */

void __cxa_finalize(void *handle);

__attribute__((visibility("hidden"))) void *__dso_handle = &__dso_handle;

/* A library's handlers must run before dlclose unmaps their code. */
__attribute__((destructor)) static void run_exit_handlers(void) { __cxa_finalize(__dso_handle); }
