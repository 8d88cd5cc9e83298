/* The command line, the environment and child processes. */
#include "character/text.h"
#include "entry/program.h"
#include "entry/system.h"

enum { TRUNCATED = -1, MISSING = 1, BAD_ARGUMENT_NUMBER = 42 };
enum { SHELL_FAILED = 1, INVALID_COMMAND = 3, NOT_EXECUTABLE_EXIT = 126, NOT_FOUND_EXIT = 127 };

static int argument_count;
static char **arguments;

/* glibc passes main's arguments to initializers, in executables and shared libraries alike. */
__attribute__((constructor)) static void keep_arguments(int argc, char **argv) {
  argument_count = argc;
  arguments = argv;
}

static int32_t deliver(const char *text, char *value, int64_t value_length, int64_t *length) {
  int64_t full_length = (int64_t)strlen(text);
  if (length) {
    *length = full_length;
  }
  jf_assign_c_string(value, value_length, text);
  return value && full_length > value_length ? TRUNCATED : 0;
}

int32_t jf_command_argument_count(void) {
  return argument_count > 0 ? argument_count - 1 : 0;
}

int32_t jf_get_command_argument(int64_t number, char *value, int64_t value_length, int64_t *length) {
  if (number < 0 || number >= argument_count) {
    deliver("", value, value_length, length);
    return BAD_ARGUMENT_NUMBER;
  }
  return deliver(arguments[number], value, value_length, length);
}

int32_t jf_get_command(char *value, int64_t value_length, int64_t *length) {
  size_t bytes = 1;
  for (int i = 0; i < argument_count; i++) {
    bytes += strlen(arguments[i]) + 1;
  }
  char *command = jf_allocate((int64_t)bytes, NULL);
  *command = '\0';
  size_t used = 0;
  for (int i = 0; i < argument_count; i++) {
    used += (size_t)snprintf(command + used, bytes - used, "%s%s", i ? " " : "", arguments[i]);
  }
  int32_t status = deliver(command, value, value_length, length);
  free(command);
  return status;
}

int32_t jf_get_environment_variable(const char *name, int64_t name_length, char *value, int64_t value_length,
                                    int64_t *length, int32_t trim_name) {
  char *c_name = jf_new_c_string(name, trim_name ? jf_trimmed_length(name, name_length) : name_length);
  const char *text = getenv(c_name);
  free(c_name);
  int32_t status = deliver(text ? text : "", value, value_length, length);
  return text ? status : MISSING;
}

static int run_shell(const char *before, const char *command, int64_t length, const char *after) {
  size_t bytes = strlen(before) + (size_t)length + strlen(after) + 1;
  char *line = jf_allocate((int64_t)bytes, NULL);
  snprintf(line, bytes, "%s%.*s%s", before, (int)jf_trimmed_length(command, length), command, after);
  jf_flush_all();
  int status = system(line);
  free(line);
  return status;
}

int32_t jf_system(const char *command, int64_t length) {
  return run_shell("", command, length, "");
}

int32_t jf_execute_command_line(const char *command, int64_t length, int32_t wait, int32_t *exitstat,
                                int32_t has_cmdstat, char *cmdmsg, int64_t cmdmsg_length, const char *where) {
  /* A command that the shell puts in the background leaves this process no child to reap. */
  int status = wait ? jf_system(command, length) : run_shell("(", command, length, "\n) &");
  bool exited = (status & 0x7f) == 0;
  int code = exited ? status >> 8 : status;
  if (status != -1 && wait && exitstat) {
    *exitstat = code;
  }
  bool invalid = exited && (code == NOT_EXECUTABLE_EXIT || code == NOT_FOUND_EXIT);
  if (status != -1 && !invalid) {
    return 0;
  }
  const char *message =
      invalid ? "Invalid command line" : "Termination status of the command-language interpreter cannot be obtained";
  if (!has_cmdstat) {
    jf_fail(where, message);
  }
  jf_assign_c_string(cmdmsg, cmdmsg_length, message);
  return invalid ? INVALID_COMMAND : SHELL_FAILED;
}

int32_t jf_getpid(void) {
  return getpid();
}
