/* The functions of ISO_Fortran_binding.h. One that fails leaves its result unchanged. */
#include "binding/ISO_Fortran_binding.h"
#include "descriptor/descriptor.h"
#include "entry/memory.h"

_Static_assert(sizeof(CFI_cdesc_t) == sizeof(jf_descriptor) && sizeof(CFI_dim_t) == sizeof(jf_dimension),
               "C's descriptor is the compiler's");
_Static_assert(CFI_type_double == JF_TYPE_REAL + (8 << JF_TYPE_KIND_SHIFT) && CFI_type_cptr == JF_TYPE_C_PTR &&
                   CFI_attribute_other == JF_ATTRIBUTE_OTHER && CFI_VERSION == JF_DESCRIPTOR_VERSION,
               "C's codes are the compiler's");

static bool is_character(CFI_type_t type) {
  return type > 0 && jf_type_category(type) == JF_TYPE_CHARACTER;
}

static bool is_assumed_size(const CFI_cdesc_t *dv) {
  return dv->rank > 0 && dv->dim[dv->rank - 1].extent < 0;
}

/* The size that a type code implies; 0 if it implies none, and -1 if it is no type code. */
static int64_t implied_size(CFI_type_t type) {
  if (type == CFI_type_other || type == CFI_type_struct || is_character(type)) {
    return 0;
  }
  if (type == CFI_type_cptr || type == CFI_type_cfunptr) {
    return sizeof(void *);
  }
  int category = jf_type_category(type);
  int kind = jf_type_kind(type);
  if (type < 0 || kind == 0 || category < JF_TYPE_INTEGER || category > JF_TYPE_COMPLEX) {
    return -1;
  }
  return (kind == 10 ? (int64_t)sizeof(long double) : kind) * (category == JF_TYPE_COMPLEX ? 2 : 1);
}

/* Gives the dimensions the strides of a contiguous array. Returns its size, or -1 if that overflows. */
static int64_t make_contiguous(CFI_dim_t *dim, int rank, size_t elem_len) {
  CFI_index_t bytes = (CFI_index_t)elem_len;
  for (int i = 0; i < rank; i++) {
    dim[i].sm = bytes;
    if (__builtin_mul_overflow(bytes, dim[i].extent, &bytes)) {
      return -1;
    }
  }
  return bytes;
}

static void set_dimensions(CFI_cdesc_t *dv, const CFI_dim_t *dim) {
  for (int i = 0; i < dv->rank; i++) {
    dv->dim[i] = dim[i];
  }
}

void *CFI_address(const CFI_cdesc_t *dv, const CFI_index_t subscripts[]) {
  char *address = dv->base_addr;
  for (int i = 0; i < dv->rank; i++) {
    address += (subscripts[i] - dv->dim[i].lower_bound) * dv->dim[i].sm;
  }
  return address;
}

int CFI_allocate(CFI_cdesc_t *dv, const CFI_index_t lower_bounds[], const CFI_index_t upper_bounds[], size_t elem_len) {
  if (!dv) {
    return CFI_INVALID_DESCRIPTOR;
  }
  if (dv->attribute == CFI_attribute_other) {
    return CFI_INVALID_ATTRIBUTE;
  }
  if (dv->base_addr) {
    return CFI_ERROR_BASE_ADDR_NOT_NULL;
  }
  if (dv->rank > 0 && (!lower_bounds || !upper_bounds)) {
    return CFI_INVALID_EXTENT;
  }
  CFI_dim_t dim[CFI_MAX_RANK];
  for (int i = 0; i < dv->rank; i++) {
    dim[i].lower_bound = lower_bounds[i];
    dim[i].extent = upper_bounds[i] < lower_bounds[i] ? 0 : upper_bounds[i] - lower_bounds[i] + 1;
  }
  size_t length = is_character(dv->type) ? elem_len : dv->elem_len;
  void *storage = jf_try_allocate(make_contiguous(dim, dv->rank, length));
  if (!storage) {
    return CFI_ERROR_MEM_ALLOCATION;
  }
  dv->base_addr = storage;
  dv->elem_len = length;
  set_dimensions(dv, dim);
  return CFI_SUCCESS;
}

int CFI_deallocate(CFI_cdesc_t *dv) {
  if (!dv) {
    return CFI_INVALID_DESCRIPTOR;
  }
  if (dv->attribute == CFI_attribute_other) {
    return CFI_INVALID_ATTRIBUTE;
  }
  if (!dv->base_addr) {
    return CFI_ERROR_BASE_ADDR_NULL;
  }
  jf_free(dv->base_addr);
  dv->base_addr = NULL;
  return CFI_SUCCESS;
}

int CFI_establish(CFI_cdesc_t *dv, void *base_addr, CFI_attribute_t attribute, CFI_type_t type, size_t elem_len,
                  CFI_rank_t rank, const CFI_index_t extents[]) {
  int64_t implied = implied_size(type);
  if (!dv) {
    return CFI_INVALID_DESCRIPTOR;
  }
  if (rank < 0 || rank > CFI_MAX_RANK) {
    return CFI_INVALID_RANK;
  }
  if (attribute < CFI_attribute_pointer || attribute > CFI_attribute_other) {
    return CFI_INVALID_ATTRIBUTE;
  }
  if (base_addr && attribute == CFI_attribute_allocatable) {
    return CFI_ERROR_BASE_ADDR_NOT_NULL;
  }
  if (implied < 0) {
    return CFI_INVALID_TYPE;
  }
  if (implied == 0 && elem_len == 0 && !is_character(type)) {
    return CFI_INVALID_ELEM_LEN;
  }
  CFI_dim_t dim[CFI_MAX_RANK] = {{0, 0, 0}};
  for (int i = 0; base_addr && i < rank; i++) {
    if (!extents || extents[i] < 0) {
      return CFI_INVALID_EXTENT;
    }
    dim[i].extent = extents[i];
  }
  size_t length = implied ? (size_t)implied : elem_len;
  if (make_contiguous(dim, rank, length) < 0) {
    return CFI_INVALID_EXTENT;
  }
  *dv = (CFI_cdesc_t){base_addr, length, CFI_VERSION, rank, attribute, type};
  set_dimensions(dv, dim);
  return CFI_SUCCESS;
}

