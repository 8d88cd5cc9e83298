/** The plugin's goals: thin adapters from Maven's model to the feature packages. */
@NullMarked
package dev.jfortran.maven.mojo;

import org.jspecify.annotations.NullMarked;
