package dev.jfortran.codegen.call;

import dev.jfortran.asr.ArrayForm;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Intent;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.AssumedRank;
import dev.jfortran.codegen.entity.Binding;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.SymbolOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.BoxType;
import dev.jfortran.mlir.dialect.fortran.ProcedureType;
import java.util.List;

/** Makes the entity of a dummy argument from the values that were passed for it. It changes no data. */
public final class Dummies {
    private final Context c;
    private final Builder b;
    private final Symbol.Variable variable;
    private final Parameter parameter;
    private final List<Value> values;
    private final boolean shared;
    private final Shapes declared;

    private Dummies(Context c, Symbol.Variable variable, Parameter parameter, List<Value> values, boolean shared) {
        this.c = c;
        this.b = c.builder();
        this.variable = variable;
        this.parameter = parameter;
        this.values = values;
        this.shared = shared;
        Shapes shape = Shapes.evaluate(c, (SymbolOp.Variable) c.module().declaration(variable.self()));
        if (parameter.hasLength() && parameter.dummy().assumesParameters()) {
            shape = shape.withElement(
                    AssumedParameters.receive(c, variable, shape.element(), values.get(values.size() - 1)));
        }
        boolean takesLength = parameter.hasLength()
                && !parameter.dummy().assumesParameters()
                && (!parameter.dummy().isCharacter() || variable.lengthForm() == LengthForm.ASSUMED);
        this.declared = takesLength
                ? shape.withElement(Element.character(variable.type(), values.get(values.size() - 1)))
                : shape;
    }

    /**
     * The binding of a dummy, once those that its specification expressions name are bound.
     *
     * @param values as {@link Parameter#select} gives them
     * @param shared whether internal procedures reach it
     */
    static Binding bind(Context c, Symbol.Variable variable, Parameter parameter, List<Value> values, boolean shared) {
        Builder b = c.builder();
        Value marker = values.get(parameter.passing() == Passing.ASSUMED_SHAPE ? 1 : 0);
        Value present = variable.traits().contains(VariableAttribute.OPTIONAL) ? b.not(b.isNull(marker)) : null;
        return new Binding(new Dummies(c, variable, parameter, values, shared).entity(), present);
    }

    /**
     * Binds a dummy on entry to its procedure, and makes it undefined if it has INTENT(OUT).
     *
     * @param passed false for a dummy of another ENTRY
     */
    public static void enter(
            Context c,
            Symbol.Variable variable,
            Parameter parameter,
            List<Value> values,
            boolean shared,
            Value passed) {
        Binding binding = bind(c, variable, parameter, packedIfFromC(c, parameter, values), shared);
        c.variables().bind(variable.self(), binding);
        Entity entity = binding.entity();
        boolean hasState = entity instanceof Indirect indirect
                ? !indirect.pointer()
                : !Element.isFirstClass(entity.element().type())
                        && !entity.element().isCharacter()
                        && variable.arrayForm() != ArrayForm.ASSUMED_SIZE;
        if (variable.intent() != Intent.OUT || !hasState) {
            return;
        }
        Builder b = c.builder();
        b.ifThen(
                binding.present() == null ? passed : b.and(passed, binding.present()),
                () -> c.cleanups().scoped(() -> {
                    if (entity instanceof Indirect allocatable) {
                        Lifetimes.deallocate(c, allocatable);
                    } else {
                        Lifetimes.renew(c, entity);
                    }
                }));
    }

    /** A caller written in C may describe an array with gaps for a dummy that has to be contiguous (18.3.6). */
    private static List<Value> packedIfFromC(Context c, Parameter parameter, List<Value> values) {
        Dummy dummy = parameter.dummy();
        if (parameter.passing() != Passing.DESCRIPTOR
                || !dummy.isContiguous()
                || parameter.hasLength()
                || dummy.isPolymorphic()) {
            return values;
        }
        Builder b = c.builder();
        Value given = values.get(0);
        Value present = dummy.is(VariableAttribute.OPTIONAL) ? b.not(b.isNull(given)) : b.bool(true);
        Value box = b.cast(Descriptors.orZeros(c, given), BoxType.of(c.type(dummy.type()), BoxType.ASSUMED_RANK));
        Packing packing =
                new Packing(c, new AssumedRank(Descriptors.element(c, box, Element.of(dummy.type())), box), present);
        if (dummy.intent() != Intent.IN) {
            c.cleanups().add(packing::copyBack);
        }
        return List.of(b.select(present, b.coerce(((AssumedRank) packing.packed()).box(), given.type()), given));
    }

    private Entity entity() {
        Value first = values.get(0);
        return switch (parameter.passing()) {
            case VALUE ->
                first.type() == ProcedureType.ADDRESS ? new Scalar(declared.element(), first) : inLocal(first);
            case PIECES ->
                at(StructurePieces.store(c, values.subList(0, parameter.types().size())));
            case STACK -> at(first);
            case ADDRESS -> declared.withElement(dynamicElement()).at(c, declare(first));
            case ASSUMED_SHAPE -> described(readable(values.get(1)), first);
            case DESCRIPTOR -> {
                Value box = readable(first);
                yield described(box, b.boxAddr(box));
            }
            case INDIRECT -> Indirects.at(c, variable, declared.element(), declare(readable(first)));
        };
    }

    private Entity inLocal(Value value) {
        Value address = b.alloca(value.type(), variable.self().sourceName());
        b.store(value, address);
        return at(address);
    }

    private Entity at(Value address) {
        return declared.at(c, declare(address));
    }

    private Element dynamicElement() {
        int count = parameter.types().size();
        if (count == 1) {
            return parameter.dummy().element() instanceof DataType.AssumedType
                    ? new Element(parameter.dummy().element(), null, null, b.i64(0))
                    : declared.element();
        }
        return new Element(declared.element().type(), null, readable(values.get(1)), count > 2 ? values.get(2) : null);
    }

    private Entity described(Value box, Value data) {
        Element element = Descriptors.element(c, box, declared.element());
        int rank = DataTypes.rank(variable.type());
        if (rank < 0) {
            return new AssumedRank(element, declare(box));
        } else if (variable.arrayForm() != ArrayForm.ASSUMED_SHAPE) {
            return declared.withElement(element).at(c, declare(data));
        }
        boolean contiguous = variable.traits().contains(VariableAttribute.CONTIGUOUS);
        return ((ArrayPlace) Descriptors.read(c, box, element, declare(data), rank, contiguous))
                .withLowerBounds(declared.lowerBounds());
    }

    private Value readable(Value address) {
        return variable.traits().contains(VariableAttribute.OPTIONAL) ? Descriptors.orZeros(c, address) : address;
    }

    private Value declare(Value address) {
        return NamedVariables.declare(c, variable, address, shared);
    }
}
