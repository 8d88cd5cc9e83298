/* External units. A unit is never freed, so that finding one needs no lock. */
#pragma once

#include "io/choices.h"
#include "io/file/file.h"

/* What an OPEN settles. */
typedef struct {
  /* 0 if there is no limit. */
  int64_t record_length;
  jf_modes modes;
  uint8_t access;
  uint8_t action;
  uint8_t form;
  uint8_t encoding;
  uint8_t asynchronous;
  uint8_t convert;
} jf_connection;

typedef enum { JF_BETWEEN_RECORDS, JF_READING_RECORD, JF_WRITING_RECORD } jf_record_state;

typedef struct jf_unit {
  struct jf_unit *_Atomic next;
  int32_t number;
  /* Guards all that follows. */
  pthread_mutex_t mutex;
  bool is_connected;
  bool is_preconnected;
  /* Null for a scratch file. */
  char *name;
  jf_connection connection;
  jf_file file;

  /* What INQUIRE says of the position, until a transfer or BACKSPACE moves the file. */
  uint8_t opened_position;
  bool has_moved;
  bool is_after_endfile;
  /* Whether the file is known to end at the current position, so that a WRITE need not cut it. */
  bool is_at_end;
  /* For direct access, the number of the record at the current position. */
  int64_t record_number;
  jf_record_state record_state;
  /* In a formatted record that is being read, the offsets of its end and of the next record. */
  int64_t record_end;
  int64_t next_record;
  /* In one that is being written, the bytes that are already in the file, and the rest. Between
   * statements, the line keeps a tail only if the last one ended after tabbing left. */
  int64_t column;
  int64_t tail;
  jf_buffer line;
} jf_unit;

/* The unit with this number. Null if it has never been used and is not to be created, or cannot be. */
jf_unit *jf_unit_find(int64_t number, bool create);

/* Iterates over all units, from null to null. */
jf_unit *jf_unit_after(const jf_unit *unit);

/* Locks a unit, unless a statement of this thread has it already, and tells whether it did. */
bool jf_unit_lock_unless_held(jf_unit *unit);

/* Connects a unit to an open file. The unit takes over the name, which is on the heap. */
void jf_unit_connect(jf_unit *unit, const jf_connection *connection, char *name, int descriptor,
                     const struct stat *status);

/* False, with errno, if output was lost. */
bool jf_unit_disconnect(jf_unit *unit);

/* Ends the record that non-advancing output has left open, if any. False with errno. */
bool jf_unit_end_open_record(jf_unit *unit);

/* Moves to an offset that is taken as the start of a record. False with errno. */
bool jf_unit_move(jf_unit *unit, int64_t offset);

/* Holds the statement's unit, and connects it to the file fort.N if it is not connected. */
bool jf_io_acquire_connected_unit(jf_io *io, uint8_t form);

/* Reads ahead in a direct access record. Returns the bytes available; none is an error. */
int64_t jf_io_find_direct_record(jf_io *io, int64_t bytes);

/* Passes on finished output where someone may be waiting for it. */
bool jf_unit_deliver(jf_unit *unit);

/* Keeps the order of output among the standard streams of Fortran and C. */
void jf_unit_order_standard_output(jf_unit *unit);
