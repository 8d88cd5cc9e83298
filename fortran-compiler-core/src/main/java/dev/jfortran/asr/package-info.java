/**
 * The Abstract Semantic Representation: a checked program as an immutable tree. The node classes are generated from
 * {@code ASR.asdl}.
 */
@NullMarked
package dev.jfortran.asr;

import org.jspecify.annotations.NullMarked;
