#include "backtrace/elf.h"

/* Offsets and values from the System V ABI, for 64-bit files. */
enum { SECTION_TABLE_AT = 40, SECTION_COUNT_AT = 60, SECTION_BYTES = 64, SYMBOL_BYTES = 24 };
enum { COMPRESSED_SECTION = 0x800, FUNCTION_SYMBOL = 2 };

typedef struct {
  uint64_t name;
  jf_reader contents;
} section;

jf_reader jf_elf_map(const char *path) {
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0) {
    return (jf_reader){0};
  }
  long size = lseek(fd, 0, SEEK_END);
  const uint8_t *start = mmap(NULL, (size_t)size, PROT_READ, MAP_PRIVATE, fd, 0);
  close(fd);
  return (intptr_t)start == -1 ? (jf_reader){0} : (jf_reader){start, start + size};
}

void jf_elf_unmap(jf_reader file) {
  munmap((void *)file.at, (size_t)(file.end - file.at));
}

static section section_at(jf_reader file, uint64_t index) {
  jf_reader table = jf_from(file, SECTION_TABLE_AT);
  jf_reader header = jf_from(file, jf_number(&table, 8) + index * SECTION_BYTES);
  uint64_t name = jf_number(&header, 4);
  jf_take(&header, 4); /* its type */
  bool is_compressed = jf_number(&header, 8) & COMPRESSED_SECTION;
  jf_take(&header, 8); /* its address */
  jf_reader rest = jf_from(file, jf_number(&header, 8));
  return (section){name, jf_take(&rest, is_compressed ? 0 : jf_number(&header, 8))};
}

jf_reader jf_elf_section(jf_reader file, const char *name) {
  jf_reader header = jf_from(file, SECTION_COUNT_AT);
  uint64_t count = jf_number(&header, 2);
  jf_reader names = section_at(file, jf_number(&header, 2)).contents;
  for (uint64_t i = 0; i < count; i++) {
    section found = section_at(file, i);
    jf_reader text = jf_from(names, found.name);
    if (strcmp(jf_string(&text), name) == 0) {
      return found.contents;
    }
  }
  return (jf_reader){0};
}

const char *jf_elf_function(jf_reader file, uint64_t address) {
  for (jf_reader symbols = jf_elf_section(file, ".symtab"); jf_has_more(&symbols);) {
    jf_reader symbol = jf_take(&symbols, SYMBOL_BYTES);
    uint64_t name = jf_number(&symbol, 4);
    bool is_function = (jf_number(&symbol, 4) & 0xf) == FUNCTION_SYMBOL;
    uint64_t start = jf_number(&symbol, 8);
    if (is_function && address - start < jf_number(&symbol, 8)) {
      jf_reader text = jf_from(jf_elf_section(file, ".strtab"), name);
      return jf_string(&text);
    }
  }
  return "";
}
