/* The product of floats with SSE2. */
#define KERNEL jf_multiply_sse2_float
typedef float real;

#include "matmul/sse2.h"
