/* The description of a namelist group, as generated code gives it. */
#include "io/namelist/namelist.h"

static jf_namelist_object *latest(const jf_io *io) {
  return (jf_namelist_object *)io->namelist.bytes + io->namelist_size - 1;
}

void jf_io_namelist_component(jf_io *io, const char *name, int32_t type, int64_t bytes, int64_t offset, int32_t depth) {
  jf_buffer_reserve(&io->namelist, (++io->namelist_size + 1) * (int64_t)sizeof(jf_namelist_object));
  *latest(io) =
      (jf_namelist_object){.name = name, .type = type, .depth = depth, .bytes = bytes, .location = (uintptr_t)offset};
  latest(io)[1].depth = -1;
}

void jf_io_namelist_object(jf_io *io, const char *name, int32_t type, int64_t bytes, void *address) {
  jf_io_namelist_component(io, name, type, bytes, (int64_t)address, 0);
}

void jf_io_namelist_dimension(jf_io *io, int64_t lower_bound, int64_t extent, int64_t stride) {
  latest(io)->dimensions[latest(io)->rank++] = (jf_dimension){lower_bound, extent, stride};
}

void jf_io_namelist_procedure(jf_io *io, jf_procedure *procedure, const void *type_record) {
  latest(io)->defined = (jf_defined_io){procedure, type_record};
}

const jf_namelist_object *jf_namelist_first(const jf_io *io) {
  return (const jf_namelist_object *)io->namelist.bytes;
}

const jf_namelist_object *jf_namelist_first_component(const jf_namelist_object *object) {
  return object[1].depth > object->depth ? object + 1 : NULL;
}

const jf_namelist_object *jf_namelist_next(const jf_namelist_object *object) {
  const jf_namelist_object *next = object + 1;
  while (next->depth > object->depth) {
    next++;
  }
  return next->depth == object->depth ? next : NULL;
}
