package dev.jfortran.syntax.ast;

import java.util.List;

/** The program units of one file, in source order. */
public record SourceFile(List<ProgramUnit> units) {}
