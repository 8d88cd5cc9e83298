/* The heap, the per-thread arena and the pool of stubs. A negative size is an overflowed one. */
#pragma once

#include "entry/abi.h"

/* Heap storage aligned to 16 bytes, even for 0 bytes. Running out is a run-time error. */
JF_MALLOC JF_NONNULL void *jf_allocate(int64_t bytes, const char *where);
/* As jf_allocate, but null when there is no memory. */
JF_MALLOC void *jf_try_allocate(int64_t bytes);
/* Resizes heap storage, which may be null, and keeps its content. */
JF_NONNULL void *jf_reallocate(void *storage, int64_t bytes, const char *where);
/* Frees heap storage, which may be null. */
void jf_free(void *storage);

/* The top of this thread's arena. */
void *jf_arena_mark(void);
/* Arena storage aligned to 64 bytes, which lives until an earlier mark is released. */
JF_MALLOC JF_NONNULL void *jf_arena_allocate(int64_t bytes);
/* Gives back everything allocated since the mark. */
void jf_arena_release(void *mark);

/* A procedure that puts the frame in r10, the register of LLVM's `nest`, and jumps to the code. */
JF_NONNULL jf_procedure *jf_stub_acquire(jf_procedure *code, void *frame);
/* A procedure that calls the code with one more argument, the first: four words, of which the first is the frame. */
JF_NONNULL jf_procedure *jf_stub_acquire_for_c(jf_procedure *code, void *frame);
/* Gives back a stub. */
void jf_stub_release(jf_procedure *stub);
