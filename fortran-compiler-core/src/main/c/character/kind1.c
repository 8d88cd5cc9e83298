/* The character intrinsics for kind 1. */
#include <stdint.h>

typedef uint8_t character;
#define NAME(intrinsic) jf_char1_##intrinsic

#include "character/any_kind.h"
