/* The start and end of READ and WRITE: checking the statement against its unit, and positioning. */
#include "io/format/control.h"
#include "io/list/list.h"
#include "io/namelist/namelist.h"
#include "io/transfer/record.h"
#include "io/transfer/unformatted.h"

static bool conflict(jf_io *io, const char *message) {
  return jf_io_error(io, JF_ERROR_OPTION_CONFLICT, "%s", message);
}

static bool suits_unit(jf_io *io) {
  const jf_connection *connection = &io->unit->connection;
  if (connection->action == (io->is_input ? JF_ACTION_WRITE : JF_ACTION_READ)) {
    return jf_io_error(io, JF_ERROR_BAD_ACTION, "%s",
                       io->is_input ? "Cannot read from file opened for WRITE"
                                    : "Cannot write to file opened for READ");
  }
  bool is_unformatted = io->form == JF_TRANSFER_UNFORMATTED;
  if (is_unformatted != (connection->form == JF_FORM_UNFORMATTED)) {
    return conflict(io, is_unformatted ? "Missing format for FORMATTED data transfer"
                                       : "Format present for UNFORMATTED data transfer");
  }
  return true;
}

static bool move_to_record(jf_io *io) {
  jf_unit *unit = io->unit;
  if (!jf_io_has(io, JF_SPECIFIER_REC)) {
    return jf_io_error(io, JF_ERROR_MISSING_OPTION, "Direct access data transfer requires record number");
  }
  int64_t number = io->specifiers[JF_SPECIFIER_REC].value;
  int64_t end;
  if (number <= 0 || __builtin_mul_overflow(number, unit->connection.record_length, &end)) {
    return jf_io_error(io, JF_ERROR_BAD_OPTION, "Record number %s", number <= 0 ? "must be positive" : "too large");
  }
  if (!io->is_advancing) {
    return conflict(io, "ADVANCE specification conflicts with direct access");
  }
  unit->record_number = number;
  return jf_unit_move(unit, end - unit->connection.record_length) || jf_io_system_error(io);
}

static bool move_to_start(jf_io *io) {
  jf_unit *unit = io->unit;
  uint8_t access = unit->connection.access;
  if (jf_io_has(io, JF_SPECIFIER_POS)) {
    int64_t position = io->specifiers[JF_SPECIFIER_POS].value;
    if (access != JF_ACCESS_STREAM) {
      return jf_io_error(io, JF_ERROR_BAD_OPTION, "POS=specifier not allowed, Try OPEN with ACCESS='stream'");
    }
    if (position <= 0) {
      return jf_io_error(io, JF_ERROR_BAD_OPTION, "POS=specifier must be positive");
    }
    if (!jf_unit_move(unit, position - 1)) {
      return jf_io_system_error(io);
    }
  }
  if (access == JF_ACCESS_DIRECT) {
    return move_to_record(io);
  }
  if (jf_io_has(io, JF_SPECIFIER_REC)) {
    return conflict(io, access == JF_ACCESS_STREAM ? "Record number not allowed for stream access data transfer"
                                                   : "Record number not allowed for sequential access data transfer");
  }
  if (unit->is_after_endfile) {
    return conflict(io, "Sequential READ or WRITE not allowed after EOF marker, possibly use REWIND or BACKSPACE");
  }
  unit->has_moved = true;
  return true;
}

static bool enter_unit(jf_io *io) {
  uint8_t form = io->form == JF_TRANSFER_UNFORMATTED ? JF_FORM_UNFORMATTED : JF_FORM_FORMATTED;
  if (!jf_io_acquire_connected_unit(io, form) || !suits_unit(io) || !move_to_start(io)) {
    return false;
  }
  if (io->unit->is_preconnected && !io->is_input) {
    jf_unit_order_standard_output(io->unit);
  }
  io->modes = io->unit->connection.modes;
  return true;
}

/* The statement whose defined I/O procedure is transferring to the same unit, if there is one. */
static jf_io *find_parent(const jf_io *io) {
  for (jf_io *outer = io->outer; outer; outer = outer->outer) {
    if (outer->is_in_defined_procedure && outer->unit_number == io->unit_number) {
      return outer;
    }
  }
  return NULL;
}

