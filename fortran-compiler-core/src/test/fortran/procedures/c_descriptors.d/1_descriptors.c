#include <ISO_Fortran_binding.h>

int sum_of(CFI_cdesc_t *values);
void forget(CFI_cdesc_t *pointer);

/* Allocates table(2:3, 0:2), and numbers it by row and column. */
int fill(CFI_cdesc_t *table) {
  CFI_index_t lower[] = {2, 0}, upper[] = {3, 2}, at[2];
  if (table->elem_len != sizeof(int) || table->rank != 2 || CFI_allocate(table, lower, upper, 0)) return 1;
  if (CFI_allocate(table, lower, upper, 0) != CFI_ERROR_BASE_ADDR_NOT_NULL) return 2;
  for (at[1] = 0; at[1] <= 2; at[1]++)
    for (at[0] = 2; at[0] <= 3; at[0]++) *(int *)CFI_address(table, at) = (int)(10 * at[0] + at[1]);
  return 0;
}

/* The sum of every second element of the second row, through a section and a pointer to it. */
int second_row(CFI_cdesc_t *matrix) {
  CFI_CDESC_T(1) section, pointer;
  CFI_cdesc_t *row = (CFI_cdesc_t *)&section, *view = (CFI_cdesc_t *)&pointer;
  CFI_index_t first[] = {1, 0}, last[] = {1, 2}, beyond[] = {1, 4}, steps[] = {0, 2};
  CFI_establish(row, NULL, CFI_attribute_other, CFI_type_int, 0, 1, NULL);
  CFI_establish(view, NULL, CFI_attribute_pointer, CFI_type_int, 0, 1, NULL);
  if (CFI_section(row, matrix, first, beyond, steps) != CFI_ERROR_OUT_OF_BOUNDS) return -1;
  if (CFI_section(row, matrix, first, last, steps) || CFI_is_contiguous(row) || !CFI_is_contiguous(matrix)) return -2;
  if (CFI_setpointer(view, row, NULL)) return -3;
  forget(view);
  if (view->base_addr || CFI_setpointer(view, row, NULL)) return -4;
  return sum_of(view);
}

/* The sum of one member of an array of structures. */
int weights(void) {
  struct item { double size; int weight; } items[] = {{1, 5}, {2, 7}, {3, 9}};
  CFI_CDESC_T(1) whole, part;
  CFI_index_t extent = 3;
  CFI_establish((CFI_cdesc_t *)&whole, items, CFI_attribute_other, CFI_type_struct, sizeof *items, 1, &extent);
  CFI_establish((CFI_cdesc_t *)&part, NULL, CFI_attribute_other, CFI_type_int, 0, 1, NULL);
  if (CFI_select_part((CFI_cdesc_t *)&part, (CFI_cdesc_t *)&whole, offsetof(struct item, weight), 0)) return -1;
  return sum_of((CFI_cdesc_t *)&part);
}

int release(CFI_cdesc_t *table) { return CFI_deallocate(table); }
