/* The items of a data transfer, on their way to the form that the statement has. */
#include "io/statement.h"

int32_t jf_io_items(jf_io *io, int32_t type, int64_t bytes, void *first, int64_t count, int64_t stride) {
  if (io->status == 0 && count > 0) {
    io->transfer(io, type, bytes, first, count, stride);
  }
  return io->status;
}

int32_t jf_io_item(jf_io *io, int32_t type, int64_t bytes, void *address) {
  return jf_io_items(io, type, bytes, address, 1, bytes);
}

int32_t jf_io_array(jf_io *io, const jf_descriptor *array) {
  jf_walk walk;
  jf_walk_array(&walk, array);
  while (io->status == 0 && jf_walk_next(&walk)) {
    io->transfer(io, array->type, array->element_length, walk.run.first, walk.run.count, walk.run.byte_stride);
  }
  return io->status;
}

static void measure(jf_io *io, int32_t type, int64_t bytes, char *first, int64_t count, int64_t stride) {
  (void)type;
  (void)first;
  (void)stride;
  io->result += bytes * count;
}

int32_t jf_io_iolength(jf_io *io) {
  io->has_result = true;
  io->transfer = measure;
  return 0;
}
