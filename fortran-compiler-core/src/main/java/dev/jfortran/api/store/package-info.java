/** What analysis leaves on disk for the whole-program step: module files and companions. */
@NullMarked
package dev.jfortran.api.store;

import org.jspecify.annotations.NullMarked;
