/** Takes one source file through the front end, to module files and companions. */
@NullMarked
package dev.jfortran.api.analysis;

import org.jspecify.annotations.NullMarked;
