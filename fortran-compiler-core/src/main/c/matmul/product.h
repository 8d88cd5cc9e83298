/* A matrix product, and the kernels that compute it with each set of vector instructions. */
#pragma once

#include <stdint.h>

/* The strides are in bytes. */
typedef struct {
  const char *base;
  int64_t row;
  int64_t column;
} jf_matrix;

typedef struct {
  void *result;
  /* 1 for real elements, 2 for complex ones. */
  int64_t parts;
  int64_t rows;
  int64_t inner;
  int64_t columns;
  jf_matrix a;
  jf_matrix b;
} jf_product;

typedef void jf_matmul_kernel(const jf_product *product);

jf_matmul_kernel jf_multiply_sse2_float, jf_multiply_sse2_double;
jf_matmul_kernel jf_multiply_avx2_float, jf_multiply_avx2_double;
jf_matmul_kernel jf_multiply_avx512_float, jf_multiply_avx512_double;
