package dev.jfortran.codegen.data;

import dev.jfortran.asr.DataType;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.emit.ForeignType;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.emit.TypeHelper;
import dev.jfortran.codegen.emit.TypeRecords;
import dev.jfortran.codegen.emit.TypeTraits;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.platform.RuntimeEntry;
import java.util.List;
import java.util.function.Consumer;

/** Initializes, copies and destroys objects of any type and rank, by the helpers of their dynamic type. */
public final class Lifetimes {
    private Lifetimes() {}

    /** Gives raw storage its default initialization. */
    public static void initialize(Context c, Entity object) {
        LengthParameters.store(c, object);
        applyToEach(c, object, TypeHelper.INITIALIZE);
    }

    /** As {@link #initialize}, with the LEN parameters of another object of the same dynamic type. */
    public static void initializeLike(Context c, Entity object, Entity model) {
        LengthParameters.copy(c, model, object);
        initialize(c, object);
    }

    /** Destroys an object and initializes it again, as for INTENT(OUT). */
    public static void renew(Context c, Entity object) {
        destroy(c, object, c.builder().bool(true));
        reinitialize(c, object);
    }

    /** Gives a vacated object its default initialization. */
    public static void reinitialize(Context c, Entity object) {
        Builder b = c.builder();
        Value record = object.element().typeRecord();
        if (record != null) {
            b.ifElse(
                    b.isNull(TypeRecords.helper(c, record, TypeHelper.REINITIALIZE)),
                    () -> initialize(c, object),
                    () -> applyToEach(c, object, TypeHelper.REINITIALIZE));
        } else if (c.module().traits().has(object.element().type(), TypeTraits.Trait.PARAMETERIZED)) {
            applyToEach(c, object, TypeHelper.REINITIALIZE);
        } else {
            initialize(c, object);
        }
    }

    /** Destroys a variable that is about to get the bytes of a value, so that pointers into it stay associated. */
    public static void vacateFor(Context c, Entity variable, Entity value) {
        destroy(c, variable, c.builder().bool(true));
        settle(c, value, variable);
    }

    /** See {@link TypeHelper#SETTLE}. The two have one shape and dynamic type. */
    public static void settle(Context c, Entity value, Entity vacated) {
        if (vacated.element().isPolymorphic()
                || c.module().traits().has(vacated.element().type(), TypeTraits.Trait.PARAMETERIZED)) {
            withHelper(
                    c,
                    vacated.element(),
                    TypeHelper.SETTLE,
                    call -> ArrayEntities.forEachIndex(
                            c,
                            ArrayEntities.extents(vacated),
                            indices -> call.accept(List.of(
                                    ((Place) ArrayEntities.element(c, value, indices)).address(),
                                    ((Place) ArrayEntities.element(c, vacated, indices)).address()))));
        }
    }

    /** Frees the allocatable components of a copy that the program knows nothing of, and so finalizes nothing. */
    public static void release(Context c, Entity object) {
        applyToEach(c, object, TypeHelper.RELEASE);
    }

    /**
     * Gives a copy of an object's bytes allocations of its own.
     *
     * @param assigning whether the copy is made by intrinsic assignment, which calls the defined assignments of components
     */
    public static void duplicate(Context c, Entity object, Value assigning) {
        applyToEach(c, object, TypeHelper.DUPLICATE, assigning);
    }

    /** Finalizes an object and deallocates its allocatable components. */
    public static void destroy(Context c, Entity object) {
        destroy(c, object, c.builder().bool(false));
    }

    /** The same, with the choice that {@link TypeHelper#DESTROY} takes. */
    public static void destroy(Context c, Entity object, Value vacating) {
        if (isDestroyedAsWhole(c, object)) {
            withHelper(
                    c,
                    object.element(),
                    TypeHelper.DESTROY_ARRAY,
                    call -> call.accept(List.of(Descriptors.of(c, object), vacating)));
        } else {
            applyToEach(c, object, TypeHelper.DESTROY, vacating);
        }
    }

    private static boolean isDestroyedAsWhole(Context c, Entity object) {
        Element element = object.element();
        return object.rank() != 0
                && (element.isPolymorphic()
                        || (element.type() instanceof DataType.DerivedType derived
                                && c.module().traits().hasFinalSubroutine(derived.definition())));
    }

    /** Fills raw storage with a copy of a value of the same type and length; a scalar fills every element. */
    public static void construct(Context c, Entity storage, Entity value) {
        construct(c, storage, value, c.builder().bool(false));
    }

