package dev.jfortran.api.model;

import java.nio.file.Path;
import java.util.List;

/**
 * One layer of code that programs draw on: the tests, the project or a dependency.
 *
 * @param name for messages
 * @param summaries the {@link AnalysisRequest#summary} of each file without a main program
 * @param objects its compiled C; each is linked only where it is needed
 * @param objectDirectory where its compiled units are kept by key; builds may share it
 */
public record Scope(String name, List<Path> summaries, List<Path> objects, Path objectDirectory) {}
