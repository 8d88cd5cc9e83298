/* The vectors of AVX-512, for the type `real`. */
#if __clang_major__ >= 18 && __clang_major__ < 22
#define TARGET __attribute__((target("avx512f,evex512"), min_vector_width(512)))
#else
#define TARGET __attribute__((target("avx512f")))
#endif

typedef real vector __attribute__((vector_size(64), aligned(sizeof(real))));
enum { LANES = sizeof(vector) / sizeof(real), TILE_VECTORS = 4 };

TARGET static inline vector load_first(const real *source, int lanes) {
  return MASKED_LOAD(source, (vector){0}, (1u << lanes) - 1);
}

TARGET static inline void store_first(real *target, int lanes, vector values) {
  MASKED_STORE(target, values, (1u << lanes) - 1);
}

#include "matmul/kernel.h"
