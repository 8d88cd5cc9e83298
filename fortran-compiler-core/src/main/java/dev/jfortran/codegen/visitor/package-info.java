/** The links of the default chain of visitors. */
@NullMarked
package dev.jfortran.codegen.visitor;

import org.jspecify.annotations.NullMarked;
