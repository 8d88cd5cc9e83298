package dev.jfortran.api.pending;

import java.util.List;

public record CodeGenOptions(boolean a, int b, List<CodeGenExtension> c) {}
