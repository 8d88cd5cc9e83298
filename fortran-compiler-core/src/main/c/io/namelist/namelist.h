/* Namelist formatting (F2018 13.11). */
#pragma once

#include "io/list/list.h"
#include "io/transfer/defined.h"

/* An object of the group or a component. They are listed depth first, and end with a depth of -1. */
typedef struct {
  const char *name;
  int32_t type;
  int32_t depth;
  int64_t bytes;
  /* The address of an object, or the offset of a component. */
  uintptr_t location;
  jf_defined_io defined;
  int rank;
  jf_dimension dimensions[JF_MAX_RANK];
} jf_namelist_object;

/* The first object of the statement's group, or null. */
const jf_namelist_object *jf_namelist_first(const jf_io *io);

/* The first component of an object, or null. */
const jf_namelist_object *jf_namelist_first_component(const jf_namelist_object *object);

/* The next object of the group or component of the type, or null. */
const jf_namelist_object *jf_namelist_next(const jf_namelist_object *object);

void jf_namelist_read(jf_io *io, const char *group, int64_t length);
void jf_namelist_write(jf_io *io, const char *group, int64_t length);
