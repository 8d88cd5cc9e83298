/*
 * MATMUL of a rows by inner matrix and an inner by columns one. Each is given by its address and
 * by the bytes to its next row and its next column. The product is contiguous and overlaps neither.
 * An element has 1 part if it is real, and 2 if it is complex.
 */
#pragma once

#include "entry/abi.h"

/* The product of real or complex matrices of kind 4. */
void jf_matmul4(void *product, int32_t parts, int64_t rows, int64_t inner, int64_t columns, const void *a, int64_t a_row, int64_t a_column, const void *b, int64_t b_row, int64_t b_column);
/* The product of real or complex matrices of kind 8. */
void jf_matmul8(void *product, int32_t parts, int64_t rows, int64_t inner, int64_t columns, const void *a, int64_t a_row, int64_t a_column, const void *b, int64_t b_row, int64_t b_column);
