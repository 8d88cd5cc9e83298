#include "io/file/file.h"

/* Reading starts small after each seek, since direct access may want no more than a record. */
enum { BUFFER_BYTES = 128 << 10, FIRST_READ_AHEAD = 4 << 10, UNBUFFERED_BYTES = BUFFER_BYTES / 2 };

void jf_file_attach(jf_file *file, int descriptor, const struct stat *status) {
  unsigned int type = status->st_mode & S_IFMT;
  bool is_on_disk = type == S_IFREG || type == S_IFBLK;
  int64_t offset = is_on_disk && descriptor <= 2 ? lseek(descriptor, 0, SEEK_CUR) : 0;
  *file = (jf_file){
      .buffer = {jf_allocate(BUFFER_BYTES, NULL), BUFFER_BYTES},
      .window_offset = offset,
      .descriptor_offset = offset,
      .read_ahead = FIRST_READ_AHEAD,
      .device = status->st_dev,
      .inode = status->st_ino,
      .descriptor = descriptor,
      .is_on_disk = is_on_disk,
  };
}

static bool move_descriptor(jf_file *file, int64_t offset) {
  if (file->is_on_disk && offset != file->descriptor_offset && lseek(file->descriptor, offset, SEEK_SET) < 0) {
    return false;
  }
  file->descriptor_offset = offset;
  return true;
}

static bool write_at(jf_file *file, int64_t offset, const char *data, int64_t bytes) {
  if (!move_descriptor(file, offset)) {
    return false;
  }
  while (bytes > 0) {
    long written = write(file->descriptor, data, (size_t)bytes);
    if (written >= 0) {
      file->descriptor_offset += written;
      data += written;
      bytes -= written;
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

static int64_t read_at(jf_file *file, int64_t offset, char *to, int64_t bytes) {
  if (!move_descriptor(file, offset)) {
    return -1;
  }
  long count;
  do {
    count = read(file->descriptor, to, (size_t)bytes);
  } while (count < 0 && errno == EINTR);
  file->descriptor_offset += count > 0 ? count : 0;
  return count;
}

/* Bytes that cannot be written are dropped, so that their loss is reported once. */
bool jf_file_flush(jf_file *file) {
  int64_t start = file->dirty_start;
  int64_t bytes = file->dirty_end - start;
  file->dirty_start = file->dirty_end = 0;
  return bytes == 0 || write_at(file, file->window_offset + start, file->buffer.bytes + start, bytes);
}

static bool empty_window_at(jf_file *file, int64_t offset) {
  bool is_flushed = jf_file_flush(file);
  file->window_offset = offset;
  file->position = file->limit = 0;
  return is_flushed;
}

bool jf_file_forget(jf_file *file) {
  return empty_window_at(file, jf_file_tell(file));
}

bool jf_file_close(jf_file *file) {
  int cause = jf_file_flush(file) ? 0 : errno;
  /* The standard streams stay open for C code and for error messages. */
  if (file->descriptor > 2 && close(file->descriptor) != 0 && cause == 0) {
    cause = errno;
  }
  jf_buffer_free(&file->buffer);
  errno = cause;
  return cause == 0;
}

bool jf_file_seek(jf_file *file, int64_t offset) {
  int64_t index = offset - file->window_offset;
  if (index >= 0 && index <= file->limit) {
    file->position = index;
    return true;
  }
  if (!file->is_on_disk && lseek(file->descriptor, offset, SEEK_SET) < 0) {
    return false;
  }
  file->read_ahead = FIRST_READ_AHEAD;
  return empty_window_at(file, offset);
}

int64_t jf_file_size(const jf_file *file) {
  struct stat status;
  if (!file->is_on_disk || fstat(file->descriptor, &status) != 0) {
    return -1;
  }
  int64_t unwritten_end = jf_file_is_dirty(file) ? file->window_offset + file->dirty_end : 0;
  return unwritten_end > status.st_size ? unwritten_end : status.st_size;
}

bool jf_file_truncate(jf_file *file) {
  int64_t end = jf_file_tell(file);
  if (jf_file_size(file) <= end) {
    return true;
  }
  file->limit = file->position;
  return jf_file_flush(file) && ftruncate(file->descriptor, end) == 0;
}

bool jf_file_patch(jf_file *file, int64_t offset, const void *data, int64_t bytes) {
  int64_t index = offset - file->window_offset;
  if (index < 0) {
    return pwrite(file->descriptor, data, (size_t)bytes, offset) == bytes;
  }
  jf_move(file->buffer.bytes + index, data, bytes);
  jf_file_mark_dirty(file, index, index + bytes);
  return true;
}

static bool drop_consumed(jf_file *file) {
  bool is_flushed = jf_file_flush(file);
  memmove(file->buffer.bytes, jf_file_cursor(file), (size_t)jf_file_available(file));
  file->window_offset += file->position;
  file->limit -= file->position;
  file->position = 0;
  return is_flushed;
}

int64_t jf_file_fill(jf_file *file, int64_t bytes) {
  while (jf_file_available(file) < bytes) {
    if (!(file->position > 0 ? drop_consumed(file) : jf_file_flush(file))) {
      return -1;
    }
    jf_buffer_reserve(&file->buffer, file->limit + 1);
    int64_t wanted = bytes - file->limit > file->read_ahead ? bytes - file->limit : file->read_ahead;
    int64_t room = file->buffer.capacity - file->limit;
    int64_t count = read_at(file, file->window_offset + file->limit, file->buffer.bytes + file->limit,
                            wanted < room ? wanted : room);
    if (count <= 0) {
      return count < 0 ? -1 : file->limit;
    }
    file->limit += count;
    file->read_ahead *= file->read_ahead < BUFFER_BYTES ? 2 : 1;
  }
  return jf_file_available(file);
}

int64_t jf_file_read_through(jf_file *file, char *to, int64_t bytes) {
  int64_t done = jf_file_available(file);
  memcpy(to, jf_file_cursor(file), (size_t)done);
  file->position = file->limit;
  while (bytes - done >= UNBUFFERED_BYTES) {
    int64_t count = jf_file_forget(file) ? read_at(file, file->window_offset, to + done, bytes - done) : -1;
    if (count <= 0) {
      return count < 0 ? -1 : done;
    }
    file->window_offset += count;
    file->read_ahead = FIRST_READ_AHEAD;
    done += count;
  }
  int64_t available = jf_file_fill(file, bytes - done);
  if (available < 0) {
    return -1;
  }
  int64_t rest = available < bytes - done ? available : bytes - done;
  memcpy(to + done, jf_file_cursor(file), (size_t)rest);
  file->position += rest;
  return done + rest;
}

bool jf_file_write_through(jf_file *file, const char *data, int64_t bytes) {
  if (file->is_held) {
    jf_buffer_reserve(&file->buffer, file->position + bytes);
  } else if (!jf_file_forget(file)) {
    return false;
  } else if (bytes >= UNBUFFERED_BYTES) {
    file->window_offset += bytes;
    return write_at(file, file->window_offset - bytes, data, bytes);
  }
  return jf_file_write(file, data, bytes);
}
