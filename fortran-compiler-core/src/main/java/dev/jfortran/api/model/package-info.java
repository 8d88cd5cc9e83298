/** The immutable requests and results that clients exchange with the compiler. */
@NullMarked
package dev.jfortran.api.model;

import org.jspecify.annotations.NullMarked;