/* A child goes on where its parent is, and never advances (F2018 12.6.4.8.3). */
static bool enter_parent(jf_io *io, jf_io *parent) {
  io->unit = parent->unit;
  if (io->is_input != parent->is_input ||
      (io->form == JF_TRANSFER_UNFORMATTED) != (parent->form == JF_TRANSFER_UNFORMATTED)) {
    return conflict(io, "A child data transfer must have the direction and form of its parent");
  }
  if (jf_io_has(io, JF_SPECIFIER_POS) || jf_io_has(io, JF_SPECIFIER_REC)) {
    return conflict(io, "A child data transfer cannot have POS= or REC=");
  }
  io->parent = parent;
  io->is_internal = parent->is_internal;
  io->is_advancing = false;
  io->modes = parent->modes;
  io->place = parent->place;
  io->place.record.left_tab_limit = io->place.record.position;
  io->place.record.may_spill = false;
  return true;
}

/* A sequential or formatted stream file ends with the record that was written last. */
static void finish_output(jf_io *io) {
  jf_unit *unit = io->unit;
  const jf_connection *connection = &unit->connection;
  if (!unit->is_at_end &&
      (connection->access == JF_ACCESS_SEQUENTIAL ||
       (connection->access == JF_ACCESS_STREAM && connection->form == JF_FORM_FORMATTED && io->is_advancing))) {
    unit->is_at_end = true;
    if (!unit->is_preconnected && !jf_file_truncate(&unit->file)) {
      jf_io_system_error(io);
    }
  }
  if (!jf_unit_deliver(unit)) {
    jf_io_system_error(io);
  }
}

static void finish(jf_io *io) {
  if (io->form == JF_TRANSFER_FORMATTED && io->status == 0) {
    jf_format_finish(io);
  }
  if (io->parent) {
    io->place.record.left_tab_limit = io->parent->place.record.left_tab_limit;
    return;
  }
  if (io->form == JF_TRANSFER_UNFORMATTED) {
    jf_unformatted_finish(io);
  } else if (io->is_input) {
    jf_record_finish_input(io);
  } else {
    jf_record_finish_output(io);
  }
  if (!io->is_input && io->unit) {
    finish_output(io);
  }
}

static bool enter_record(jf_io *io) {
  if (io->form == JF_TRANSFER_UNFORMATTED) {
    return jf_unformatted_start(io);
  }
  io->place.record = (jf_record){
      .is_utf8 = io->is_internal ? io->place.internal.kind == 4 : io->unit->connection.encoding == JF_ENCODING_UTF8,
      .may_spill = !io->format || !io->format->tabs_left,
  };
  return io->is_input ? jf_record_load(io) : jf_record_open(io);
}

static bool start(jf_io *io, const char *text, int64_t length) {
  io->has_result = true;
  io->modes = jf_default_modes;
  io->scale_factor = 0;
  io->item_number = 0;
  io->is_advancing = !jf_io_has(io, JF_SPECIFIER_ADVANCE) || jf_io_choice(io, JF_SPECIFIER_ADVANCE, JF_YES) == JF_YES;
  if (io->form == JF_TRANSFER_FORMATTED && !jf_format_start(io, text, length)) {
    return false;
  }
  if (io->is_internal) {
    io->unit_number = JF_INTERNAL_PARENT_UNIT;
  } else {
    jf_io *parent = find_parent(io);
    if (!(parent ? enter_parent(io, parent) : enter_unit(io))) {
      return false;
    }
  }
  if (io->given_specifiers & ((1 << JF_MODE_COUNT) - 1)) {
    jf_io_choose_modes(io, &io->modes);
  }
  if (io->status != 0 || !(io->parent || enter_record(io))) {
    return false;
  }
  io->finish = finish;
  if (io->form == JF_TRANSFER_LIST || io->form == JF_TRANSFER_NAMELIST) {
    io->list = (jf_list_state){0};
  }
  return true;
}

int32_t jf_io_read(jf_io *io, int32_t form, const char *text, int64_t length) {
  io->form = form;
  io->is_input = true;
  io->transfer = form == JF_TRANSFER_FORMATTED ? jf_format_read
                 : form == JF_TRANSFER_LIST    ? jf_list_read
                                               : jf_unformatted_read;
  if (start(io, text, length) && form == JF_TRANSFER_NAMELIST) {
    jf_namelist_read(io, text, length);
  }
  return io->status;
}

int32_t jf_io_write(jf_io *io, int32_t form, const char *text, int64_t length) {
  io->form = form;
  io->is_input = false;
  io->transfer = form == JF_TRANSFER_FORMATTED ? jf_format_write
                 : form == JF_TRANSFER_LIST    ? jf_list_write
                                               : jf_unformatted_write;
  if (start(io, text, length) && form == JF_TRANSFER_NAMELIST) {
    jf_namelist_write(io, text, length);
  }
  return io->status;
}
