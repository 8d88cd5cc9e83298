/** What depends on the target: kinds, data layout, and the interface of the runtime library. */
@NullMarked
package dev.jfortran.platform;

import org.jspecify.annotations.NullMarked;
