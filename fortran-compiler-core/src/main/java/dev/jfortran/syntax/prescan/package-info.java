/** Joins lines of either source form into statements, without comments or insignificant blanks. */
@NullMarked
package dev.jfortran.syntax.prescan;

import org.jspecify.annotations.NullMarked;
