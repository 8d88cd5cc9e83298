/*
 * I/O statements. Generated code gives each statement a block of stack, and calls jf_io_begin, then
 * sets specifiers, then calls the statement's own entry, then transfers items, and always ends with
 * jf_io_end. Text must stay valid until then. After an error the remaining calls do nothing.
 *
 * A `type` is a descriptor's type code, and `bytes` is the size of one element. Entries that
 * transfer items return the statement's status so far.
 */
#pragma once

#include "entry/abi.h"

/* The size of a statement's block, which is aligned to 8 bytes. */
#define JF_IO_BLOCK_BYTES 1024

/* A flag: the statement has IOSTAT= or ERR=. */
#define JF_IO_HANDLES_ERROR 1
/* A flag: the statement has IOSTAT= or END=. */
#define JF_IO_HANDLES_END 2
/* A flag: the statement has IOSTAT= or EOR=. */
#define JF_IO_HANDLES_EOR 4
/* A flag: a file that the statement opens without CONVERT= is big-endian. */
#define JF_IO_BIG_ENDIAN 8
/* A flag: the OPEN has NEWUNIT=. */
#define JF_IO_NEW_UNIT 16

/* The unit of READ (*). */
#define JF_INPUT_UNIT 5
/* The unit of PRINT and WRITE (*). */
#define JF_OUTPUT_UNIT 6
/* ERROR_UNIT. */
#define JF_ERROR_UNIT 0
/* IOSTAT_END. */
#define JF_IOSTAT_END -1
/* IOSTAT_EOR. */
#define JF_IOSTAT_EOR -2

/* A transfer with no format. */
#define JF_TRANSFER_UNFORMATTED 0
/* A transfer whose text is its format. */
#define JF_TRANSFER_FORMATTED 1
/* A list-directed transfer. */
#define JF_TRANSFER_LIST 2
/* A namelist transfer. Its text is the group's name, and its objects are declared beforehand. */
#define JF_TRANSFER_NAMELIST 3

/* Starts a statement. One that names no external unit passes any number. */
void jf_io_begin(jf_io *io, const char *where, int32_t flags, int64_t unit);
/* Gives a character specifier, or the variable of IOMSG=. */
void jf_io_set_text(jf_io *io, int32_t specifier, const char *text, int64_t length);
/* Gives an integer specifier. */
void jf_io_set_integer(jf_io *io, int32_t specifier, int64_t value);
/* Makes the unit a character scalar of kind 1 or 4. */
void jf_io_set_internal(jf_io *io, void *text, int64_t length, int32_t kind);
/* Makes the unit a character array. */
void jf_io_set_internal_array(jf_io *io, const jf_descriptor *records);
/* Ends a statement, and returns the value of IOSTAT=. */
int32_t jf_io_end(jf_io *io);
/* After jf_io_end, stores the value of NEWUNIT=, SIZE= or IOLENGTH= if there is one. */
void jf_io_store_result(const jf_io *io, void *variable, int32_t kind);
/* Makes files big-endian unless their OPEN has CONVERT=, for -fconvert on the main program. */
void jf_io_default_to_big_endian(void);

/* READ, with one of the JF_TRANSFER_ forms. */
int32_t jf_io_read(jf_io *io, int32_t form, const char *text, int64_t length);
/* WRITE or PRINT, with one of the JF_TRANSFER_ forms. */
int32_t jf_io_write(jf_io *io, int32_t form, const char *text, int64_t length);
/* INQUIRE with IOLENGTH=, which takes items. */
int32_t jf_io_iolength(jf_io *io);
/* The text that shows a value of another type. List-directed output sets two of these apart. */
int32_t jf_io_shown_item(jf_io *io, int64_t length, void *text);
/* A scalar item of an intrinsic type. */
int32_t jf_io_item(jf_io *io, int32_t type, int64_t bytes, void *address);
/* Items of an intrinsic type at a constant stride in bytes. */
int32_t jf_io_items(jf_io *io, int32_t type, int64_t bytes, void *first, int64_t count, int64_t stride);
/* An array of an intrinsic type. */
int32_t jf_io_array(jf_io *io, const jf_descriptor *array);
/* A scalar with a defined I/O procedure. The type record is null unless its dummy is polymorphic. */
int32_t jf_io_defined_item(jf_io *io, jf_procedure *procedure, void *address, const void *type_record);

/* Declares the next object of a namelist group. Its name is a C string. */
void jf_io_namelist_object(jf_io *io, const char *name, int32_t type, int64_t bytes, void *address);
/* Declares a component of the latest object or component of lesser depth. An object has depth 0. */
void jf_io_namelist_component(jf_io *io, const char *name, int32_t type, int64_t bytes, int64_t offset, int32_t depth);
/* Adds a dimension to the latest object or component. */
void jf_io_namelist_dimension(jf_io *io, int64_t lower_bound, int64_t extent, int64_t stride);
/* Gives the latest object or component a defined I/O procedure, as for jf_io_defined_item. */
void jf_io_namelist_procedure(jf_io *io, jf_procedure *procedure, const void *type_record);

/* OPEN. */
void jf_io_open(jf_io *io);
/* CLOSE. */
void jf_io_close(jf_io *io);
/* BACKSPACE. */
void jf_io_backspace(jf_io *io);
/* ENDFILE. */
void jf_io_endfile(jf_io *io);
/* REWIND. */
void jf_io_rewind(jf_io *io);
/* FLUSH. */
void jf_io_flush(jf_io *io);
/* WAIT. Every transfer is complete when its statement ends, so this only checks the unit. */
void jf_io_wait(jf_io *io);
/* INQUIRE by unit, or by file if FILE= is set. The questions follow. */
void jf_io_inquire(jf_io *io);
/* Answers a character specifier of INQUIRE. */
void jf_io_inquire_text(jf_io *io, int32_t specifier, char *variable, int64_t length);
/* Answers an integer or logical specifier of INQUIRE. */
void jf_io_inquire_number(jf_io *io, int32_t specifier, void *variable, int32_t kind);