int CFI_is_contiguous(const CFI_cdesc_t *dv) {
  return dv && dv->base_addr && (is_assumed_size(dv) || jf_descriptor_is_contiguous((const jf_descriptor *)dv));
}

/* What a section, a part and a pointer all ask of the descriptor that they are made from. */
static int check_view(const CFI_cdesc_t *result, const CFI_cdesc_t *source) {
  if (!result || !source) {
    return CFI_INVALID_DESCRIPTOR;
  }
  if (result->attribute == CFI_attribute_allocatable) {
    return CFI_INVALID_ATTRIBUTE;
  }
  return source->base_addr ? CFI_SUCCESS : CFI_ERROR_BASE_ADDR_NULL;
}

static int check_same_element(const CFI_cdesc_t *result, const CFI_cdesc_t *source) {
  if (result->elem_len != source->elem_len) {
    return CFI_INVALID_ELEM_LEN;
  }
  return result->type == source->type ? CFI_SUCCESS : CFI_INVALID_TYPE;
}

static bool is_within(const CFI_dim_t *dim, CFI_index_t subscript) {
  return subscript >= dim->lower_bound && (dim->extent < 0 || subscript - dim->lower_bound < dim->extent);
}

int CFI_section(CFI_cdesc_t *result, const CFI_cdesc_t *source, const CFI_index_t lower_bounds[],
                const CFI_index_t upper_bounds[], const CFI_index_t strides[]) {
  int status = check_view(result, source);
  if (status || (status = check_same_element(result, source))) {
    return status;
  }
  if (!upper_bounds && is_assumed_size(source)) {
    return CFI_INVALID_EXTENT;
  }
  CFI_dim_t dim[CFI_MAX_RANK];
  CFI_index_t first[CFI_MAX_RANK];
  int rank = 0;
  for (int i = 0; i < source->rank; i++) {
    const CFI_dim_t *whole = &source->dim[i];
    CFI_index_t last = upper_bounds ? upper_bounds[i] : whole->lower_bound + whole->extent - 1;
    CFI_index_t step = strides ? strides[i] : 1;
    first[i] = lower_bounds ? lower_bounds[i] : whole->lower_bound;
    if (step == 0 && first[i] != last) {
      return CFI_ERROR_OUT_OF_BOUNDS;
    }
    CFI_index_t extent = step == 0 ? 1 : (last - first[i] + step) / step;
    if (extent > 0 && !(is_within(whole, first[i]) && is_within(whole, first[i] + (extent - 1) * step))) {
      return CFI_ERROR_OUT_OF_BOUNDS;
    }
    /* A stride of zero is a subscript, which leaves no dimension. */
    if (step != 0) {
      CFI_index_t lower = result->attribute == CFI_attribute_pointer ? first[i] : 0;
      dim[rank++] = (CFI_dim_t){lower, extent < 0 ? 0 : extent, whole->sm * step};
    }
  }
  if (source->rank == 0 || rank != result->rank) {
    return CFI_INVALID_RANK;
  }
  result->base_addr = CFI_address(source, first);
  set_dimensions(result, dim);
  return CFI_SUCCESS;
}

int CFI_select_part(CFI_cdesc_t *result, const CFI_cdesc_t *source, size_t displacement, size_t elem_len) {
  int status = check_view(result, source);
  if (status) {
    return status;
  }
  if (result->rank != source->rank) {
    return CFI_INVALID_RANK;
  }
  if (is_assumed_size(source)) {
    return CFI_INVALID_DESCRIPTOR;
  }
  size_t length = is_character(result->type) ? elem_len : result->elem_len;
  if (displacement >= source->elem_len || length > source->elem_len - displacement) {
    return CFI_ERROR_OUT_OF_BOUNDS;
  }
  result->base_addr = (char *)source->base_addr + displacement;
  result->elem_len = length;
  set_dimensions(result, source->dim);
  for (int i = 0; result->attribute == CFI_attribute_other && i < result->rank; i++) {
    result->dim[i].lower_bound = 0;
  }
  return CFI_SUCCESS;
}

int CFI_setpointer(CFI_cdesc_t *result, CFI_cdesc_t *source, const CFI_index_t lower_bounds[]) {
  if (!result) {
    return CFI_INVALID_DESCRIPTOR;
  }
  if (result->attribute != CFI_attribute_pointer) {
    return CFI_INVALID_ATTRIBUTE;
  }
  if (!source) {
    result->base_addr = NULL;
    return CFI_SUCCESS;
  }
  int status = result->rank == source->rank ? check_same_element(result, source) : CFI_INVALID_RANK;
  if (status) {
    return status;
  }
  if (!source->base_addr && source->attribute != CFI_attribute_pointer) {
    return CFI_ERROR_BASE_ADDR_NULL;
  }
  if (source->base_addr && is_assumed_size(source)) {
    return CFI_INVALID_EXTENT;
  }
  result->base_addr = source->base_addr;
  set_dimensions(result, source->dim);
  for (int i = 0; lower_bounds && i < result->rank; i++) {
    result->dim[i].lower_bound = lower_bounds[i];
  }
  return CFI_SUCCESS;
}
