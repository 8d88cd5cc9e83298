/* GNU CHMOD, whose mode is written as for the command chmod. */
#include "character/text.h"
#include "entry/system.h"

enum { USER = 04700, GROUP = 02070, OTHERS = 01007, ALL = 07777, EXECUTE = 0111, INVALID = -1 };

static int who_bits(char letter) {
  return letter == 'u' ? USER : letter == 'g' ? GROUP : letter == 'o' ? OTHERS : letter == 'a' ? ALL : 0;
}

/* The bits that a letter after an operator stands for, in all three classes. */
static int permission_bits(char letter, int mode, bool is_folder) {
  switch (letter) {
  case 'r':
    return 0444;
  case 'w':
    return 0222;
  case 'x':
    return EXECUTE;
  case 'X':
    return is_folder || (mode & EXECUTE) ? EXECUTE : 0;
  case 's':
    return 06000;
  case 't':
    return 01000;
  case 'u':
    return (mode >> 6 & 7) * EXECUTE;
  case 'g':
    return (mode >> 3 & 7) * EXECUTE;
  case 'o':
    return (mode & 7) * EXECUTE;
  default:
    return INVALID;
  }
}

static bool is_operator(char letter) {
  return letter == '+' || letter == '-' || letter == '=';
}

static int apply_clauses(const char *text, int mode, bool is_folder) {
  int mask = jf_umask(0);
  jf_umask(mask);
  do {
    int who = 0;
    for (; who_bits(*text); text++) {
      who |= who_bits(*text);
    }
    if (!is_operator(*text)) {
      return INVALID;
    }
    while (is_operator(*text)) {
      char operation = *text++;
      int bits = 0;
      for (; permission_bits(*text, mode, is_folder) != INVALID; text++) {
        bits |= permission_bits(*text, mode, is_folder);
      }
      bits &= who ? who : ~mask;
      int kept = operation == '=' ? mode & ~(who ? who : ALL) : mode;
      mode = operation == '-' ? kept & ~bits : kept | bits;
    }
  } while (*text++ == ',');
  return text[-1] == '\0' ? mode : INVALID;
}

static int octal(const char *text) {
  int mode = 0;
  for (; *text; text++) {
    if (jf_digit_value(*text) >= 8 || (mode = mode * 8 + jf_digit_value(*text)) > ALL) {
      return INVALID;
    }
  }
  return mode;
}

static int32_t change_mode(const char *path, const char *text) {
  struct stat status;
  if (stat(path, &status) != 0) {
    return errno;
  }
  bool is_folder = (status.st_mode & S_IFMT) == S_IFDIR;
  int mode = jf_is_digit(*text) ? octal(text) : apply_clauses(text, status.st_mode & ALL, is_folder);
  return mode == INVALID ? EINVAL : chmod(path, (unsigned int)mode) == 0 ? 0 : errno;
}

int32_t jf_chmod(const char *path, int64_t length, const char *mode, int64_t mode_length) {
  char *c_path = jf_new_trimmed_c_string(path, length);
  char *c_mode = jf_new_trimmed_c_string(mode, mode_length);
  int32_t status = change_mode(c_path, c_mode);
  free(c_path);
  free(c_mode);
  return status;
}

int32_t jf_umask(int32_t mask) {
  return (int32_t)umask((unsigned int)mask);
}
