/* Versions 2 to 4 of the table (DWARF 4, section 6.2). The compiler writes version 4, for Fortran and for C. */
#include "backtrace/line_table.h"

#include "backtrace/elf.h"

enum { EXTENDED, COPY, ADVANCE_PC, ADVANCE_LINE, SET_FILE, CONST_ADD_PC = 8, FIXED_ADVANCE_PC };
enum { END_SEQUENCE = 1, SET_ADDRESS };
enum { NEWEST_VERSION = 4, LAST_OPCODE = 255 };

typedef struct {
  int line_base;
  uint64_t line_range;
  uint64_t opcode_base;
  jf_reader operand_counts;
  jf_reader names;
  jf_reader program;
} table;

typedef struct {
  uint64_t address;
  uint64_t file;
  uint64_t line;
  bool ends_sequence;
} row;

static bool read_header(jf_reader unit, table *lines) {
  uint64_t version = jf_number(&unit, 2);
  jf_reader header = jf_take(&unit, jf_number(&unit, 4));
  /* The sizes of instructions, which are 1 on x86, and whether rows begin statements. */
  jf_take(&header, version < 4 ? 2 : 3);
  lines->line_base = (int8_t)jf_number(&header, 1);
  lines->line_range = jf_number(&header, 1);
  lines->opcode_base = jf_number(&header, 1);
  lines->operand_counts = jf_take(&header, lines->opcode_base - 1);
  lines->names = header;
  lines->program = unit;
  return version <= NEWEST_VERSION && lines->line_range != 0;
}

/* Runs one instruction, and tells whether it completes a row. */
static bool step(table *lines, row *state) {
  jf_reader *in = &lines->program;
  uint64_t opcode = jf_number(in, 1);
  if (opcode >= lines->opcode_base) {
    state->address += (opcode - lines->opcode_base) / lines->line_range;
    state->line += (uint64_t)lines->line_base + (opcode - lines->opcode_base) % lines->line_range;
    return true;
  }
  switch (opcode) {
  case EXTENDED: {
    jf_reader operation = jf_take(in, jf_leb128(in, false));
    uint64_t kind = jf_number(&operation, 1);
    state->address = kind == SET_ADDRESS ? jf_number(&operation, 8) : state->address;
    state->ends_sequence = kind == END_SEQUENCE;
    return state->ends_sequence;
  }
  case ADVANCE_PC:
    state->address += jf_leb128(in, false);
    break;
  case ADVANCE_LINE:
    state->line += jf_leb128(in, true);
    break;
  case SET_FILE:
    state->file = jf_leb128(in, false);
    break;
  case CONST_ADD_PC:
    state->address += (LAST_OPCODE - lines->opcode_base) / lines->line_range;
    break;
  case FIXED_ADVANCE_PC:
    state->address += jf_number(in, 2);
    break;
  default: {
    jf_reader count = jf_from(lines->operand_counts, opcode - 1);
    for (uint64_t left = jf_number(&count, 1); left > 0; left--) {
      jf_leb128(in, false);
    }
  }
  }
  return opcode == COPY;
}

/* Code that has no line takes that of the code before it. */
static bool find_in_sequence(table *lines, uint64_t address, row *found) {
  row state = {.file = 1, .line = 1};
  bool has_begun = false;
  bool is_candidate = false;
  while (!state.ends_sequence && jf_has_more(&lines->program)) {
    if (!step(lines, &state)) {
      continue;
    }
    if (!has_begun) {
      /* The linker leaves the rows of the code that it has dropped at address 0. */
      is_candidate = state.address != 0 && state.address <= address;
      has_begun = true;
    }
    if (is_candidate && state.address > address) {
      return true;
    }
    *found = state.line != 0 ? state : *found;
  }
  return false;
}

/* Directory 0 is the one in which the compiler ran. */
static jf_source_line name_file(jf_reader names, row found) {
  jf_reader directories = names;
  while (*jf_string(&names)) {
  }
  jf_source_line source = {"", "", found.line};
  uint64_t directory = 0;
  for (uint64_t i = 0; i < found.file && jf_has_more(&names); i++) {
    source.file = jf_string(&names);
    directory = jf_leb128(&names, false);
    jf_leb128(&names, false); /* its time */
    jf_leb128(&names, false); /* its size */
  }
  for (uint64_t i = 0; i < directory && *source.file != '/' && jf_has_more(&directories); i++) {
    source.directory = jf_string(&directories);
  }
  return source;
}

bool jf_find_line(jf_reader file, uint64_t address, jf_source_line *found) {
  for (jf_reader units = jf_elf_section(file, ".debug_line"); jf_has_more(&units);) {
    table lines;
    bool is_readable = read_header(jf_take(&units, jf_number(&units, 4)), &lines);
    while (is_readable && jf_has_more(&lines.program)) {
      row last = {0};
      if (find_in_sequence(&lines, address, &last)) {
        *found = name_file(lines.names, last);
        return true;
      }
    }
  }
  return false;
}
