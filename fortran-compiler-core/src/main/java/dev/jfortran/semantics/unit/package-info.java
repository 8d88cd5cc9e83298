/** Program units: takes each through the steps of analysis, and assembles its ASR. */
@NullMarked
package dev.jfortran.semantics.unit;

import org.jspecify.annotations.NullMarked;
