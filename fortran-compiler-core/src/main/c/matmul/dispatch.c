/* Gives each product to the kernel for the widest vectors that the processor and the system support. */
#include "entry/matmul.h"
#include "matmul/product.h"

#include <cpuid.h>
#include <stdbool.h>

typedef enum { UNKNOWN, SSE2, AVX2, AVX512 } instructions;

/* The bits of XCR0 that tell which registers the system saves. */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

static bool has(unsigned bits, unsigned wanted) {
  return (bits & wanted) == wanted;
}

__attribute__((target("xsave"), noinline)) static instructions detect(void) {
  unsigned a, b, c, d;
  if (!__get_cpuid(1, &a, &b, &c, &d) || !has(c, bit_OSXSAVE | bit_AVX | bit_FMA) ||
      !__get_cpuid_count(7, 0, &a, &b, &c, &d)) {
    return SSE2;
  }
  unsigned saved = (unsigned)__builtin_ia32_xgetbv(0);
  if (has(b, bit_AVX512F) && has(saved, SAVES_ZMM)) {
    return AVX512;
  }
  return has(b, bit_AVX2) && has(saved, SAVES_YMM) ? AVX2 : SSE2;
}

static instructions widest(void) {
  static instructions known;
  instructions found = __atomic_load_n(&known, __ATOMIC_RELAXED);
  if (found == UNKNOWN) {
    found = detect();
    __atomic_store_n(&known, found, __ATOMIC_RELAXED);
  }
  return found;
}

void jf_matmul4(void *product, int32_t parts, int64_t rows, int64_t inner, int64_t columns, const void *a,
                int64_t a_row, int64_t a_column, const void *b, int64_t b_row, int64_t b_column) {
  static jf_matmul_kernel *const kernels[] = {
      [SSE2] = jf_multiply_sse2_float, [AVX2] = jf_multiply_avx2_float, [AVX512] = jf_multiply_avx512_float};
  kernels[widest()](&(jf_product){product, parts, rows, inner, columns, {a, a_row, a_column}, {b, b_row, b_column}});
}

void jf_matmul8(void *product, int32_t parts, int64_t rows, int64_t inner, int64_t columns, const void *a,
                int64_t a_row, int64_t a_column, const void *b, int64_t b_row, int64_t b_column) {
  static jf_matmul_kernel *const kernels[] = {
      [SSE2] = jf_multiply_sse2_double, [AVX2] = jf_multiply_avx2_double, [AVX512] = jf_multiply_avx512_double};
  kernels[widest()](&(jf_product){product, parts, rows, inner, columns, {a, a_row, a_column}, {b, b_row, b_column}});
}
