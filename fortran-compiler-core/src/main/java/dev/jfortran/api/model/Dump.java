package dev.jfortran.api.model;

import java.util.List;

/** A printed stage of one file; the text is empty if an error came first. */
public record Dump(String text, List<Diagnostic> diagnostics) {}
