/** The front end's entry points: parsing a file, scanning it for dependencies, and printing its tree. */
@NullMarked
package dev.jfortran.syntax;

import org.jspecify.annotations.NullMarked;
