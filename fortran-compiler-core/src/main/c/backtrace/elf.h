/* The sections and symbols of an ELF file. Nothing here allocates or locks. */
#pragma once

#include "backtrace/reader.h"

/* The bytes of a file, or none if it cannot be read. */
jf_reader jf_elf_map(const char *path);
void jf_elf_unmap(jf_reader file);

/* The contents of a section, or none if it is missing or compressed. */
jf_reader jf_elf_section(jf_reader file, const char *name);

/* The name of the function that holds an address of the file, or "". */
const char *jf_elf_function(jf_reader file, uint64_t address);
