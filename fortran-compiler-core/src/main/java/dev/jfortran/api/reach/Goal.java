package dev.jfortran.api.reach;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** One program, library or object to make, and the members that it reaches. */
public final class Goal {
    /** What is made. */
    public enum Kind {
        EXECUTABLE,
        SHARED_LIBRARY,
        STATIC_LIBRARY,
        OBJECT;

        /** Whether it is linked now, and so takes what it needs from outer scopes. */
        public boolean isLinked() {
            return this == EXECUTABLE || this == SHARED_LIBRARY;
        }
    }

    private final Kind kind;
    private final Layer own;
    private final Path output;
    private final Set<Member> reached = new HashSet<>();
    private final Set<Member> exported = new HashSet<>();

    /** A goal that alone sees the layer {@code own}: a main program's file, or an empty one. */
    public Goal(Kind kind, Layer own, Path output) {
        this.kind = kind;
        this.own = own;
        this.output = output;
    }

    public Kind kind() {
        return kind;
    }

    public Layer own() {
        return own;
    }

    public Path output() {
        return output;
    }

    /** All that it needs. Complete once reachability is. */
    public Set<Member> reached() {
        return reached;
    }

    /** The roots, which code that is not generated here may refer to. */
    public Set<Member> exported() {
        return exported;
    }
}
