package dev.jfortran.codegen.unit;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.codegen.call.Actual;
import dev.jfortran.codegen.call.Callee;
import dev.jfortran.codegen.call.Calls;
import dev.jfortran.codegen.data.Assignments;
import dev.jfortran.codegen.data.Defaults;
import dev.jfortran.codegen.data.LengthParameters;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.data.Overwriting;
import dev.jfortran.codegen.data.Parts;
import dev.jfortran.codegen.data.Reallocation;
import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.data.SizedComponents;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.emit.TypeHelper;
import dev.jfortran.codegen.emit.TypeTraits;
import dev.jfortran.codegen.entity.AssumedRank;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import dev.jfortran.mlir.dialect.fortran.BoxType;
import dev.jfortran.platform.RuntimeConstants;
import dev.jfortran.platform.RuntimeEntry;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The code of each {@link TypeHelper} of one derived type. */
final class TypeHelperBodies {
    private final Context c;
    private final Builder b;
    private final Symbol.TypeDefinition type;
    private final Element element;

    TypeHelperBodies(Context c, Symbol.TypeDefinition type) {
        this.c = c;
        this.b = c.builder();
        this.type = type;
        this.element = Element.of(new DataType.DerivedType(type.self(), false));
    }

    void emit(TypeHelper helper, List<Value> arguments) {
        Value first = arguments.get(0);
        switch (helper) {
            case INITIALIZE -> initialize(object(first));
            case DUPLICATE -> duplicate(object(first), arguments.get(1));
            case RELEASE ->
                visitParts(object(first), part -> Lifetimes.discard(c, part), part -> Lifetimes.release(c, part));
            case DESTROY -> destroy(object(first), arguments.get(1));
            case DESTROY_ARRAY ->
                destroyArray(
                        new AssumedRank(
                                element, b.cast(first, BoxType.of(c.type(element.type()), BoxType.ASSUMED_RANK))),
                        arguments.get(1));
            case REINITIALIZE -> reinitialize(object(first));
            case SETTLE -> settle(object(first), object(arguments.get(1)));
            case ASSIGN -> assign(object(first), object(arguments.get(1)));
        }
    }

    private Place object(Value address) {
        return (Place) ArrayEntities.at(c, element, address, List.of());
    }

    private void initialize(Place object) {
        if (type.parent() != null) {
            Lifetimes.initialize(c, Parts.parent(c, object, type.parent()));
        }
        for (Symbol.Variable component : DataLayout.ownComponents(type)) {
            Defaults.initializeComponent(c, object, component);
        }
    }

    /** Visits the allocatable components, and the others that are no pointers, with the parent component last. */
    private void visitParts(Place object, Consumer<Indirect> allocatable, Consumer<Entity> embedded) {
        for (Symbol.Variable component : DataLayout.ownComponents(type)) {
            Entity part = Parts.holder(c, object, component);
            if (!(part instanceof Indirect indirect)) {
                embedded.accept(part);
            } else if (!indirect.pointer()) {
                allocatable.accept(indirect);
            }
        }
        if (type.parent() != null) {
            embedded.accept(Parts.parent(c, object, type.parent()));
        }
    }

    private void duplicate(Place object, Value assigning) {
        Runnable copyParts = () ->
                visitParts(object, part -> duplicate(part, assigning), part -> Lifetimes.duplicate(c, part, assigning));
        if (has(TypeTraits.Trait.DEFINED_ASSIGNMENT)) {
            b.ifElse(
                    assigning,
                    () -> c.cleanups().scoped(() -> assignAnew(object)),
                    () -> c.cleanups().scoped(copyParts));
        } else {
            copyParts.run();
        }
    }

    private void duplicate(Indirect component, Value assigning) {
        b.ifThen(
                Indirects.hasData(c, component),
                () -> c.cleanups()
                        .scoped(() -> Reallocation.construct(c, component, Indirects.data(c, component), assigning)));
    }

    /** Makes a copy of a value's bytes a new variable, and assigns the value to it. */
    private void assignAnew(Place object) {
        Place value = Temporaries.scalar(c, element);
        Scalars.copy(c, object, value.address());
        Lifetimes.initialize(c, object);
        assignEachPart(object, value);
    }

    /** The standard's order (7.5.6.2): the final subroutine, the components, the parent component. */
    private void destroy(Place object, Value vacating) {
        finalizeScalar(object);
        destroyOwnComponents(object, vacating);
        if (type.parent() != null) {
            Lifetimes.destroy(c, Parts.parent(c, object, type.parent()), vacating);
        }
    }

