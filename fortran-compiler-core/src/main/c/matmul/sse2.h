/* The vectors of SSE2, for the type `real`. */
#define TARGET __attribute__((target("sse2")))

typedef real vector __attribute__((vector_size(16), aligned(sizeof(real))));
enum { LANES = sizeof(vector) / sizeof(real), TILE_VECTORS = 2 };

TARGET static inline vector load_first(const real *source, int lanes) {
  vector values = {0};
  for (int i = 0; i < LANES; i++) {
    values[i] = i < lanes ? source[i] : 0;
  }
  return values;
}

TARGET static inline void store_first(real *target, int lanes, vector values) {
  for (int i = 0; i < lanes; i++) {
    target[i] = values[i];
  }
}

#include "matmul/kernel.h"
