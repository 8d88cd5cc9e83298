package dev.jfortran.mlir.dialect.debug;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a debugger reads a variable's bytes. */
public sealed interface DebugType {
    /** The type as a dump shows it. */
    String name();

    /** The kinds of {@link Basic} types. */
    enum Encoding {
        INTEGER,
        REAL,
        COMPLEX,
        LOGICAL,
        CHARACTER
    }

    /** A number, a logical or one character. */
    record Basic(String name, Encoding encoding, long size) implements DebugType {}

    /** Characters of {@code kind} bytes each. A length of -1 is that of the descriptor which the variable has. */
    record Text(int kind, long length) implements DebugType {
        @Override
        public String name() {
            return "character(" + (length < 0 ? "*" : length) + (kind == 1 ? ")" : ", kind=" + kind + ')');
        }
    }

    /** The address of a scalar, or of something unknown. */
    record Pointer(@Nullable DebugType target) implements DebugType {
        @Override
        public String name() {
            return target == null ? "pointer" : target.name() + ", pointer";
        }
    }

    /** A contiguous array with constant bounds. The last extent is -1 if its size is assumed. */
    record Array(DebugType element, List<Long> lowerBounds, List<Long> extents) implements DebugType {
        @Override
        public String name() {
            return element.name() + ", dimension" + extents;
        }
    }

    /** The kinds of {@link Described} arrays. */
    enum Form {
        PLAIN,
        ASSUMED_SIZE,
        ALLOCATABLE,
        POINTER
    }

    /** The descriptor of an array. A rank of -1 is assumed. */
    record Described(DebugType element, int rank, Form form) implements DebugType {
        @Override
        public String name() {
            return element.name() + ", descriptor of rank " + rank;
        }
    }

    /** A component of a {@link Structure}. */
    record Component(String name, DebugType type, long offset) {}

    /** A derived type. It may reach itself through a pointer, so it gets its components after it is made. */
    final class Structure implements DebugType {
        private final String path;
        private final String name;
        private final long size;
        private List<Component> components = List.of();

        /** A type whose path no other type of the program has. */
        public Structure(String path, String name, long size) {
            this.path = path;
            this.name = name;
            this.size = size;
        }

        public void define(List<Component> all) {
            components = List.copyOf(all);
        }

        public String path() {
            return path;
        }

        @Override
        public String name() {
            return name;
        }

        public long size() {
            return size;
        }

        public List<Component> components() {
            return components;
        }
    }
}
