/*
 * A file descriptor with one buffer for reading and writing. The buffer is a window on the file,
 * and seeking is put off until the next system call. What fails leaves the cause in errno.
 */
#pragma once

#include "libc/libc.h"
#include "memory/buffer.h"
#include "memory/bytes.h"

typedef struct {
  jf_buffer buffer;
  /* These index the buffer: the current position, the end of valid bytes, and the unwritten ones. */
  int64_t position;
  int64_t limit;
  int64_t dirty_start;
  int64_t dirty_end;
  /* The offsets in the file of the buffer and of the descriptor. */
  int64_t window_offset;
  int64_t descriptor_offset;
  int64_t read_ahead;
  unsigned long device;
  unsigned long inode;
  int descriptor;
  /* False for terminals, pipes and other devices. */
  bool is_on_disk;
  /* Makes the buffer grow instead of being written, so that a pipe's bytes can still be patched. */
  bool is_held;
} jf_file;

void jf_file_attach(jf_file *file, int descriptor, const struct stat *status);
bool jf_file_close(jf_file *file);
bool jf_file_flush(jf_file *file);
bool jf_file_seek(jf_file *file, int64_t offset);

/* Flushes and empties the buffer. */
bool jf_file_forget(jf_file *file);

/* The size, with what is not yet written, or -1 if the file has none. */
int64_t jf_file_size(const jf_file *file);

/* Ends the file at the current position. */
bool jf_file_truncate(jf_file *file);

/* Replaces bytes that one earlier jf_file_write wrote. */
bool jf_file_patch(jf_file *file, int64_t offset, const void *data, int64_t bytes);

/* Reads ahead until `bytes` are available or the file ends. Returns how many are, or -1. */
int64_t jf_file_fill(jf_file *file, int64_t bytes);

int64_t jf_file_read_through(jf_file *file, char *to, int64_t bytes);
bool jf_file_write_through(jf_file *file, const char *data, int64_t bytes);

static inline int64_t jf_file_tell(const jf_file *file) {
  return file->window_offset + file->position;
}

static inline char *jf_file_cursor(const jf_file *file) {
  return file->buffer.bytes + file->position;
}

static inline int64_t jf_file_available(const jf_file *file) {
  return file->limit - file->position;
}

static inline bool jf_file_is_dirty(const jf_file *file) {
  return file->dirty_end > 0;
}

static inline bool jf_file_is(const jf_file *file, const struct stat *status) {
  return file->device == status->st_dev && file->inode == status->st_ino;
}

static inline void jf_file_mark_dirty(jf_file *file, int64_t start, int64_t end) {
  if (!jf_file_is_dirty(file) || start < file->dirty_start) {
    file->dirty_start = start;
  }
  if (end > file->dirty_end) {
    file->dirty_end = end;
  }
  if (end > file->limit) {
    file->limit = end;
  }
}

/* Returns the number of bytes read, which is less only at the end of the file, or -1. */
static inline int64_t jf_file_read(jf_file *file, void *to, int64_t bytes) {
  if (bytes > jf_file_available(file)) {
    return jf_file_read_through(file, to, bytes);
  }
  const char *from = jf_file_cursor(file);
  file->position += bytes;
  jf_move(to, from, bytes);
  return bytes;
}

static inline bool jf_file_write(jf_file *file, const void *data, int64_t bytes) {
  if (bytes > file->buffer.capacity - file->position) {
    return jf_file_write_through(file, data, bytes);
  }
  /* The copy comes first, since a signal handler may flush what is marked. */
  jf_move(jf_file_cursor(file), data, bytes);
  jf_file_mark_dirty(file, file->position, file->position + bytes);
  file->position += bytes;
  return true;
}
