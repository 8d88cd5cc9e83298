/**
 * ASR as bytes: module files, which hold interfaces, and companions, which hold bodies. Both are deterministic, and are
 * decoded one symbol at a time.
 */
@NullMarked
package dev.jfortran.asr.modfile;

import org.jspecify.annotations.NullMarked;
