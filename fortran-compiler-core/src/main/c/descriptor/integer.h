/* Integers and logicals whose kind is known only at run time. */
#pragma once

#include "entry/abi.h"
#include "libc/libc.h"

typedef unsigned __int128 jf_uint128;

#define JF_LOAD_AS(type, address)                                                                                      \
  (((const struct __attribute__((packed, may_alias)) { type value; } *)(address))->value)

static inline jf_int128 jf_load_integer(const void *address, int64_t kind) {
  switch (kind) {
  case 1:
    return JF_LOAD_AS(int8_t, address);
  case 2:
    return JF_LOAD_AS(int16_t, address);
  case 4:
    return JF_LOAD_AS(int32_t, address);
  case 8:
    return JF_LOAD_AS(int64_t, address);
  default:
    return JF_LOAD_AS(jf_int128, address);
  }
}

/* The low bytes come first. Constant sizes keep the usual kinds to one instruction. */
static inline void jf_store_integer(void *address, int64_t kind, jf_int128 value) {
  if (kind == 4) {
    memcpy(address, &value, 4);
  } else if (kind == 8) {
    memcpy(address, &value, 8);
  } else {
    memcpy(address, &value, (size_t)kind);
  }
}
