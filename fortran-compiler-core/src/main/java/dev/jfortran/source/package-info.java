/** Source ranges, the map from them back to files, and the options that say how a file is read. */
@NullMarked
package dev.jfortran.source;

import org.jspecify.annotations.NullMarked;
