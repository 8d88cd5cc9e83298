/* The IEEE flags and modes around a procedure that uses them (F2018 17.3 to 17.6). */
#include "entry/program.h"
#include "libc/libc.h"

enum {
  ALL_EXCEPTIONS = JF_EXCEPTION_INVALID | JF_EXCEPTION_DIVIDE_BY_ZERO | JF_EXCEPTION_OVERFLOW | JF_EXCEPTION_UNDERFLOW |
                   JF_EXCEPTION_INEXACT
};

struct state {
  femode_t modes;
  int flags;
};

_Static_assert(sizeof(struct state) == JF_IEEE_STATE_BYTES, "the compiler reserves this many bytes");

static int take_flags(void) {
  int flags = fetestexcept(ALL_EXCEPTIONS);
  if (flags) {
    feclearexcept(flags);
  }
  return flags;
}

void jf_ieee_enter(void *state) {
  struct state *saved = state;
  fegetmode(&saved->modes);
  saved->flags = take_flags();
}

void jf_ieee_leave(const void *state) {
  const struct state *saved = state;
  /* The x87 unit would trap on a flag that it holds once halting is back on, and fesetexcept never traps. */
  int flags = take_flags();
  fesetmode(&saved->modes);
  fesetexcept(flags | saved->flags);
}
