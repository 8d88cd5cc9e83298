/* The product of floats with AVX-512. */
#define KERNEL jf_multiply_avx512_float
typedef float real;
#define MASKED_LOAD __builtin_ia32_loadups512_mask
#define MASKED_STORE __builtin_ia32_storeups512_mask

#include "matmul/avx512.h"
