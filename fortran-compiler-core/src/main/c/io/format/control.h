/* Format control: matching the items of a statement with the items of its format (F2018 13.4). */
#pragma once

#include "io/statement.h"

bool jf_format_start(jf_io *io, const char *text, int64_t length);
jf_item_transfer jf_format_read;
jf_item_transfer jf_format_write;

/* The next data edit descriptor, which must be DT, or null if the statement fails. */
const jf_edit *jf_format_next_defined(jf_io *io);

/* Goes on to where the format needs an item, or has a colon or its end. */
void jf_format_finish(jf_io *io);