    private void finalizeScalar(Place object) {
        Symbol.Procedure finalizer = finalizer(0);
        finalizeBy(finalizer != null ? finalizer : finalizer(-1), object);
    }

    private void destroyOwnComponents(Place object, Value vacating) {
        for (Symbol.Variable component : DataLayout.ownComponents(type)) {
            Entity part = Parts.holder(c, object, component);
            if (!(part instanceof Indirect indirect)) {
                Lifetimes.destroy(c, part, vacating);
            } else if (SizedComponents.isOutside(c, component)) {
                b.ifElse(
                        vacating,
                        () -> c.cleanups().scoped(() -> Lifetimes.destroy(c, Indirects.data(c, indirect), vacating)),
                        () -> Lifetimes.deallocate(c, indirect));
            } else if (!indirect.pointer()) {
                Lifetimes.deallocate(c, indirect);
            }
        }
    }

    private void reinitialize(Place object) {
        if (type.parent() != null) {
            Lifetimes.reinitialize(c, Parts.parent(c, object, type.parent()));
        }
        for (Symbol.Variable component : DataLayout.ownComponents(type)) {
            Defaults.reinitializeComponent(c, object, component);
        }
    }

    /** Storage of another size is of no use to the value. */
    private void settle(Place value, Place vacated) {
        b.ifElse(
                LengthParameters.agree(c, value, vacated),
                () -> c.cleanups().scoped(() -> {
                    if (type.parent() != null) {
                        Lifetimes.settle(
                                c, Parts.parent(c, value, type.parent()), Parts.parent(c, vacated, type.parent()));
                    }
                    for (Symbol.Variable component : DataLayout.ownComponents(type)) {
                        SizedComponents.settle(c, value, vacated, component);
                    }
                }),
                () -> c.cleanups().scoped(() -> Lifetimes.release(c, vacated)));
    }

    private void destroyArray(AssumedRank array, Value vacating) {
        Value box = array.box();
        Value unmatched = b.bool(true);
        for (int rank = 1; rank <= RuntimeConstants.MAX_RANK; rank++) {
            Symbol.Procedure finalizer = finalizer(rank);
            if (finalizer != null) {
                int known = rank;
                Value matches = b.compare(Comparison.EQ, b.boxGet(box, BoxField.RANK), rank);
                b.ifThen(
                        matches,
                        () -> finalizeBy(finalizer, Descriptors.read(c, box, element, b.boxAddr(box), known, false)));
                unmatched = b.and(unmatched, b.not(matches));
            }
        }
        Symbol.Procedure anyRank = finalizer(-1);
        Symbol.Procedure scalar = finalizer(0);
        if (anyRank != null) {
            b.ifThen(unmatched, () -> finalizeBy(anyRank, array));
        } else if (scalar != null && scalar.traits().contains(ProcedureAttribute.ELEMENTAL)) {
            b.ifThen(unmatched, () -> ArrayEntities.forEach(c, array, each -> finalizeBy(scalar, each)));
        }
        ArrayEntities.forEach(c, array, each -> destroyOwnComponents((Place) each, vacating));
        if (type.parent() != null) {
            Element parent = Element.of(new DataType.DerivedType(type.parent(), false));
            Lifetimes.withHelper(c, parent, TypeHelper.DESTROY_ARRAY, call -> call.accept(List.of(box, vacating)));
        }
    }

    private Symbol.@Nullable Procedure finalizer(int rank) {
        for (SymbolRef ref : type.finalizers()) {
            Symbol.Procedure procedure = c.symbols().procedure(ref);
            if (DataTypes.rank(c.symbols().variable(procedure.dummies().get(0)).type()) == rank) {
                return procedure;
            }
        }
        return null;
    }

    private void finalizeBy(Symbol.@Nullable Procedure finalizer, Entity object) {
        if (finalizer != null) {
            c.cleanups()
                    .scoped(() -> Calls.of(c, Callee.named(c, finalizer), List.of(Actual.variable(object)))
                            .subroutine());
        }
    }

    /** Components that lie outside the variable stay where they are, unless it takes other LEN parameters. */
    private void assign(Place variable, Place value) {
        if (has(TypeTraits.Trait.PARAMETERIZED)) {
            b.ifElse(
                    LengthParameters.agree(c, variable, value),
                    () -> c.cleanups().scoped(() -> assignParts(variable, value)),
                    () -> c.cleanups().scoped(() -> replace(variable, value)));
        } else if (has(TypeTraits.Trait.DEFINED_ASSIGNMENT)) {
            assignParts(variable, value);
        } else if (c.module().traits().isOverwritable(type.self())) {
            assignEachPart(variable, value, (to, from) -> Overwriting.assign(c, to, from));
        } else {
            replace(variable, value);
        }
    }

