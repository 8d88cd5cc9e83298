/** How a build tells its user what happened, without knowing of Maven. */
@NullMarked
package dev.jfortran.maven.report;

import org.jspecify.annotations.NullMarked;
