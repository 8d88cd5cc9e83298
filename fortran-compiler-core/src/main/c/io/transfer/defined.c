#include "io/transfer/defined.h"

#include "character/text.h"
#include "io/format/control.h"
#include "io/list/list.h"

enum { MESSAGE_LENGTH = 256 };

/*
 * These follow the compiler's calling convention: a polymorphic scalar is its address and its type
 * record, an assumed-shape array is its address and its descriptor, and lengths come last.
 */
#define UNFORMATTED_DUMMIES const int32_t *unit, int32_t *iostat, char *iomsg, int64_t iomsg_length
#define FORMATTED_DUMMIES                                                                                              \
  const int32_t *unit, const char *iotype, const void *v_list, const jf_descriptor *v_list_descriptor,                 \
      int32_t *iostat, char *iomsg, int64_t iotype_length, int64_t iomsg_length
#define CALL(defined, address, DUMMIES, ...)                                                                           \
  ((defined).type_record                                                                                               \
       ? ((void (*)(void *, const void *, DUMMIES))(defined).procedure)(address, (defined).type_record, __VA_ARGS__)   \
       : ((void (*)(void *, DUMMIES))(defined).procedure)(address, __VA_ARGS__))

static void call_formatted(jf_io *io, jf_defined_io defined, void *address, const int32_t *unit, const jf_edit *edit,
                           int32_t *iostat, char *iomsg) {
  const char *iotype = edit ? edit->text : io->form == JF_TRANSFER_LIST ? "LISTDIRECTED" : "NAMELIST";
  int64_t iotype_length = edit ? edit->width : (int64_t)strlen(iotype);
  union {
    jf_descriptor header;
    char room[sizeof(jf_descriptor) + sizeof(jf_dimension) + sizeof(void *)];
  } v_list = {.room = {0}};
  const int32_t *values = edit ? &edit[1].width : unit;
  v_list.header = (jf_descriptor){(char *)values,        sizeof *values,
                                  JF_DESCRIPTOR_VERSION, 1,
                                  JF_ATTRIBUTE_OTHER,    JF_TYPE_INTEGER + (sizeof *values << JF_TYPE_KIND_SHIFT)};
  v_list.header.dimensions[0] = (jf_dimension){.extent = edit ? edit->digits : 0, .byte_stride = sizeof *edit};
  CALL(defined, address, FORMATTED_DUMMIES, unit, iotype, values, &v_list.header, iostat, iomsg, iotype_length,
       MESSAGE_LENGTH);
}

bool jf_call_defined_io(jf_io *io, jf_defined_io defined, void *address, const jf_edit *edit) {
  int32_t unit = (int32_t)io->unit_number;
  int32_t iostat = 0;
  char iomsg[MESSAGE_LENGTH];
  memset(iomsg, ' ', sizeof iomsg);
  io->is_in_defined_procedure = true;
  if (io->form == JF_TRANSFER_UNFORMATTED) {
    CALL(defined, address, UNFORMATTED_DUMMIES, &unit, &iostat, iomsg, MESSAGE_LENGTH);
  } else {
    call_formatted(io, defined, address, &unit, edit, &iostat, iomsg);
  }
  io->is_in_defined_procedure = false;
  return iostat == 0 || jf_io_error(io, iostat, "%.*s", (int)jf_trimmed_length(iomsg, MESSAGE_LENGTH), iomsg);
}

int32_t jf_io_defined_item(jf_io *io, jf_procedure *procedure, void *address, const void *type_record) {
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
    jf_call_defined_io(io, (jf_defined_io){procedure, type_record}, address, edit);
  }
  return io->status;
}
