/* Heap storage that grows. All zeros is an empty buffer. */
#pragma once

#include "entry/memory.h"

typedef struct {
  char *bytes;
  int64_t capacity;
} jf_buffer;

/* Makes room for this many bytes, and keeps the content. */
static inline char *jf_buffer_reserve(jf_buffer *buffer, int64_t bytes) {
  if (bytes > buffer->capacity || !buffer->bytes) {
    buffer->capacity = bytes + bytes / 2 + 256;
    buffer->bytes = jf_reallocate(buffer->bytes, buffer->capacity, NULL);
  }
  return buffer->bytes;
}

static inline void jf_buffer_free(jf_buffer *buffer) {
  if (buffer->bytes) {
    jf_free(buffer->bytes);
    *buffer = (jf_buffer){0};
  }
}
