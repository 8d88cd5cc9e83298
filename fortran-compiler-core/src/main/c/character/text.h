/* Default character values where they meet C. */
#pragma once

#include "entry/character.h"
#include "entry/memory.h"
#include "libc/libc.h"

static inline int64_t jf_trimmed_length(const char *text, int64_t length) {
  return jf_char1_len_trim((const uint8_t *)text, length);
}

/* Assigns a C string to a character variable. */
static inline void jf_assign_c_string(char *to, int64_t length, const char *from) {
  jf_char1_assign((uint8_t *)to, length, (const uint8_t *)from, (int64_t)strlen(from));
}

/* A C string on the heap with the whole text. */
static inline char *jf_new_c_string(const char *text, int64_t length) {
  char *copy = jf_allocate(length + 1, NULL);
  memcpy(copy, text, (size_t)length);
  copy[length] = '\0';
  return copy;
}

/* A C string on the heap with the text up to its trailing blanks. */
static inline char *jf_new_trimmed_c_string(const char *text, int64_t length) {
  return jf_new_c_string(text, jf_trimmed_length(text, length));
}

static inline bool jf_is_digit(int c) {
  return c >= '0' && c <= '9';
}

static inline int jf_upper_case(int c) {
  return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}

static inline bool jf_is_letter(int c) {
  return jf_upper_case(c) >= 'A' && jf_upper_case(c) <= 'Z';
}

/* The value of a digit in a base of up to 36, or 36 for any other character. */
static inline int jf_digit_value(int c) {
  return jf_is_digit(c) ? c - '0' : jf_is_letter(c) ? jf_upper_case(c) - 'A' + 10 : 36;
}

static inline bool jf_equal_ignoring_case(const char *a, const char *b, int64_t length) {
  for (int64_t i = 0; i < length; i++) {
    if (jf_upper_case(a[i]) != jf_upper_case(b[i])) {
      return false;
    }
  }
  return true;
}

/* Whether the text is this word, in any case. */
static inline bool jf_spells(const char *text, int64_t length, const char *word) {
  return (int64_t)strlen(word) == length && jf_equal_ignoring_case(text, word, length);
}
