package dev.jfortran.codegen.statement.forall;

import dev.jfortran.codegen.entity.Entity;
import java.util.List;
import java.util.function.Consumer;

/** The active combinations of index values, which can be gone through any number of times. */
interface Iterations {
    /** Emits code for each one, with the indices bound and in a cleanup scope of its own. It is given what was kept for it. */
    void forEach(Consumer<List<Entity>> body);
}
