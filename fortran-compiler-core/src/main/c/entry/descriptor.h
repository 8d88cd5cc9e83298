/* Descriptors of any rank. The numbers are those of gfortran's ISO_Fortran_binding.h. */
#pragma once

#include "entry/abi.h"

/* The number of elements. */
JF_READONLY int64_t jf_descriptor_size(const jf_descriptor *array);
/* 1 if the elements follow each other in memory with no gaps, else 0. */
JF_READONLY int32_t jf_descriptor_is_contiguous(const jf_descriptor *array);
/* Copies the elements, in array element order, to contiguous storage. */
void jf_descriptor_pack(const jf_descriptor *array, void *packed);
/* Copies the elements back from contiguous storage. */
void jf_descriptor_unpack(const jf_descriptor *array, const void *packed);

/* The value of the version field. */
#define JF_DESCRIPTOR_VERSION 1
/* The greatest rank. */
#define JF_MAX_RANK 15
/* The attribute of a data pointer. */
#define JF_ATTRIBUTE_POINTER 0
/* The attribute of an allocatable. */
#define JF_ATTRIBUTE_ALLOCATABLE 1
/* The attribute of any other object. */
#define JF_ATTRIBUTE_OTHER 2
/* A type code is one of the categories below, plus the kind shifted left by this much. */
#define JF_TYPE_KIND_SHIFT 8
/* The category INTEGER. */
#define JF_TYPE_INTEGER 1
/* The category LOGICAL. */
#define JF_TYPE_LOGICAL 2
/* The category REAL. */
#define JF_TYPE_REAL 3
/* The category COMPLEX. */
#define JF_TYPE_COMPLEX 4
/* The category CHARACTER. */
#define JF_TYPE_CHARACTER 5
/* The type code of a derived type. */
#define JF_TYPE_STRUCT 6
/* The type code of C_PTR. */
#define JF_TYPE_C_PTR 7
/* The type code of C_FUNPTR. */
#define JF_TYPE_C_FUNPTR 8
/* The type code of anything else. */
#define JF_TYPE_OTHER -1
