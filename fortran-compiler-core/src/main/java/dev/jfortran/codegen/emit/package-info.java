/** The state that all lowering shares, and the interfaces through which it can be extended. */
@NullMarked
package dev.jfortran.codegen.emit;

import org.jspecify.annotations.NullMarked;
