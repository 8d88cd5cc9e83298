/*
 * Unformatted transfer. A sequential record is laid out as gfortran does it: subrecords, each
 * between two 4-byte lengths. The first length is negative if another subrecord follows, and the
 * second if one precedes.
 */
#pragma once

#include "io/statement.h"

bool jf_unformatted_start(jf_io *io);
jf_item_transfer jf_unformatted_read;
jf_item_transfer jf_unformatted_write;
void jf_unformatted_finish(jf_io *io);
void jf_unformatted_backspace(jf_io *io);
