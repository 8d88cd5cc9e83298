/* The layout of a descriptor, which platform.DescriptorLayout gives to generated code. */
#pragma once

#include <stdbool.h>

#include "entry/descriptor.h"

typedef struct {
  int64_t lower_bound;
  int64_t extent;
  int64_t byte_stride;
} jf_dimension;

struct jf_descriptor {
  char *base_address;
  int64_t element_length;
  int32_t version;
  int8_t rank;
  int8_t attribute;
  int16_t type;
  jf_dimension dimensions[];
};

static inline int jf_type_category(int32_t type) {
  return type & ((1 << JF_TYPE_KIND_SHIFT) - 1);
}

static inline int jf_type_kind(int32_t type) {
  return type >> JF_TYPE_KIND_SHIFT;
}

/* The offset in bytes of an element, given its index from 0 in array element order. */
static inline int64_t jf_element_offset(int rank, const jf_dimension *dimensions, int64_t index) {
  int64_t offset = 0;
  for (int i = 0; i < rank; index /= dimensions[i++].extent) {
    offset += index % dimensions[i].extent * dimensions[i].byte_stride;
  }
  return offset;
}

static inline int64_t jf_element_count(int rank, const jf_dimension *dimensions) {
  int64_t count = 1;
  for (int i = 0; i < rank; i++) {
    count *= dimensions[i].extent;
  }
  return count;
}

/* Elements at a constant stride. */
typedef struct {
  char *first;
  int64_t count;
  int64_t byte_stride;
} jf_run;

/* Visits an array in array element order, in runs that are as long as its strides allow. */
typedef struct {
  jf_run run;
  bool started;
  int outer_rank;
  const jf_dimension *outer;
  int64_t indices[JF_MAX_RANK];
} jf_walk;

void jf_walk_start(jf_walk *walk, int rank, const jf_dimension *dimensions, char *base_address);

static inline void jf_walk_array(jf_walk *walk, const jf_descriptor *array) {
  jf_walk_start(walk, array->rank, array->dimensions, array->base_address);
}

/* Moves walk->run to the first or next run. False when there is none. */
bool jf_walk_next(jf_walk *walk);
