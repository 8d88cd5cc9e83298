/** What the back ends have in common. Each turns expanded high-level IR into text that clang compiles. */
@NullMarked
package dev.jfortran.backend;

import org.jspecify.annotations.NullMarked;
