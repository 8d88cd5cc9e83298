/** References to procedures: argument association, its checks, and the resolution of generics (F2018 15.5). */
@NullMarked
package dev.jfortran.semantics.call;

import org.jspecify.annotations.NullMarked;
