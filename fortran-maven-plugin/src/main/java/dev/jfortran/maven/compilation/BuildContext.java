package dev.jfortran.maven.compilation;

import dev.jfortran.maven.compilers.CompilerDriver;
import dev.jfortran.maven.files.ContentHashes;
import dev.jfortran.maven.report.BuildLog;
import dev.jfortran.maven.schedule.Scheduler;

/** What all parts of one build share. */
public record BuildContext(CompilerDriver compiler, Scheduler scheduler, ContentHashes hashes, BuildLog log) {}
