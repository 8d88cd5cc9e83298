/** What a lowered expression is: SSA values that describe a value or a variable. They hold no behaviour. */
@NullMarked
package dev.jfortran.codegen.entity;

import org.jspecify.annotations.NullMarked;
