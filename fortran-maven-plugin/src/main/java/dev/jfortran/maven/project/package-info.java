/** The build of one project, phase by phase, with no knowledge of Maven. */
@NullMarked
package dev.jfortran.maven.project;

import org.jspecify.annotations.NullMarked;
