/* The product of doubles with AVX-512. */
#define KERNEL jf_multiply_avx512_double
typedef double real;
#define MASKED_LOAD __builtin_ia32_loadupd512_mask
#define MASKED_STORE __builtin_ia32_storeupd512_mask

#include "matmul/avx512.h"
