package dev.jfortran.codegen.emit;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.RefType;
import java.util.Collections;
import java.util.List;

/** The procedures that are generated once for each derived type that needs them, in the order of its record. */
public enum TypeHelper {
    /** (object): gives storage that holds only its LEN parameters its default initialization. */
    INITIALIZE("Init", 1),
    /** (object, assigning): gives a copy of an object's bytes allocations of its own, as assignment does if so told. */
    DUPLICATE("Duplicate", 2),
    /** (object): frees the allocatable components, and finalizes nothing. */
    RELEASE("Release", 1),
    /**
     * (object, vacating): finalizes a scalar, and deallocates its allocatable components. One that is only vacated keeps
     * the storage of the components that lie outside it.
     */
    DESTROY("Destroy", 2),
    /** (descriptor, vacating): the same for an array of any rank. */
    DESTROY_ARRAY("DestroyArray", 2),
    /** (variable, value): intrinsic assignment. */
    ASSIGN("Assign", 2),
    /** (object): initializes a vacated scalar with LEN parameters. */
    REINITIALIZE("Reinit", 1),
    /** (value, vacated): moves the components that lie outside a value to the storage that a vacated scalar has kept. */
    SETTLE("Settle", 2);

    private final String suffix;
    private final int parameters;

    TypeHelper(String suffix, int parameters) {
        this.suffix = suffix;
        this.parameters = parameters;
    }

    /** The helper's link name, given that of the type record. */
    public String name(String typeRecord) {
        return typeRecord + '_' + suffix;
    }

    public Signature signature() {
        List<Type> inputs = this == DUPLICATE || this == DESTROY || this == DESTROY_ARRAY
                ? List.of(RefType.BYTES, IntegerType.I1)
                : Collections.nCopies(parameters, RefType.BYTES);
        return Signature.of(inputs, List.of());
    }

    /** Whether objects of exactly this type need the helper. If not, its slot in the record is null. */
    public boolean isNeeded(TypeTraits traits, SymbolRef definition) {
        DataType type = new DataType.DerivedType(definition, false);
        return switch (this) {
            case INITIALIZE -> traits.has(definition, TypeTraits.Trait.INITIALIZED);
            case DUPLICATE ->
                traits.has(definition, TypeTraits.Trait.ALLOCATES)
                        || traits.has(definition, TypeTraits.Trait.DEFINED_ASSIGNMENT);
            case RELEASE -> traits.has(definition, TypeTraits.Trait.ALLOCATES);
            case DESTROY, DESTROY_ARRAY -> traits.needsDestruction(type);
            case REINITIALIZE, SETTLE -> traits.has(definition, TypeTraits.Trait.PARAMETERIZED);
            case ASSIGN -> !traits.isPlain(type);
        };
    }
}
