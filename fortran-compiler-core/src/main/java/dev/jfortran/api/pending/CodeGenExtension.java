package dev.jfortran.api.pending;

public interface CodeGenExtension {}
