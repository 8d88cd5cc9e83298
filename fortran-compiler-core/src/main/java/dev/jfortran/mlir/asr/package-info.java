/**
 * The ASR dialect: one operation per constructor of the ASR. Its operation ids, schema, builders, views and conversion
 * are generated from {@code ASR.asdl} and {@code storage-policy.txt}.
 */
@NullMarked
package dev.jfortran.mlir.asr;

import org.jspecify.annotations.NullMarked;
