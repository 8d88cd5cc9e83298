/* Finds source lines in DWARF line tables. Nothing here allocates or locks. */
#pragma once

#include "backtrace/reader.h"

typedef struct {
  /* "" if the name of the file is whole. */
  const char *directory;
  const char *file;
  uint64_t line;
} jf_source_line;

/* Whether the tables of an ELF file give a line for one of its addresses. */
bool jf_find_line(jf_reader file, uint64_t address, jf_source_line *found);
