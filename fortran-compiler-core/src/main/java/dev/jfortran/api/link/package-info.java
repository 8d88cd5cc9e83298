/** The whole-program step from end to end: from companions to programs, libraries and objects. */
@NullMarked
package dev.jfortran.api.link;

import org.jspecify.annotations.NullMarked;
