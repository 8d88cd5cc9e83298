#include "io/transfer/defined.h"

#include "character/text.h"
#include "io/format/control.h"
#include "io/list/list.h"

enum { MESSAGE_LENGTH = 256 };

typedef void unformatted_procedure(void *dtv, const int32_t *unit, int32_t *iostat, char *iomsg, int64_t iomsg_length);
typedef void formatted_procedure(void *dtv, const int32_t *unit, const char *iotype, const jf_descriptor *v_list,
                                 int32_t *iostat, char *iomsg, int64_t iotype_length, int64_t iomsg_length);

/* Room for a descriptor of rank 0 or 1. */
typedef union {
  jf_descriptor descriptor;
  char bytes[sizeof(jf_descriptor) + sizeof(jf_dimension) + sizeof(void *)];
} small_descriptor;

static jf_descriptor *describe(small_descriptor *room, const void *address, int64_t bytes, int16_t type,
                               const jf_dimension *dimension, const void *type_record) {
  jf_descriptor *result = &room->descriptor;
  *result = (jf_descriptor){(char *)address, bytes, JF_DESCRIPTOR_VERSION, dimension != NULL, JF_ATTRIBUTE_OTHER, type};
  if (dimension) {
    result->dimensions[0] = *dimension;
  }
  memcpy(&result->dimensions[result->rank], &type_record, sizeof type_record);
  return result;
}

static void call_formatted(jf_io *io, jf_procedure *procedure, void *dtv, const int32_t *unit, const jf_edit *edit,
                           int32_t *iostat, char *iomsg) {
  const char *iotype = edit ? edit->text : io->form == JF_TRANSFER_LIST ? "LISTDIRECTED" : "NAMELIST";
  jf_dimension values = {.lower_bound = 1, .extent = edit ? edit->digits : 0, .byte_stride = sizeof(jf_edit)};
  small_descriptor room;
  jf_descriptor *v_list = describe(&room, edit ? &edit[1].width : unit, sizeof(int32_t),
                                   JF_TYPE_INTEGER + (4 << JF_TYPE_KIND_SHIFT), &values, NULL);
  ((formatted_procedure *)procedure)(dtv, unit, iotype, v_list, iostat, iomsg,
                                     edit ? edit->width : (int64_t)strlen(iotype), MESSAGE_LENGTH);
}

bool jf_call_defined_io(jf_io *io, jf_defined_io defined, void *address, int64_t bytes, const jf_edit *edit) {
  small_descriptor room;
  void *dtv =
      defined.type_record ? describe(&room, address, bytes, JF_TYPE_STRUCT, NULL, defined.type_record) : address;
  int32_t unit = (int32_t)io->unit_number;
  int32_t iostat = 0;
  char iomsg[MESSAGE_LENGTH];
  memset(iomsg, ' ', sizeof iomsg);
  io->is_in_defined_procedure = true;
  if (io->form == JF_TRANSFER_UNFORMATTED) {
    ((unformatted_procedure *)defined.procedure)(dtv, &unit, &iostat, iomsg, MESSAGE_LENGTH);
  } else {
    call_formatted(io, defined.procedure, dtv, &unit, edit, &iostat, iomsg);
  }
  io->is_in_defined_procedure = false;
  return iostat == 0 || jf_io_error(io, iostat, "%.*s", (int)jf_trimmed_length(iomsg, MESSAGE_LENGTH), iomsg);
}

int32_t jf_io_defined_item(jf_io *io, jf_procedure *procedure, void *address, int64_t bytes, const void *type_record) {
  if (io->status != 0) {
    return io->status;
  }
  const jf_edit *edit = NULL;
  bool is_ready = true;
  if (io->form == JF_TRANSFER_FORMATTED) {
    is_ready = (edit = jf_format_next_defined(io)) != NULL;
  } else if (io->form == JF_TRANSFER_LIST) {
    is_ready = io->is_input ? jf_list_find_value(io) == JF_LIST_VALUE : jf_list_separate(io, 0, false);
    io->list.follows_value |= is_ready;
  }
  if (is_ready) {
    jf_call_defined_io(io, (jf_defined_io){procedure, type_record}, address, bytes, edit);
  }
  return io->status;
}
