/** The link in the chain of visitors that adds run-time checks. */
@NullMarked
package dev.jfortran.codegen.check;

import org.jspecify.annotations.NullMarked;
