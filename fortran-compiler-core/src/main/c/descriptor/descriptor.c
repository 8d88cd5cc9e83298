#include "descriptor/descriptor.h"

#include "libc/libc.h"

void jf_walk_start(jf_walk *walk, int rank, const jf_dimension *dimensions, char *base_address) {
  jf_run run = {.first = base_address, .count = 1};
  int merged = 0;
  for (; merged < rank; merged++) {
    const jf_dimension *next = &dimensions[merged];
    if (run.count == 1) {
      run.byte_stride = next->byte_stride;
    } else if (next->extent != 1 && next->byte_stride != run.count * run.byte_stride) {
      break;
    }
    run.count *= next->extent;
  }
  for (int i = 0; i < rank; i++) {
    walk->indices[i] = 0;
    if (dimensions[i].extent <= 0) {
      run.count = 0;
    }
  }
  walk->run = run;
  walk->started = false;
  walk->outer_rank = rank - merged;
  walk->outer = dimensions + merged;
}

bool jf_walk_next(jf_walk *walk) {
  if (!walk->started) {
    walk->started = true;
    return walk->run.count > 0;
  }
  for (int i = 0; i < walk->outer_rank; i++) {
    const jf_dimension *dimension = &walk->outer[i];
    if (++walk->indices[i] < dimension->extent) {
      walk->run.first += dimension->byte_stride;
      return true;
    }
    walk->indices[i] = 0;
    walk->run.first -= (dimension->extent - 1) * dimension->byte_stride;
  }
  return false;
}

int64_t jf_descriptor_size(const jf_descriptor *array) {
  return jf_element_count(array->rank, array->dimensions);
}

int32_t jf_descriptor_is_contiguous(const jf_descriptor *array) {
  jf_walk walk;
  jf_walk_array(&walk, array);
  return walk.run.count <= 1 || (walk.outer_rank == 0 && walk.run.byte_stride == array->element_length);
}

__attribute__((always_inline)) static inline void copy_each(jf_run to, jf_run from, size_t bytes) {
  for (int64_t i = 0; i < from.count; i++) {
    memcpy(to.first + i * to.byte_stride, from.first + i * from.byte_stride, bytes);
  }
}

static void copy_run(jf_run to, jf_run from, int64_t bytes) {
  if (to.byte_stride == bytes && from.byte_stride == bytes) {
    memcpy(to.first, from.first, (size_t)(from.count * bytes));
  } else if (bytes == 4) {
    copy_each(to, from, 4);
  } else if (bytes == 8) {
    copy_each(to, from, 8);
  } else if (bytes == 16) {
    copy_each(to, from, 16);
  } else {
    copy_each(to, from, (size_t)bytes);
  }
}

static void copy_packed(const jf_descriptor *array, char *packed, bool packing) {
  jf_walk walk;
  jf_walk_array(&walk, array);
  while (jf_walk_next(&walk)) {
    jf_run dense = {packed, walk.run.count, array->element_length};
    copy_run(packing ? dense : walk.run, packing ? walk.run : dense, array->element_length);
    packed += dense.count * dense.byte_stride;
  }
}

void jf_descriptor_pack(const jf_descriptor *array, void *packed) {
  copy_packed(array, packed, true);
}

void jf_descriptor_unpack(const jf_descriptor *array, const void *packed) {
  copy_packed(array, (char *)packed, false);
}
