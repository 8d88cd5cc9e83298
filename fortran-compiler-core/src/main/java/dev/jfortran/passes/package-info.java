/**
 * The linear passes between code generation and the back ends. After them only scalars, addresses,
 * loops and calls remain.
 */
@NullMarked
package dev.jfortran.passes;

import org.jspecify.annotations.NullMarked;
