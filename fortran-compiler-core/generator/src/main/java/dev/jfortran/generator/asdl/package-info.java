/** Turns {@code ASR.asdl} and the storage policy into the ASR classes, their serializer and the ASR dialect. */
@NullMarked
package dev.jfortran.generator.asdl;

import org.jspecify.annotations.NullMarked;
