/* The product of doubles with AVX2 and FMA. */
#define KERNEL jf_multiply_avx2_double
typedef double real;
typedef long long lane_mask;
#define MASKED_LOAD __builtin_ia32_maskloadpd256
#define MASKED_STORE __builtin_ia32_maskstorepd256

#include "matmul/avx2.h"
