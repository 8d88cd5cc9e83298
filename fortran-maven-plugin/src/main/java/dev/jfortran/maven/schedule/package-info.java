/** Runs jobs on several threads, each as soon as what it needs is ready. */
@NullMarked
package dev.jfortran.maven.schedule;

import org.jspecify.annotations.NullMarked;
