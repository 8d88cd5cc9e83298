/* Namelist output in the form of gfortran: a line for each object, with repeat counts. */
#include "character/text.h"
#include "io/namelist/namelist.h"

/* One part of a designator. `element` is its index in array element order, or -1 for the whole. */
typedef struct designator {
  const struct designator *parent;
  const jf_namelist_object *object;
  int64_t element;
} designator;

static bool put(jf_io *io, char c) {
  return jf_record_fill(io, c, 1);
}

static bool put_upper_case(jf_io *io, const char *name, int64_t length) {
  char *to = jf_record_claim(io, length);
  for (int64_t i = 0; to && i < length; i++) {
    to[i] = (char)jf_upper_case(name[i]);
  }
  return to;
}

/* A subscript or repeat count, which never has a plus sign. */
static bool put_number(jf_io *io, int64_t value) {
  char text[24];
  return jf_record_put(io, text, snprintf(text, sizeof text, "%ld", value));
}

/* A character scalar has one record, so its lines are joined. */
static bool start_line(jf_io *io) {
  return (io->is_internal && !io->place.internal.array ? put(io, ' ') : jf_record_open_next(io)) && put(io, ' ');
}

static bool put_designator(jf_io *io, const designator *part) {
  const jf_namelist_object *object = part->object;
  if ((part->parent && !(put_designator(io, part->parent) && put(io, '%'))) ||
      !put_upper_case(io, object->name, (int64_t)strlen(object->name))) {
    return false;
  }
  if (part->element < 0 || object->rank == 0) {
    return true;
  }
  int64_t index = part->element;
  for (int i = 0; i < object->rank; index /= object->dimensions[i++].extent) {
    if (!put(io, i ? jf_value_separator(io) : '(') ||
        !put_number(io, object->dimensions[i].lower_bound + index % object->dimensions[i].extent)) {
      return false;
    }
  }
  return put(io, ')');
}

static bool start_object(jf_io *io, const designator *part) {
  return start_line(io) && put_designator(io, part) && put(io, '=');
}

/* Integers and repeated reals are at the left of their usual width. */
static bool put_value(jf_io *io, const jf_namelist_object *object, const char *address, int64_t repeats, bool is_last) {
  enum { LONGEST_REPEAT = 12 };
  int category = jf_type_category(object->type);
  int64_t width = jf_list_width(io, object->type, object->bytes, address);
  if (width + 1 + (repeats > 1 ? LONGEST_REPEAT : 0) > jf_record_room(io) && !start_line(io)) {
    return false;
  }
  if (repeats > 1 && !(put(io, ' ') && put_number(io, repeats) && put(io, '*'))) {
    return false;
  }
  const jf_record *record = &io->place.record;
  bool is_flush_left = category == JF_TYPE_INTEGER || (category == JF_TYPE_REAL && repeats > 1);
  int64_t end = record->position + width;
  if (!jf_list_write_value(io, object->type, object->bytes, address,
                           category == JF_TYPE_REAL && !is_flush_left ? (int32_t)width : 0) ||
      (is_flush_left && !jf_record_fill(io, ' ', end - record->position))) {
    return false;
  }
  return (category == JF_TYPE_CHARACTER && io->modes.delim == JF_DELIM_NONE && !is_last) ||
         put(io, jf_value_separator(io));
}

static char *element_address(const jf_namelist_object *object, uintptr_t base, int64_t index) {
  return (char *)(base + object->location) + jf_element_offset(object->rank, object->dimensions, index);
}

static bool write_intrinsic(jf_io *io, const designator *part, uintptr_t base, int64_t count) {
  const jf_namelist_object *object = part->object;
  if (!start_object(io, part)) {
    return false;
  }
  for (int64_t first = 0, next; first < count; first = next) {
    const char *value = element_address(object, base, first);
    for (next = first + 1;
         next < count && memcmp(value, element_address(object, base, next), (size_t)object->bytes) == 0; next++) {
    }
    if (!put_value(io, object, value, next - first, next == count)) {
      return false;
    }
  }
  return true;
}

static bool write_objects(jf_io *io, const designator *parent, const jf_namelist_object *object, uintptr_t base) {
  for (; object; object = jf_namelist_next(object)) {
    int64_t count = jf_element_count(object->rank, object->dimensions);
    if (object->type != JF_TYPE_STRUCT) {
      if (count > 0 && !write_intrinsic(io, &(designator){parent, object, -1}, base, count)) {
        return false;
      }
      continue;
    }
    for (int64_t i = 0; i < count; i++) {
      designator part = {parent, object, i};
      char *address = element_address(object, base, i);
      if (!(object->defined.procedure
                ? start_object(io, &part) && jf_call_defined_io(io, object->defined, address, NULL)
                : write_objects(io, &part, jf_namelist_first_component(object), (uintptr_t)address))) {
        return false;
      }
    }
  }
  return true;
}

void jf_namelist_write(jf_io *io, const char *group, int64_t length) {
  if (io->modes.delim == JF_DELIM_UNSPECIFIED) {
    io->modes.delim = JF_DELIM_QUOTE;
  }
  /* Padding counts from the position, which spilling would move. */
  io->place.record.may_spill = false;
  if ((!io->is_internal || put(io, ' ')) && put(io, '&') && put_upper_case(io, group, length) &&
      write_objects(io, NULL, jf_namelist_first(io), 0) && start_line(io)) {
    put(io, '/');
  }
}
