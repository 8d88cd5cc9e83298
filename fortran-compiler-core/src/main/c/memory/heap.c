/* The heap is C's, so that C code may free what Fortran allocates, as CFI_deallocate does. */
#include "entry/memory.h"
#include "libc/libc.h"
#include "memory/exhaustion.h"

void *jf_try_allocate(int64_t bytes) {
  return bytes < 0 ? NULL : malloc(bytes ? (size_t)bytes : 1);
}

void *jf_allocate(int64_t bytes, const char *where) {
  void *storage = jf_try_allocate(bytes);
  if (!storage) {
    jf_fail_exhausted(bytes, where);
  }
  return storage;
}

void *jf_reallocate(void *storage, int64_t bytes, const char *where) {
  void *resized = bytes < 0 ? NULL : realloc(storage, bytes ? (size_t)bytes : 1);
  if (!resized) {
    jf_fail_exhausted(bytes, where);
  }
  return resized;
}

void jf_free(void *storage) {
  free(storage);
}
