package dev.jfortran.maven.compilers;

import java.util.Set;

/**
 * The facts about a compiler that a build plans by.
 *
 * @param name for messages
 * @param identity changes whenever the compiler or its code settings do
 * @param intrinsicModules the modules that come with it
 * @param outputSuffix the ending of the file that {@link CompilerDriver#compile} writes
 */
public record CompilerTraits(
        String name, String identity, Set<String> intrinsicModules, String outputSuffix, Set<Habit> habits) {

    /** How a compiler treats modules and their files, and what it lacks. */
    public enum Habit {
        /** It reads those that distributions ship, which are gfortran's. */
        READS_SYSTEM_MODULES,
        /** It would take one beside the sources in place of the build's own. */
        SEARCHES_SOURCE_FOLDERS,
        /** One of its own can stay the same although a module that it uses has changed. */
        NEEDS_INDIRECT_MODULES,
        /** It links any part of a library, where others need one archive that all the library's users share. */
        LINKS_PARTS_OF_LIBRARIES,
        /** Its usual builds have no REAL128. */
        LACKS_QUAD_PRECISION
    }

    public boolean has(Habit habit) {
        return habits.contains(habit);
    }
}
