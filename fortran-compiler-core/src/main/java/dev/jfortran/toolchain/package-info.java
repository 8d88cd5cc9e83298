/** What lies outside the JVM: LLVM's tools, the system's libraries, the bundled runtime, child processes and safe file writes. */
@NullMarked
package dev.jfortran.toolchain;

import org.jspecify.annotations.NullMarked;
