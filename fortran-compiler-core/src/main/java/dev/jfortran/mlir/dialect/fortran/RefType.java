package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The address of a value. */
public record RefType(Type element, boolean isVolatile) implements VariableType {
    /** The address of bytes, for untyped storage. */
    public static final RefType BYTES = new RefType(IntegerType.I8, false);

    private static final Map<Type, RefType> SCALARS = scalars();

    private static Map<Type, RefType> scalars() {
        Map<Type, RefType> table = new HashMap<>();
        for (Type[] types : new Type[][] {IntegerType.values(), FloatType.values(), ComplexType.values()}) {
            for (Type type : types) {
                table.put(type, type == IntegerType.I8 ? BYTES : new RefType(type, false));
            }
        }
        return Map.copyOf(table);
    }

    public static RefType of(Type element) {
        return of(element, false);
    }

    public static RefType of(Type element, boolean isVolatile) {
        RefType interned = isVolatile || !(element instanceof Enum<?>) ? null : SCALARS.get(element);
        return interned != null ? interned : new RefType(element, isVolatile);
    }

    @Override
    public RefType withVolatile(boolean isVolatile) {
        return isVolatile == this.isVolatile ? this : of(element, isVolatile);
    }

    @Override
    public void print(StringBuilder out) {
        element.print(out.append("!fortran.ref<"));
        out.append(isVolatile ? ", volatile>" : ">");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RefType that && isVolatile == that.isVolatile && element.equals(that.element);
    }

    @Override
    public int hashCode() {
        return 31 * element.hashCode() + Boolean.hashCode(isVolatile);
    }
}
