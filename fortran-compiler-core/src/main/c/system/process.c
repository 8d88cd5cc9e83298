/* GNU's intrinsics for the process's user, its signals, its calls and its last system error. */
#include "backtrace/backtrace.h"
#include "character/text.h"
#include "entry/system.h"

enum { MOST_FRAMES = 128 };

int32_t jf_getuid(void) {
  return (int32_t)getuid();
}

int32_t jf_getgid(void) {
  return (int32_t)getgid();
}

void jf_getlog(char *name, int64_t length) {
  const struct passwd *user = getpwuid(geteuid());
  jf_assign_c_string(name, length, user ? user->pw_name : "");
}

int32_t jf_kill(int32_t process, int32_t signal) {
  return kill(process, signal) == 0 ? 0 : errno;
}

int64_t jf_signal(int32_t number, int64_t handler) {
  struct sigaction action = {.sa_handler = (void (*)(int))handler, .sa_flags = SA_RESTART};
  struct sigaction previous;
  return sigaction(number, &action, &previous) == 0 ? (int64_t)previous.sa_handler : -1;
}

int32_t jf_alarm(int32_t seconds, int64_t handler) {
  jf_signal(SIGALRM, handler);
  return (int32_t)alarm((unsigned)seconds);
}

int32_t jf_ierrno(void) {
  return errno;
}

void jf_gerror(char *message, int64_t length) {
  jf_assign_c_string(message, length, strerror(errno));
}

void jf_perror(const char *text, int64_t length) {
  const char *message = strerror(errno);
  int shown = (int)jf_trimmed_length(text, length);
  jf_flush_all();
  dprintf(2, "%.*s%s%s\n", shown, text, shown ? ": " : "", message);
}

void jf_backtrace(void) {
  jf_flush_all();
  jf_prepare_backtrace();
  if (!jf_print_backtrace(NULL)) {
    void *addresses[MOST_FRAMES];
    backtrace_symbols_fd(addresses + 1, backtrace(addresses, MOST_FRAMES) - 1, 2);
  }
}
