/** The messages of the front end, and the exception that abandons one statement or directive. */
@NullMarked
package dev.jfortran.syntax.errors;

import org.jspecify.annotations.NullMarked;
