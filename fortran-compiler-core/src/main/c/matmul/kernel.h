/*
 * The blocked product, for the file that includes this one. That file defines the types `real` and
 * `vector`, the constants LANES and TILE_VECTORS, the attribute TARGET, the name KERNEL, and
 * load_first and store_first, which touch only the first lanes of a vector in memory.
 *
 * A tile of the result stays in registers while a block of the inner dimension goes by. Large or
 * irregular operands are first packed, so that a tile reads them in sequence. Packing also turns a
 * complex product into a real one with twice the rows and twice the inner extent: each column x of
 * A becomes the columns x and ix, which meet the real and the imaginary part of an element of B.
 */
#include "entry/memory.h"
#include "libc/libc.h"
#include "matmul/product.h"

#ifdef __clang__
#define UNROLL _Pragma("unroll")
#else
#define UNROLL _Pragma("GCC unroll 16")
#endif

#define INLINE TARGET __attribute__((always_inline)) static inline

enum {
  TILE_ROWS = TILE_VECTORS * LANES,
  TILE_COLUMNS = 6,
  /* A tile's part of B stays in the first-level cache, and a block of A in the second. */
  BLOCK_INNER = 256,
  BLOCK_ROWS = 1536 / sizeof(real),
  /* Up to this many bytes, A stays in the first-level cache with no packing. */
  UNPACKED_BYTES = 16384,
  STACK_REALS = 512,
};

/* A part of the product: the result gets A times B, or has it added. Rows are next to each other in A. */
typedef struct {
  real *result;
  int64_t result_column;
  bool adds;
  int64_t rows;
  int64_t inner;
  int64_t columns;
  const real *a;
  int64_t a_column;
  jf_matrix b;
} tile;

INLINE int64_t least(int64_t x, int64_t y) {
  return x < y ? x : y;
}

INLINE const real *at(jf_matrix matrix, int64_t row, int64_t column) {
  return (const real *)(matrix.base + row * matrix.row + column * matrix.column);
}

INLINE jf_matrix from(jf_matrix matrix, int64_t row, int64_t column) {
  return (jf_matrix){(const char *)at(matrix, row, column), matrix.row, matrix.column};
}

INLINE vector load(const real *source, bool partial, int lanes) {
  return partial ? load_first(source, lanes) : *(const vector *)source;
}

/* The last two arguments are constants, so that the loops over them unroll. */
INLINE void multiply_vectors(const tile *t, int vectors, bool ragged) {
  int last_lanes = (int)t->rows - (vectors - 1) * LANES;
  vector sums[TILE_COLUMNS][TILE_VECTORS] = {0};
  /* A column past the end repeats the last one, and is not stored. */
  int64_t offsets[TILE_COLUMNS];
UNROLL
  for (int j = 0; j < TILE_COLUMNS; j++) {
    offsets[j] = least(j, t->columns - 1) * t->b.column;
  }
  const real *a = t->a;
  const char *b = t->b.base;
  for (int64_t k = t->inner; k > 0; k--, a += t->a_column, b += t->b.row) {
    vector column[TILE_VECTORS];
UNROLL
    for (int v = 0; v < vectors; v++) {
      column[v] = load(a + v * LANES, ragged && v == vectors - 1, last_lanes);
    }
UNROLL
    for (int j = 0; j < TILE_COLUMNS; j++) {
      real factor = *(const real *)(b + offsets[j]);
UNROLL
      for (int v = 0; v < vectors; v++) {
        sums[j][v] += column[v] * factor;
      }
    }
  }
  /* The stores could alias the tile itself. */
  real *result = t->result;
  int64_t result_column = t->result_column;
  int64_t columns = t->columns;
  bool adds = t->adds;
UNROLL
  for (int j = 0; j < TILE_COLUMNS; j++) {
UNROLL
    for (int v = 0; v < vectors; v++) {
      if (j < columns) {
        real *target = result + j * result_column + v * LANES;
        bool partial = ragged && v == vectors - 1;
        vector sum = adds ? sums[j][v] + load(target, partial, last_lanes) : sums[j][v];
        if (partial) {
          store_first(target, last_lanes, sum);
        } else {
          *(vector *)target = sum;
        }
      }
    }
  }
}

TARGET static void multiply_tile(const tile *t) {
  if (t->rows <= LANES) {
    multiply_vectors(t, 1, true);
  } else if (t->rows == TILE_ROWS) {
    multiply_vectors(t, TILE_VECTORS, false);
  } else if (t->rows > TILE_ROWS - LANES) {
    multiply_vectors(t, TILE_VECTORS, true);
  } else if (t->rows > 2 * LANES) {
    multiply_vectors(t, TILE_VECTORS - 1, true);
  } else {
    multiply_vectors(t, 2, true);
  }
}

/* Copies up to a tile's rows of A, counted in reals, to columns that follow each other. */
TARGET static void pack_a(real *restrict packed, jf_matrix a, int64_t parts, int64_t rows, int64_t inner) {
  for (int64_t k = 0; k < inner; k += parts, packed += parts * rows, a = from(a, 0, 1)) {
    if (parts == 2) {
      for (int64_t i = 0; i < rows; i += 2) {
        const real *z = at(a, i / 2, 0);
        packed[i] = packed[rows + i + 1] = z[0];
        packed[i + 1] = z[1];
        packed[rows + i] = -z[1];
      }
    } else if (a.row == sizeof(real) && rows == TILE_ROWS) {
      __builtin_memcpy(packed, a.base, TILE_ROWS * sizeof(real));
    } else {
      for (int64_t i = 0; i < rows; i++) {
        packed[i] = *at(a, i, 0);
      }
    }
  }
}

