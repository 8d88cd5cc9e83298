/** The compiler as a library. Clients use this package, {@code options} and {@code model}; the other sub-packages are its implementation. */
@NullMarked
package dev.jfortran.api;

import org.jspecify.annotations.NullMarked;
