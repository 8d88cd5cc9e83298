package dev.jfortran.passes;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.dialect.fortran.Aliasing;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import dev.jfortran.mlir.dialect.fortran.Storage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The variable that an address belongs to, and the chain of components that leads to it. */
final class Provenance {
    /** An address that may be anything. */
    static final Provenance UNKNOWN = new Provenance(null, null, List.of(), null);

    /** The declaration, or the operation that gave fresh storage or the address of a global. */
    private final @Nullable Operation root;

    /** Undeclared storage that the root covers. */
    private final @Nullable Operation storage;

    /** For the variable and then each allocation reached from it, the sum of the components' offsets. */
    private final List<Long> path;

    /** The type of the last component, if the path says all that matters about where it is. */
    private final @Nullable Type component;

    private Provenance(
            @Nullable Operation root, @Nullable Operation storage, List<Long> path, @Nullable Type component) {
        this.root = root;
        this.storage = storage;
        this.path = path;
        this.component = component;
    }

    /** Storage that is new, or a global that was given no declaration. */
    static Provenance of(Operation storage) {
        return new Provenance(storage, storage, List.of(0L), null);
    }

    /** This address as a declared variable. A local name for part of a variable stays that variable. */
    Provenance declared(Operation declare) {
        boolean isAlias = root != null
                && root.kind() == MemoryOp.DECLARE
                && declare.attributes().get(MemoryOp.ALIASING) == Aliasing.LOCAL;
        return isAlias ? this : new Provenance(declare, storage, List.of(0L), null);
    }

    Provenance field(long offset, Type type) {
        if (root == null) {
            return this;
        }
        List<Long> longer = new ArrayList<>(path);
        longer.set(path.size() - 1, path.get(path.size() - 1) + offset);
        return new Provenance(root, storage, longer, type);
    }

    /** A part of this at an offset that may not be that of a component. */
    Provenance part() {
        return new Provenance(root, storage, path, null);
    }

    /** What the address held here leads to: for a variable, memory that it owns. */
    Provenance loaded(Type element) {
        if (root == null || root.kind() != MemoryOp.DECLARE) {
            return UNKNOWN;
        }
        List<Long> longer = new ArrayList<>(path);
        longer.add(0L);
        return new Provenance(root, null, longer, element);
    }

    boolean isUndeclared() {
        return root == null || root.kind() != MemoryOp.DECLARE;
    }

    /** Whether a called procedure can reach this without being given it. */
    boolean isReachableByCalls() {
        return root == null || aliasing() != Aliasing.LOCAL;
    }

    private Aliasing aliasing() {
        Operation op = requireNonNull(root);
        if (op.kind() == MemoryOp.DECLARE) {
            return op.attribute(MemoryOp.ALIASING, Aliasing.class);
        }
        return op.kind() == MemoryOp.ADDRESS_OF ? Aliasing.TARGET : Aliasing.LOCAL;
    }

    /** Whether the two may share storage, when accessed as elements of these types. */
    boolean mayOverlap(Type type, Provenance other, Type otherType) {
        if (root == null || other.root == null) {
            return true;
        } else if (root == other.root) {
            return aliasing() == Aliasing.POINTER
                    || aliasing() == Aliasing.EQUIVALENCED
                    || !areDistinctComponents(type, other, otherType);
        } else if (isUndeclared() || other.isUndeclared()
                ? sameStorage(other)
                : root.text(MemoryOp.NAME).equals(other.root.text(MemoryOp.NAME))) {
            return true;
        }
        return pointsTo(aliasing(), other.aliasing()) || pointsTo(other.aliasing(), aliasing());
    }

    private boolean sameStorage(Provenance other) {
        if (storage == null || other.storage == null) {
            return false;
        }
        return storage == other.storage
                || (storage.kind() == MemoryOp.ADDRESS_OF
                        && other.storage.kind() == MemoryOp.ADDRESS_OF
                        && storage.symbol(MemoryOp.SYMBOL).equals(other.storage.symbol(MemoryOp.SYMBOL)));
    }

    private static boolean pointsTo(Aliasing from, Aliasing to) {
        return from == Aliasing.POINTER && to != Aliasing.LOCAL && to != Aliasing.SHARED;
    }

    /** Numbers own nothing and hold no components, so in different components they are apart. */
    private boolean areDistinctComponents(Type type, Provenance other, Type otherType) {
        if (!isNumber(type) || !isNumber(otherType) || !type.equals(component) || !otherType.equals(other.component)) {
            return false;
        }
        int last = path.size() - 1;
        if (path.size() != other.path.size() || !path.subList(0, last).equals(other.path.subList(0, last))) {
            return true;
        }
        long distance = other.path.get(last) - path.get(last);
        return distance >= Storage.size(type) || -distance >= Storage.size(otherType);
    }

    /** Bytes may stand for anything. */
    private static boolean isNumber(Type type) {
        return type instanceof FloatType
                || type instanceof ComplexType
                || (type instanceof IntegerType && type != IntegerType.I8);
    }
}
