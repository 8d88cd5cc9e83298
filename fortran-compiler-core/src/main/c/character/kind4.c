/* The character intrinsics for kind 4. */
#include <stdint.h>

typedef uint32_t character;
#define NAME(intrinsic) jf_char4_##intrinsic

#include "character/any_kind.h"
