/** Operations on lowered data: constants, characters, variables, lifetimes, allocation and assignment. */
@NullMarked
package dev.jfortran.codegen.data;

import org.jspecify.annotations.NullMarked;
