/* The vectors of AVX2, for the type `real`. */
#define TARGET __attribute__((target("avx2,fma")))

typedef real vector __attribute__((vector_size(32), aligned(sizeof(real))));
enum { LANES = sizeof(vector) / sizeof(real), TILE_VECTORS = 2 };

typedef lane_mask vector_mask __attribute__((vector_size(sizeof(vector))));

TARGET static inline vector_mask first(int lanes) {
  vector_mask numbers = {0};
  for (int i = 0; i < LANES; i++) {
    numbers[i] = i;
  }
  return (vector_mask)(numbers < lanes);
}

TARGET static inline vector load_first(const real *source, int lanes) {
  return MASKED_LOAD((const void *)source, first(lanes));
}

TARGET static inline void store_first(real *target, int lanes, vector values) {
  MASKED_STORE((void *)target, first(lanes), values);
}

#include "matmul/kernel.h"
