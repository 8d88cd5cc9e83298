/*
 * What the runtime uses of glibc 2.34 on x86-64. The runtime is compiled on machines that have no
 * libc headers; a test compares these declarations with the real ones.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "libc/constants.h"
#include "libc/types.h"

#include "libc/functions.h"

#define errno (*__errno_location())
