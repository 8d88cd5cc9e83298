/* List-directed formatting (F2018 13.10), which namelist formatting also uses for its values. */
#pragma once

#include "io/edit/edit.h"

jf_item_transfer jf_list_read;
jf_item_transfer jf_list_write;

/* Before an output item: starts a new record if the item will not fit, and writes the blank. */
bool jf_list_separate(jf_io *io, int64_t width, bool is_undelimited_text);

/* The width that gfortran gives an item, without the blank before it. */
int64_t jf_list_width(const jf_io *io, int32_t type, int64_t bytes, const char *address);

/* Writes a value in the given width, or with no blanks around it if that is 0. */
bool jf_list_write_value(jf_io *io, int32_t type, int64_t bytes, const char *address, int32_t width);

typedef enum {
  JF_LIST_VALUE,
  JF_LIST_NULL,
  /* A slash, or the statement has failed. */
  JF_LIST_END,
} jf_list_lookahead;

/* Moves to the next character that is not blank, over records and namelist comments. False at the end. */
bool jf_list_skip_blanks(jf_io *io);

/* Moves to the start of the next value, or over a null value. */
jf_list_lookahead jf_list_find_value(jf_io *io);

/* Gives an item the value that has been found, or the one that is being repeated. */
bool jf_list_read_value(jf_io *io, int32_t type, int64_t bytes, char *address);

static inline bool jf_is_blank(int c) {
  return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* The character at the position in an input record, or a blank at its end. */
static inline int jf_list_peek(const jf_io *io) {
  const jf_record *record = &io->place.record;
  return record->position < record->length ? (uint8_t)record->text[record->position] : ' ';
}

static inline bool jf_list_ends_value(const jf_io *io, int c) {
  return jf_is_blank(c) || c == jf_value_separator(io) || c == '/' || (c == '!' && io->form == JF_TRANSFER_NAMELIST);
}
