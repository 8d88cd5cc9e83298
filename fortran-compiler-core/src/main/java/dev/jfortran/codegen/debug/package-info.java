/** The link of the chain that describes procedures and variables for a debugger. */
@NullMarked
package dev.jfortran.codegen.debug;

import org.jspecify.annotations.NullMarked;
