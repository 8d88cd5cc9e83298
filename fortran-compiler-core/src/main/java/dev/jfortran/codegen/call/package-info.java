/** Both sides of a call: the calling convention, actual arguments, dummy arguments and function results. */
@NullMarked
package dev.jfortran.codegen.call;

import org.jspecify.annotations.NullMarked;
