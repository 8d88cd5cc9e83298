/* Lists the calls under way, with their source lines. The listing is safe in a signal handler. */
#include "backtrace/backtrace.h"

#include "backtrace/elf.h"
#include "backtrace/line_table.h"
#include "entry/program.h"
#include "program/leave.h"

enum { MOST_FRAMES = 256, MOST_FILES = 64, DIGITS = 24 };

typedef struct {
  const char *path;
  uintptr_t base;
} loaded_file;

/* Noted in advance, because asking the loader takes a lock. */
static loaded_file files[MOST_FILES];
static int file_count;

static int note_file(struct dl_phdr_info *file, size_t bytes, void *unused) {
  (void)bytes;
  (void)unused;
  files[file_count++] = (loaded_file){*file->dlpi_name ? file->dlpi_name : "/proc/self/exe", file->dlpi_addr};
  return file_count == MOST_FILES;
}

static loaded_file file_holding(uintptr_t address) {
  loaded_file nearest = {"", 0};
  for (int i = 0; i < file_count; i++) {
    if (files[i].base <= address && files[i].base >= nearest.base) {
      nearest = files[i];
    }
  }
  return nearest;
}

static void print_number(uint64_t number) {
  char digits[DIGITS] = {0};
  char *first = digits + DIGITS - 1;
  do {
    *--first = (char)('0' + number % 10);
  } while (number /= 10);
  jf_print_error(first);
}

/* The optimizer may inline MAIN__ into main. */
static bool is_main(const char *symbol) {
  return strcmp(symbol, "MAIN__") == 0 || strcmp(symbol, "main") == 0;
}

/* Undoes what codegen.DefaultSymbolGenerator does to the name of a procedure. */
static void print_procedure(const char *symbol) {
  const char *name = is_main(symbol) ? "the main program" : symbol;
  for (const char *part; (part = strstr(name, "_M_"));) {
    name = part + strlen("_M_");
  }
  const char *entries = strstr(name, "_Entries");
  size_t length = entries ? (size_t)(entries - name) : strlen(name);
  write(2, name, name == symbol && length > 1 && name[length - 1] == '_' ? length - 1 : length);
}

/* Prints nothing for code with no lines, such as the runtime's. Tells whether it has printed. */
static bool print_frame(uintptr_t address, int repeats, bool *is_last) {
  loaded_file holder = file_holding(address);
  jf_reader file = jf_elf_map(holder.path);
  const char *symbol = jf_elf_function(file, address - holder.base);
  jf_source_line source;
  bool has_line = jf_find_line(file, address - holder.base, &source);
  if (has_line) {
    *is_last = is_main(symbol);
    jf_print_error("  in ");
    print_procedure(symbol);
    jf_print_error(" at ");
    jf_print_error(source.directory);
    jf_print_error(*source.directory ? "/" : "");
    jf_print_error(source.file);
    jf_print_error(":");
    print_number(source.line);
    if (repeats > 1) {
      jf_print_error(" (");
      print_number((uint64_t)repeats);
      jf_print_error(" times)");
    }
    jf_print_error("\n");
  }
  jf_elf_unmap(file);
  return has_line;
}

bool jf_print_backtrace(const void *signal_return) {
  void *frames[MOST_FRAMES];
  int count = backtrace(frames, MOST_FRAMES);
  bool has_printed = false;
  bool is_last = false;
  for (int i = 1, next; i < count && !is_last; i = next) {
    for (next = i + 1; next < count && frames[next] == frames[i]; next++) {
    }
    /* A return address lies after its call, but a signal comes at the instruction itself. */
    has_printed |= print_frame((uintptr_t)frames[i] - (frames[i - 1] != signal_return), next - i, &is_last);
  }
  jf_print_error(has_printed && count == MOST_FRAMES ? "  and further calls\n" : "");
  return has_printed;
}

void jf_prepare_backtrace(void) {
  static pthread_mutex_t lock;
  pthread_mutex_lock(&lock);
  if (file_count == 0) {
    /* The first call loads the unwinder, which allocates. */
    void *frame;
    backtrace(&frame, 1);
    dl_iterate_phdr(note_file, NULL);
  }
  pthread_mutex_unlock(&lock);
}

void jf_trace_failures(void) {
  jf_prepare_backtrace();
  jf_set_failure_tracer(jf_print_backtrace);
}
