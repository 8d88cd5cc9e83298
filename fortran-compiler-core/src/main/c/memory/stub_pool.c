/*
 * Stubs come in pairs of pages. The first page holds identical pieces of code, written once and
 * then made executable. Each reads its frame and its target from the same offset of the second
 * page, which is never executable.
 */
#include "entry/memory.h"
#include "libc/libc.h"
#include "program/leave.h"

enum { PAGE_BYTES = 4096 };

typedef struct slot {
  _Alignas(32) union {
    void *frame;
    struct slot *next_free;
  };
  jf_procedure *code;
} slot;

/*
 * A stub has two entries. The first puts the frame in a register. The second is for generated C: its
 * three pushes and the caller's return address make a structure on the stack, in front of the
 * caller's arguments there. A displacement counts from the end of its instruction.
 */
typedef struct __attribute__((packed)) {
  uint8_t load_r10[3];
  int32_t loaded_frame;
  uint8_t jump[2];
  int32_t jump_target;

  uint8_t push_twice[2];
  uint8_t push[2];
  int32_t pushed_frame;
  uint8_t call[2];
  int32_t call_target;
  uint8_t pop_and_return[5];
} stub_code;

_Static_assert(sizeof(stub_code) == sizeof(slot), "a stub and its slot are one page apart");

static const stub_code pattern = {
    .load_r10 = {0x4c, 0x8b, 0x15},
    .loaded_frame = PAGE_BYTES + offsetof(slot, frame) - offsetof(stub_code, jump),
    .jump = {0xff, 0x25},
    .jump_target = PAGE_BYTES + offsetof(slot, code) - offsetof(stub_code, push_twice),
    .push_twice = {0x50, 0x50},
    .push = {0xff, 0x35},
    .pushed_frame = PAGE_BYTES + offsetof(slot, frame) - offsetof(stub_code, call),
    .call = {0xff, 0x15},
    .call_target = PAGE_BYTES + offsetof(slot, code) - offsetof(stub_code, pop_and_return),
    .pop_and_return = {0x48, 0x83, 0xc4, 0x18, 0xc3},
};

static pthread_mutex_t pool_mutex;
static slot *free_slots;

static void add_free(slot *unused) {
  *unused = (slot){.next_free = free_slots};
  free_slots = unused;
}

static bool add_pages(void) {
  char *pages = mmap(NULL, 2 * PAGE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if ((intptr_t)pages == -1) {
    return false;
  }
  for (size_t at = 0; at < PAGE_BYTES; at += sizeof pattern) {
    memcpy(pages + at, &pattern, sizeof pattern);
  }
  if (mprotect(pages, PAGE_BYTES, PROT_READ | PROT_EXEC) != 0) {
    return false;
  }
  for (size_t at = 0; at < PAGE_BYTES; at += sizeof(slot)) {
    add_free((slot *)(pages + PAGE_BYTES + at));
  }
  return true;
}

jf_procedure *jf_stub_acquire(jf_procedure *code, void *frame) {
  pthread_mutex_lock(&pool_mutex);
  if (!free_slots && !add_pages()) {
    pthread_mutex_unlock(&pool_mutex);
    jf_fail_formatted(NULL, "cannot pass an internal procedure as an argument: %s", strerror(errno));
  }
  slot *taken = free_slots;
  free_slots = taken->next_free;
  pthread_mutex_unlock(&pool_mutex);
  *taken = (slot){.frame = frame, .code = code};
  return (jf_procedure *)((uintptr_t)taken - PAGE_BYTES);
}

jf_procedure *jf_stub_acquire_for_c(jf_procedure *code, void *frame) {
  return (jf_procedure *)((uintptr_t)jf_stub_acquire(code, frame) + offsetof(stub_code, push_twice));
}

void jf_stub_release(jf_procedure *stub) {
  pthread_mutex_lock(&pool_mutex);
  add_free((slot *)((uintptr_t)stub / sizeof(slot) * sizeof(slot) + PAGE_BYTES));
  pthread_mutex_unlock(&pool_mutex);
}
