/* UTF-8, in the original form of up to six bytes, which covers 31 bits of a kind 4 character. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { JF_UTF8_MOST_BYTES = 6 };

static inline bool jf_utf8_is_continuation(char byte) {
  return (byte & 0xc0) == 0x80;
}

/* Returns the number of bytes written. */
static inline int jf_utf8_encode(uint32_t code, char *to) {
  if (code < 0x80 || code > INT32_MAX) {
    *to = code < 0x80 ? (char)code : '?';
    return 1;
  }
  int bytes = (32 - __builtin_clz(code) + 3) / 5;
  for (int i = bytes - 1; i > 0; i--, code >>= 6) {
    to[i] = (char)(0x80 | (code & 0x3f));
  }
  *to = (char)(0xff00 >> bytes | code);
  return bytes;
}

/* Decodes the character at *text and moves past it. A malformed one is '?'. */
static inline uint32_t jf_utf8_decode(const char **text, const char *end) {
  uint32_t code = (uint8_t)*(*text)++;
  if (code < 0x80) {
    return code;
  }
  int expected = __builtin_clz(~(code << 24));
  int bytes = 1;
  for (code &= 0xffU >> expected; *text < end && jf_utf8_is_continuation(**text); bytes++) {
    code = code << 6 | (*(*text)++ & 0x3f);
  }
  return bytes == expected && bytes > 1 && bytes <= JF_UTF8_MOST_BYTES ? code : '?';
}
