/** Scoping units and their specification parts. Statements are first collected by name, and each name is resolved on demand. */
@NullMarked
package dev.jfortran.semantics.declaration;

import org.jspecify.annotations.NullMarked;
