/* BACKSPACE, ENDFILE, REWIND and WAIT. */
#include "io/statement.h"
#include "io/transfer/unformatted.h"

enum { BACKWARD_STEP = 512 };

bool jf_unit_end_open_record(jf_unit *unit) {
  if (unit->record_state != JF_WRITING_RECORD) {
    return true;
  }
  int64_t tail = unit->tail;
  unit->record_state = JF_BETWEEN_RECORDS;
  unit->column = unit->tail = 0;
  if (!jf_file_write(&unit->file, unit->line.bytes, tail)) {
    return false;
  }
  /* In the middle of a stream, a newline would overwrite data. */
  bool is_inside = unit->connection.access == JF_ACCESS_STREAM && jf_file_tell(&unit->file) < jf_file_size(&unit->file);
  return is_inside || jf_file_write(&unit->file, "\n", 1);
}

bool jf_unit_move(jf_unit *unit, int64_t offset) {
  unit->record_state = JF_BETWEEN_RECORDS;
  unit->column = unit->tail = 0;
  unit->is_after_endfile = false;
  unit->is_at_end &= offset == jf_file_tell(&unit->file);
  unit->has_moved = true;
  return jf_file_seek(&unit->file, offset);
}

int64_t jf_io_find_direct_record(jf_io *io, int64_t bytes) {
  int64_t available = jf_file_fill(&io->unit->file, bytes);
  if (available < 0) {
    jf_io_system_error(io);
  } else if (available == 0) {
    jf_io_error(io, JF_ERROR_BAD_OPTION, "Non-existing record number");
  }
  return available;
}

static bool may_position(jf_io *io, const char *action) {
  if (io->unit->connection.access == JF_ACCESS_DIRECT) {
    return jf_io_error(io, JF_ERROR_OPTION_CONFLICT, "Cannot %s a file opened for DIRECT access", action);
  }
  return jf_unit_end_open_record(io->unit) || jf_io_system_error(io);
}

/* Moves to just after the last newline before `end`, or to the start of the file. */
static bool move_to_line_start(jf_unit *unit, int64_t end) {
  jf_file *file = &unit->file;
  while (end > 0) {
    int64_t start = end > BACKWARD_STEP ? end - BACKWARD_STEP : 0;
    if (start < file->window_offset && file->window_offset < end) {
      start = file->window_offset;
    }
    int64_t available = jf_file_seek(file, start) ? jf_file_fill(file, end - start) : -1;
    if (available < 0) {
      return false;
    }
    for (int64_t i = available < end - start ? available : end - start; i > 0; i--) {
      if (jf_file_cursor(file)[i - 1] == '\n') {
        return jf_unit_move(unit, start + i);
      }
    }
    end = start;
  }
  return jf_unit_move(unit, 0);
}

void jf_io_backspace(jf_io *io) {
  if (!jf_io_acquire_unit(io)) {
    return;
  }
  jf_unit *unit = io->unit;
  if (!unit->is_connected) {
    jf_io_error(io, JF_ERROR_BAD_UNIT, "Cannot BACKSPACE unit %d, which is not connected", unit->number);
  } else if (!may_position(io, "BACKSPACE")) {
    return;
  } else if (unit->is_after_endfile) {
    unit->is_after_endfile = false;
  } else if (unit->connection.form == JF_FORM_FORMATTED) {
    unit->is_at_end = false;
    if (!move_to_line_start(unit, jf_file_tell(&unit->file) - (unit->record_state == JF_BETWEEN_RECORDS))) {
      jf_io_system_error(io);
    }
  } else if (unit->connection.access == JF_ACCESS_STREAM) {
    jf_io_error(io, JF_ERROR_OPTION_CONFLICT, "Cannot BACKSPACE an unformatted stream file");
  } else {
    unit->is_at_end = false;
    jf_unformatted_backspace(io);
  }
}

void jf_io_endfile(jf_io *io) {
  if (!jf_io_acquire_connected_unit(io, JF_FORM_UNDECIDED) || !may_position(io, "perform ENDFILE on")) {
    return;
  }
  jf_unit *unit = io->unit;
  if (unit->is_after_endfile) {
    jf_io_error(io, JF_ERROR_OPTION_CONFLICT,
                "Cannot perform ENDFILE on a file already positioned after the EOF marker");
  } else if (unit->connection.action == JF_ACTION_READ) {
    jf_io_error(io, JF_ERROR_BAD_ACTION, "Cannot perform ENDFILE on a file opened for READ");
  } else if (!jf_unit_move(unit,
                           unit->record_state == JF_READING_RECORD ? unit->next_record : jf_file_tell(&unit->file)) ||
             !(unit->is_preconnected || jf_file_truncate(&unit->file)) || !jf_file_flush(&unit->file)) {
    jf_io_system_error(io);
  } else {
    unit->is_after_endfile = unit->connection.access == JF_ACCESS_SEQUENTIAL;
  }
}

void jf_io_rewind(jf_io *io) {
  if (!jf_io_acquire_unit(io) || !io->unit->is_connected || !may_position(io, "REWIND")) {
    return;
  }
  jf_unit *unit = io->unit;
  /* The buffer is dropped, so that the file is read as it is now, whoever else has written to it. */
  if (!jf_file_forget(&unit->file) || !jf_unit_move(unit, 0)) {
    jf_io_system_error(io);
  }
}

void jf_io_wait(jf_io *io) {
  if (io->unit_number < 0) {
    jf_io_acquire_unit(io);
  }
}
