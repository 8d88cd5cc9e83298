package dev.jfortran.source;

import java.nio.file.Path;

/** A place in a file. Lines and columns count from 1, and a column is one byte wide. */
public record Position(Path file, int line, int column) {
    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
