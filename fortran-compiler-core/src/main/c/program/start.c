/* What a Fortran main program sets up, and a library leaves to its host. */
#include "entry/program.h"
#include "io/shutdown.h"
#include "libc/libc.h"
#include "program/leave.h"

enum { SIGNAL_STACK_BYTES = 64 << 10, LARGEST_REUSED_BLOCK = 32 << 20, LARGEST_IDLE_HEAP = 64 << 20 };

/* The handler has been reset, so the signal raised here ends the process as it would have. */
static void flush_and_die(int signal) {
  jf_io_rescue_output();
  if (signal != SIGHUP && signal != SIGINT && signal != SIGTERM) {
    jf_print_error("error: the program received the signal \"");
    jf_print_error(sigdescr_np(signal));
    jf_print_error("\"\n");
    jf_trace_failure(__builtin_return_address(0));
  }
  raise(signal);
}

static void catch_fatal_signals(void) {
  /* After a stack overflow the handler needs a stack of its own. */
  static char stack[SIGNAL_STACK_BYTES];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  static const int signals[] = {SIGILL, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGHUP, SIGINT, SIGTERM};
  struct sigaction action = {.sa_handler = flush_and_die, .sa_flags = (int)(SA_ONSTACK | SA_RESETHAND)};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
    /* A signal that is ignored, as under nohup, or that a library handles, is left as it is. */
    struct sigaction current;
    if (sigaction(signals[i], NULL, &current) == 0 && !current.sa_handler) {
      sigaction(signals[i], &action, NULL);
    }
  }
}

void jf_start(int32_t argc, char **argv) {
  /* The command line intrinsics get these from the loader, so that they work under any main. */
  (void)argc;
  (void)argv;
  /* An array that is allocated in a loop should not fault its pages in each time. */
  mallopt(M_MMAP_THRESHOLD, LARGEST_REUSED_BLOCK);
  mallopt(M_TRIM_THRESHOLD, LARGEST_IDLE_HEAP);
  catch_fatal_signals();
}

void jf_finish(void) {
  if (!jf_io_flush_reporting()) {
    jf_leave(JF_FAILURE_STATUS, "");
  }
}

void jf_trap_exceptions(int32_t exceptions) {
  feenableexcept(exceptions);
}
