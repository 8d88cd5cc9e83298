/** How data lies in memory: the sizes and offsets of types, and constants as bytes. */
@NullMarked
package dev.jfortran.asr.layout;

import org.jspecify.annotations.NullMarked;
