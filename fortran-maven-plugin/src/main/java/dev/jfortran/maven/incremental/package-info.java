/** Decides by content which steps of a build must run again. A step is current only if its settings, its inputs and its outputs are all as they were when it last succeeded. */
@NullMarked
package dev.jfortran.maven.incremental;

import org.jspecify.annotations.NullMarked;
