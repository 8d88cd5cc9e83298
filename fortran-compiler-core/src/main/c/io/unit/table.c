/* The table of units, and their connection to files. */
#include "character/text.h"
#include "entry/io.h"
#include "io/unit/unit.h"

enum { BUCKETS = 64 };

static jf_unit *_Atomic buckets[BUCKETS];
static pthread_mutex_t creation_mutex;

static unsigned int bucket_of(int64_t number) {
  return (uint32_t)number % BUCKETS;
}

static jf_unit *look_up(int64_t number) {
  jf_unit *unit = buckets[bucket_of(number)];
  while (unit && unit->number != number) {
    unit = unit->next;
  }
  return unit;
}

static bool is_standard(int64_t number) {
  return number == JF_INPUT_UNIT || number == JF_OUTPUT_UNIT || number == JF_ERROR_UNIT;
}

static void preconnect(jf_unit *unit) {
  static const char *const names[] = {"stdin", "stdout", "stderr"};
  int descriptor = unit->number == JF_INPUT_UNIT ? 0 : unit->number == JF_OUTPUT_UNIT ? 1 : 2;
  /* A closed stream has no status, and fails when it is used. */
  struct stat status = {0};
  fstat(descriptor, &status);
  jf_connection connection = {.modes = jf_default_modes, .action = descriptor == 0 ? JF_ACTION_READ : JF_ACTION_WRITE};
  jf_unit_connect(unit, &connection, jf_new_c_string(names[descriptor], (int64_t)strlen(names[descriptor])), descriptor,
                  &status);
  unit->is_preconnected = true;
  /* Others may be writing to the same file, so it is never cut. */
  unit->is_at_end = descriptor != 0;
}

__attribute__((noinline)) static jf_unit *create_unit(int32_t number) {
  pthread_mutex_lock(&creation_mutex);
  jf_unit *unit = look_up(number);
  if (!unit) {
    unit = jf_allocate(sizeof *unit, NULL);
    *unit = (jf_unit){.next = buckets[bucket_of(number)], .number = number};
    if (is_standard(number)) {
      preconnect(unit);
    }
    buckets[bucket_of(number)] = unit;
  }
  pthread_mutex_unlock(&creation_mutex);
  return unit;
}

jf_unit *jf_unit_find(int64_t number, bool create) {
  jf_unit *unit = look_up(number);
  return !unit && (create || is_standard(number)) && number == (int32_t)number ? create_unit((int32_t)number) : unit;
}

jf_unit *jf_unit_after(const jf_unit *unit) {
  jf_unit *next = unit ? unit->next : NULL;
  for (unsigned int i = unit ? bucket_of(unit->number) + 1 : 0; !next && i < BUCKETS; i++) {
    next = buckets[i];
  }
  return next;
}

void jf_unit_connect(jf_unit *unit, const jf_connection *connection, char *name, int descriptor,
                     const struct stat *status) {
  memset(&unit->is_connected, 0, sizeof *unit - offsetof(jf_unit, is_connected));
  unit->name = name;
  unit->connection = *connection;
  unit->record_number = 1;
  jf_file_attach(&unit->file, descriptor, status);
  unit->is_connected = true;
}

bool jf_unit_disconnect(jf_unit *unit) {
  int cause = unit->is_preconnected || jf_unit_end_open_record(unit) ? 0 : errno;
  if (!jf_file_close(&unit->file)) {
    cause = errno;
  }
  jf_buffer_free(&unit->line);
  free(unit->name);
  unit->name = NULL;
  unit->is_connected = false;
  errno = cause;
  return cause == 0;
}
