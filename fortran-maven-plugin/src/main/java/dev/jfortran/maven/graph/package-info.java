/** The module graph: which file needs which, in what order they compile, and what is wrong if they cannot. */
@NullMarked
package dev.jfortran.maven.graph;

import org.jspecify.annotations.NullMarked;
