/* The product of doubles with SSE2. */
#define KERNEL jf_multiply_sse2_double
typedef double real;

#include "matmul/sse2.h"