/* Copies up to a tile's columns of B to rows that follow each other. */
TARGET static jf_matrix pack_b(real *restrict packed, jf_matrix b, int64_t parts, int64_t inner, int64_t columns) {
  for (int64_t k = 0; k < inner; k++) {
    jf_matrix row = from(b, k >> (parts - 1), 0);
    real *target = packed + k * TILE_COLUMNS;
    if (row.column == sizeof(real) && parts == 1 && columns == TILE_COLUMNS) {
      __builtin_memcpy(target, row.base, TILE_COLUMNS * sizeof(real));
    } else {
      for (int64_t j = 0; j < columns; j++) {
        target[j] = at(row, 0, j)[k & (parts - 1)];
      }
    }
  }
  return (jf_matrix){(const char *)packed, TILE_COLUMNS * sizeof(real), sizeof(real)};
}

/* Multiplies a packed block of A, which begins at a row and an inner index, by the matching rows of B. */
TARGET static void multiply_block(const jf_product *p, const real *packed, int64_t row, int64_t rows, int64_t k,
                                  int64_t inner) {
  real b_rows[BLOCK_INNER * TILE_COLUMNS];
  tile t = {.result_column = p->rows * p->parts, .adds = k > 0, .inner = inner};
  for (int64_t j = 0; j < p->columns; j += TILE_COLUMNS) {
    t.columns = least(TILE_COLUMNS, p->columns - j);
    t.b = from(p->b, k / p->parts, j);
    if (t.b.row == p->parts * (int64_t)sizeof(real)) {
      t.b.row = sizeof(real);
    } else if (p->parts == 2 || rows > TILE_ROWS) {
      t.b = pack_b(b_rows, t.b, p->parts, inner, t.columns);
    }
    for (int64_t i = 0; i < rows; i += TILE_ROWS) {
      t.rows = t.a_column = least(TILE_ROWS, rows - i);
      t.a = packed + i * inner;
      t.result = (real *)p->result + j * t.result_column + row + i;
      multiply_tile(&t);
    }
  }
}

TARGET __attribute__((noinline)) static void multiply_packed(const jf_product *p) {
  int64_t all_rows = p->rows * p->parts;
  int64_t all_inner = p->inner * p->parts;
  int64_t reals = least(all_rows, BLOCK_ROWS) * least(all_inner, BLOCK_INNER);
  real on_stack[STACK_REALS];
  void *mark = jf_arena_mark();
  real *packed = reals <= STACK_REALS ? on_stack : jf_arena_allocate(reals * (int64_t)sizeof(real));
  for (int64_t k = 0; k < all_inner; k += BLOCK_INNER) {
    int64_t inner = least(BLOCK_INNER, all_inner - k);
    for (int64_t row = 0; row < all_rows; row += BLOCK_ROWS) {
      int64_t rows = least(BLOCK_ROWS, all_rows - row);
      for (int64_t i = 0; i < rows; i += TILE_ROWS) {
        jf_matrix a = from(p->a, (row + i) / p->parts, k / p->parts);
        pack_a(packed + i * inner, a, p->parts, least(TILE_ROWS, rows - i), inner);
      }
      multiply_block(p, packed, row, rows, k, inner);
    }
  }
  jf_arena_release(mark);
}

/* With columns of one vector the tile is inline, as the smallest products cost little more than a call. */
INLINE void multiply_in_place(const jf_product *p, bool one_vector) {
  int64_t rows = p->rows;
  int64_t columns = p->columns;
  int64_t a_column = p->a.column / (int64_t)sizeof(real);
  for (int64_t j = 0; j < columns; j += TILE_COLUMNS) {
    for (int64_t i = 0; i < (one_vector ? 1 : rows); i += TILE_ROWS) {
      tile t = {
          .result = (real *)p->result + j * rows + i,
          .result_column = rows,
          .rows = least(TILE_ROWS, rows - i),
          .inner = p->inner,
          .columns = least(TILE_COLUMNS, columns - j),
          .a = at(p->a, i, 0),
          .a_column = a_column,
          .b = from(p->b, 0, j),
      };
      if (one_vector) {
        multiply_vectors(&t, 1, true);
      } else {
        multiply_tile(&t);
      }
    }
  }
}

TARGET __attribute__((noinline)) static void multiply_unpacked(const jf_product *p) {
  multiply_in_place(p, false);
}

TARGET void KERNEL(const jf_product *p) {
  int64_t size = sizeof(real);
  if (p->inner == 0) {
    memset(p->result, 0, (size_t)(p->rows * p->columns * p->parts * size));
  } else if (p->parts != 1 || p->a.row != size || p->a.column % size != 0 ||
             p->rows * p->inner * size > UNPACKED_BYTES) {
    multiply_packed(p);
  } else if (p->rows > LANES) {
    multiply_unpacked(p);
  } else {
    multiply_in_place(p, true);
  }
}