    private boolean has(TypeTraits.Trait trait) {
        return c.module().traits().has(type.self(), trait);
    }

    /** The value is copied first, as it may be part of the variable. */
    private void replace(Place variable, Place value) {
        Place copy = Temporaries.scalar(c, element);
        Lifetimes.construct(c, copy, value, b.bool(true));
        Lifetimes.vacateFor(c, variable, copy);
        Scalars.copy(c, copy, variable.address());
    }

    private void assignParts(Place variable, Place value) {
        boolean mayChange = has(TypeTraits.Trait.DEFINED_ASSIGNMENT)
                || has(TypeTraits.Trait.ALLOCATABLE_PARTS)
                || has(TypeTraits.Trait.FINALIZABLE);
        Place source = mayChange ? (Place) Lifetimes.deepCopy(c, value) : value;
        if (!has(TypeTraits.Trait.DEFINED_ASSIGNMENT)) {
            // The assignment of each part finalizes that part.
            finalizeScalar(variable);
        } else if (has(TypeTraits.Trait.FINALIZABLE) && has(TypeTraits.Trait.PARAMETERIZED)) {
            Lifetimes.renew(c, variable);
        } else if (has(TypeTraits.Trait.FINALIZABLE)) {
            Lifetimes.destroy(c, variable);
        }
        assignEachPart(variable, source);
    }

    private void assignEachPart(Place variable, Place source) {
        assignEachPart(variable, source, (to, from) -> {
            if (to instanceof Indirect indirect) {
                assignIndirect(indirect, (Indirect) from);
            } else {
                assignPart(to, from);
            }
        });
    }

    private void assignEachPart(Place variable, Place source, BiConsumer<Entity, Entity> assign) {
        if (type.parent() != null) {
            assign.accept(Parts.parent(c, variable, type.parent()), Parts.parent(c, source, type.parent()));
        }
        for (Symbol.Variable component : DataLayout.ownComponents(type)) {
            assign.accept(Parts.component(c, variable, component), Parts.component(c, source, component));
        }
    }

    private void assignIndirect(Indirect to, Indirect from) {
        if (to.pointer()) {
            Indirects.associate(c, to, from);
            return;
        }
        Lifetimes.deallocate(c, to);
        b.ifThen(
                Indirects.hasData(c, from),
                () -> c.cleanups().scoped(() -> {
                    Entity data = Indirects.data(c, from);
                    boolean defined = definedAssignment(data) != null
                            || c.module().traits().has(data.element().type(), TypeTraits.Trait.DEFINED_ASSIGNMENT);
                    if (!defined || (to.isPolymorphic() && definedAssignment(data) == null)) {
                        Reallocation.construct(c, to, data, b.bool(true));
                        return;
                    }
                    Shapes shape = Shapes.of(c, data);
                    Entity fresh = shape.at(c, b.callValue(RuntimeEntry.ALLOCATE, shape.bytes(c), c.where()));
                    Lifetimes.initializeLike(c, fresh, data);
                    Indirects.set(c, to, fresh);
                    assignPart(fresh, data);
                }));
    }

    private void assignPart(Entity to, Entity from) {
        Callee defined = definedAssignment(to);
        c.cleanups().scoped(() -> {
            if (defined == null) {
                Assignments.assignInPlace(c, to, from, null);
            } else {
                Calls.of(c, defined, List.of(Actual.variable(to), Actual.value(from)))
                        .subroutine();
            }
        });
    }

    /** The type-bound assignment that is consistent with a component, if there is one. */
    private @Nullable Callee definedAssignment(Entity part) {
        if (!(part.element().type() instanceof DataType.DerivedType derived)) {
            return null;
        }
        Symbol.TypeDefinition type = c.symbols().typeDefinition(derived.definition());
        Integer slot = type.assignment();
        // The parent component of an abstract type has no procedure for a deferred binding.
        if (slot == null || (!derived.polymorphic() && type.bindings().get(slot).deferred())) {
            return null;
        }
        Callee callee = Callee.bound(c, part.element(), slot);
        return part.rank() == 0 || requireNonNull(callee.signature()).traits().contains(ProcedureAttribute.ELEMENTAL)
                ? callee
                : null;
    }
}
