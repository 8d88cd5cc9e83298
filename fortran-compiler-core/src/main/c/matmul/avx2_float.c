/* The product of floats with AVX2 and FMA. */
#define KERNEL jf_multiply_avx2_float
typedef float real;
typedef int lane_mask;
#define MASKED_LOAD __builtin_ia32_maskloadps256
#define MASKED_STORE __builtin_ia32_maskstoreps256

#include "matmul/avx2.h"
