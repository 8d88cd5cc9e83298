package dev.jfortran.codegen.data;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.TypeParameter;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.entity.AssumedRank;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeEntry;
import dev.jfortran.semantics.query.Members;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The values of LEN type parameters: those that declarations state, and the hidden integers that objects hold. */
public final class LengthParameters {
    /** Stands for the object whose component's declaration is being evaluated. */
    private static final SymbolRef OWNER = SymbolRef.top("#owner");

    private LengthParameters() {}

    /** Those of a type, inherited ones first. */
    public static List<TypeParameter> of(Context c, DataType type) {
        return DataTypes.element(type) instanceof DataType.DerivedType derived
                ? new Members(c.symbols()).lengthParameters(derived.definition())
                : List.of();
    }

    /** The element with the values of a type-spec, but for those that are assumed or deferred. */
    public static Element evaluate(Context c, Element element, List<ExprOp> given) {
        if (given.isEmpty()) {
            return element;
        }
        List<TypeParameter> parameters = of(c, element.type());
        Map<String, Value> values = new HashMap<>();
        for (int i = 0; i < given.size(); i++) {
            if (!(given.get(i) instanceof ExprOp.Absent || given.get(i) instanceof ExprOp.Deferred)) {
                values.put(parameters.get(i).name(), c.index(given.get(i)));
            }
        }
        return element.withParameters(values);
    }

    /** Evaluates a part of a component's declaration, which may name the parameters of the object. */
    public static <T> T within(Context c, Entity owner, Supplier<T> code) {
        return c.variables().shadowing(List.of(OWNER), () -> {
            c.variables().bind(OWNER, owner);
            return code.get();
        });
    }

    public static Entity inquire(Context c, ExprOp.TypeParameterRef op) {
        ExprOp base = op.base();
        Entity object = base != null
                ? c.lower(base)
                : requireNonNull(c.variables().find(OWNER)).entity();
        Value value = valueOf(c, object, op.name(), () -> {
            c.failIf(
                    c.builder().bool(true),
                    "the type parameter '" + op.name() + "' is asked of an object with no elements");
            return c.builder().i64(0);
        });
        return Scalar.of(op.type(), c.builder().convert(value, c.type(op.type())));
    }

    /** The value of a parameter as an {@code i64}, or 0 if neither a declaration nor an element gives it. */
    public static Value valueOf(Context c, Entity object, String name) {
        return valueOf(c, object, name, () -> c.builder().i64(0));
    }

    private static Value valueOf(Context c, Entity object, String name, Supplier<Value> unknown) {
        Value declared = object.element().parameters().get(name);
        if (declared != null) {
            return declared;
        } else if (object instanceof Indirect indirect) {
            return c.builder()
                    .ifValue(
                            Indirects.hasData(c, indirect),
                            () -> valueOf(c, Indirects.data(c, indirect), name, unknown),
                            unknown);
        } else if (object.rank() == 0) {
            return c.builder().convert(c.builder().load(address(c, (Place) object, name)), IntegerType.I64);
        }
        return c.builder()
                .ifValue(
                        hasElements(c, object),
                        () -> c.cleanups().scopedValue(() -> valueOf(c, first(c, object), name)),
                        unknown);
    }

    /** Writes the parameters that an object's declaration states into each element. */
    public static void store(Context c, Entity object) {
        Map<String, Value> values = object.element().parameters();
        if (!values.isEmpty()) {
            ArrayEntities.forEach(
                    c,
                    object,
                    each -> values.forEach((name, value) -> {
                        Value address = address(c, (Place) each, name);
                        c.builder().store(c.builder().convert(value, ((RefType) address.type()).element()), address);
                    }));
        }
    }

    /** Gives raw storage the parameters of a model, whose dynamic type may have some that are not known here. */
    static void copy(Context c, Entity model, Entity storage) {
        if (!model.element().isPolymorphic() && of(c, model.element().type()).isEmpty()) {
            return;
        }
        Builder b = c.builder();
        Value size = c.sizeOf(storage.element());
        b.ifElse(
                hasElements(c, model),
                () -> c.cleanups().scoped(() -> {
                    Value source = first(c, model).address();
                    ArrayEntities.forEach(c, storage, each -> b.copy(((Place) each).address(), source, size));
                }),
                () -> ArrayEntities.forEach(
                        c, storage, each -> b.fill(((Place) each).address(), b.constant(IntegerType.I8, 0), size)));
    }

    /** Whether two scalars of one type have the same parameters. */
    public static Value agree(Context c, Place first, Place second) {
        Builder b = c.builder();
        Value same = b.bool(true);
        for (TypeParameter parameter : of(c, first.element().type())) {
            same = b.and(
                    same,
                    b.compare(
                            Comparison.EQ, valueOf(c, first, parameter.name()), valueOf(c, second, parameter.name())));
        }
        return same;
    }

    private static Value hasElements(Context c, Entity object) {
        Builder b = c.builder();
        Value size = object instanceof AssumedRank any
                ? b.callValue(RuntimeEntry.DESCRIPTOR_SIZE, any.box())
                : b.size(ArrayEntities.extents(object));
        // An assumed-size array has a negative size.
        return b.compare(Comparison.NE, size, 0);
    }

    private static Place first(Context c, Entity object) {
        return object instanceof AssumedRank any
                ? new Place(any.element(), ArrayEntities.address(c, any))
                : (Place) ArrayEntities.element(
                        c,
                        object,
                        Collections.nCopies(object.rank(), c.builder().i64(0)));
    }

    private static Value address(Context c, Place object, String name) {
        DataType.DerivedType type = (DataType.DerivedType) object.element().type();
        TypeParameter parameter = of(c, type).stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        long offset = c.module().layout().parameterOffset(type.definition(), name);
        return c.builder().field(object.address(), offset, name, c.type(new DataType.IntegerType(parameter.kind())));
    }
}
