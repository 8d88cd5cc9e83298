/** Exact evaluation of constant expressions (F2018 10.1.12). {@code Folder} is the way in. */
@NullMarked
package dev.jfortran.semantics.constant;

import org.jspecify.annotations.NullMarked;
