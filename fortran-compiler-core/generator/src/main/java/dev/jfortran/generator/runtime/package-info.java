/** Turns the C headers that declare the runtime's entry points into Java. */
@NullMarked
package dev.jfortran.generator.runtime;

import org.jspecify.annotations.NullMarked;