    /** The same, with the choice that {@link #duplicate} takes. */
    public static void construct(Context c, Entity storage, Entity value, Value assigning) {
        ArrayEntities.copy(c, value, storage);
        if (!take(c, storage, value)) {
            duplicate(c, storage, assigning);
        }
    }

    /** Leaves an expiring value, whose bytes have been copied, without its allocations; tells whether it could. */
    static boolean take(Context c, Entity copy, Entity value) {
        DataType type = value.element().type();
        TypeTraits traits = c.module().traits();
        if (copy.rank() == 0
                && value instanceof Place place
                && place.expiring()
                && !place.element().isPolymorphic()
                && traits.has(type, TypeTraits.Trait.ALLOCATES)
                && !traits.has(type, TypeTraits.Trait.FINALIZABLE)) {
            c.builder().fill(place.address(), c.builder().constant(IntegerType.I8, 0), c.sizeOf(place.element()));
            return true;
        }
        return false;
    }

    /** A copy that shares nothing with the original, and lasts until the innermost cleanup scope ends. */
    public static Entity deepCopy(Context c, Entity value) {
        Entity copy = Temporaries.shaped(c, value.element(), ArrayEntities.extents(value));
        construct(c, copy, value);
        releaseLater(c, copy);
        return copy;
    }

    /** Has the allocatable components of a temporary deallocated when the innermost cleanup scope ends. */
    public static void releaseLater(Context c, Entity temporary) {
        if (c.module().traits().needsDestruction(temporary.element().type())) {
            c.cleanups().add(() -> release(c, temporary));
        }
    }

    /** Has a variable or a function result destroyed, or deallocated, when the innermost cleanup scope ends. */
    public static void destroyLater(Context c, Entity variable) {
        if (variable instanceof Indirect indirect) {
            if (!indirect.pointer()) {
                c.cleanups().add(() -> deallocate(c, indirect));
            }
        } else if (c.module().traits().needsDestruction(variable.element().type())) {
            c.cleanups().add(() -> destroy(c, variable));
        }
    }

    /** Destroys and frees the data of an allocatable or a pointer, if it has any. */
    public static void deallocate(Context c, Indirect indirect) {
        free(c, indirect, data -> destroy(c, data));
    }

    /** As {@link #release}, for an allocatable itself. */
    public static void discard(Context c, Indirect indirect) {
        free(c, indirect, data -> release(c, data));
    }

    private static void free(Context c, Indirect indirect, Consumer<Entity> end) {
        c.builder()
                .ifThen(
                        Indirects.hasData(c, indirect),
                        () -> c.cleanups().scoped(() -> {
                            Value address = Indirects.address(c, indirect);
                            if (c.module()
                                    .traits()
                                    .needsDestruction(indirect.element().type())) {
                                end.accept(Indirects.data(c, indirect));
                            }
                            c.builder().call(RuntimeEntry.FREE, address);
                            Indirects.nullify(c, indirect);
                        }));
    }

    private static void applyToEach(Context c, Entity object, TypeHelper helper) {
        withHelper(
                c,
                object.element(),
                helper,
                call -> ArrayEntities.forEach(c, object, each -> call.accept(List.of(((Place) each).address()))));
    }

    private static void applyToEach(Context c, Entity object, TypeHelper helper, Value choice) {
        withHelper(
                c,
                object.element(),
                helper,
                call -> ArrayEntities.forEach(
                        c, object, each -> call.accept(List.of(((Place) each).address(), choice))));
    }

    /** Emits code that is given a way to call a helper, for when the dynamic type has that helper. */
    public static void withHelper(Context c, Element element, TypeHelper helper, Consumer<Consumer<List<Value>>> code) {
        Builder b = c.builder();
        ForeignType foreign = c.module().visitors().visitForeign(element.type());
        if (foreign != null) {
            code.accept(arguments -> foreign.apply(c, helper, arguments));
        } else if (element.typeRecord() != null) {
            Value procedure = TypeRecords.helper(c, element.typeRecord(), helper);
            b.ifThen(
                    b.not(b.isNull(procedure)),
                    () -> code.accept(arguments -> b.call(procedure, helper.signature(), arguments)));
        } else if (element.type() instanceof DataType.DerivedType derived
                && helper.isNeeded(c.module().traits(), derived.definition())) {
            String name = helper.name(c.module().use(c.symbols().get(derived.definition())));
            code.accept(arguments -> b.call(name, helper.signature(), arguments));
        }
    }

    /** The entity as one that will be read again, so that its allocations are never taken. */
    public static Entity lasting(Entity entity) {
        return entity instanceof Place place ? new Place(place.element(), place.address()) : entity;
    }
}
