/** Finds and lowers the definitions that programs and libraries reach, through layered scopes. */
@NullMarked
package dev.jfortran.api.reach;

import org.jspecify.annotations.NullMarked;
