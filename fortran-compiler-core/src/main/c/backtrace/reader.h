/* Reads the numbers and strings of a file in memory. Past the end, everything reads as zero. */
#pragma once

#include "libc/libc.h"

typedef struct {
  const uint8_t *at;
  const uint8_t *end;
} jf_reader;

static inline bool jf_has_more(const jf_reader *in) {
  return in->at < in->end;
}

/* Splits off the next bytes, or as many as there are. */
static inline jf_reader jf_take(jf_reader *in, uint64_t bytes) {
  jf_reader part = {in->at, bytes < (uint64_t)(in->end - in->at) ? in->at + bytes : in->end};
  in->at = part.end;
  return part;
}

static inline jf_reader jf_from(jf_reader whole, uint64_t offset) {
  jf_take(&whole, offset);
  return whole;
}

/* A little-endian number of up to 8 bytes. */
static inline uint64_t jf_number(jf_reader *in, int bytes) {
  uint64_t number = 0;
  for (int i = 0; i < bytes && jf_has_more(in); i++) {
    number |= (uint64_t)*in->at++ << 8 * i;
  }
  return number;
}

static inline uint64_t jf_leb128(jf_reader *in, bool is_signed) {
  uint64_t number = 0;
  uint64_t byte;
  int shift = 0;
  do {
    byte = jf_number(in, 1);
    number |= (byte & 0x7f) << shift;
    shift += 7;
  } while (byte & 0x80 && shift < 64);
  return is_signed && byte & 0x40 && shift < 64 ? number | ~UINT64_C(0) << shift : number;
}

static inline const char *jf_string(jf_reader *in) {
  const uint8_t *start = in->at;
  const uint8_t *zero = jf_has_more(in) ? memchr(start, 0, (size_t)(in->end - start)) : NULL;
  in->at = zero ? zero + 1 : in->end;
  return zero ? (const char *)start : "";
}
