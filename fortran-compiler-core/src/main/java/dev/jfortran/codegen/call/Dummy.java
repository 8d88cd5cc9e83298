package dev.jfortran.codegen.call;

import dev.jfortran.asr.ArrayForm;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Intent;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.mlir.asr.ExprOp;
import java.util.List;
import java.util.Set;

/**
 * The characteristics of a dummy argument or a function result that decide how it is passed.
 *
 * @param assumesParameters whether it is given {@link AssumedParameters}
 */
public record Dummy(
        DataType type,
        Set<VariableAttribute> traits,
        Intent intent,
        ArrayForm form,
        LengthForm length,
        boolean assumesParameters) {
    static Dummy of(Symbol.Variable variable) {
        return new Dummy(
                variable.type(),
                variable.traits(),
                variable.intent(),
                variable.arrayForm(),
                variable.lengthForm(),
                AssumedParameters.areNeeded(variable));
    }

    /** What a procedure with an implicit interface is taken to expect for an actual argument. */
    static Dummy forActual(ExprOp actual) {
        DataType type = DataTypes.element(actual.type());
        if (type instanceof DataType.DerivedType derived) {
            type = new DataType.DerivedType(derived.definition(), false);
        }
        boolean isArray = DataTypes.rank(actual.type()) != 0;
        return new Dummy(
                isArray ? new DataType.ArrayType(type, List.of(-1L)) : type,
                actual instanceof ExprOp.ByValue ? Set.of(VariableAttribute.VALUE) : Set.of(),
                Intent.UNSPECIFIED,
                isArray ? ArrayForm.ASSUMED_SIZE : ArrayForm.SCALAR,
                LengthForm.ASSUMED,
                false);
    }

    /** The result of a function with an implicit interface. */
    static Dummy forResult(DataType type) {
        return new Dummy(type, Set.of(), Intent.UNSPECIFIED, ArrayForm.SCALAR, LengthForm.FIXED, false);
    }

    public boolean is(VariableAttribute attribute) {
        return traits.contains(attribute);
    }

    boolean isIndirect() {
        return is(VariableAttribute.POINTER) || is(VariableAttribute.ALLOCATABLE);
    }

    DataType element() {
        return DataTypes.element(type);
    }

    int rank() {
        return DataTypes.rank(type);
    }

    boolean isCharacter() {
        return element() instanceof DataType.CharacterType;
    }

    boolean isPolymorphic() {
        return DataTypes.isPolymorphic(type);
    }

    /** Whether a character length goes with it, as it does with a character function. */
    boolean hasLength() {
        return assumesParameters
                || (isCharacter() && length != LengthForm.DEFERRED)
                || (type instanceof DataType.ProcedureType procedure
                        && procedure.result() instanceof DataType.CharacterType);
    }

    /** Whether, as a pointer or an allocatable of Fortran's own, it is more than a bare address. */
    boolean needsDescriptor() {
        return rank() != 0 || isPolymorphic() || (isCharacter() && length == LengthForm.DEFERRED);
    }

    /** Whether it is an array whose elements must follow each other with no gaps. */
    boolean isContiguous() {
        return form == ArrayForm.EXPLICIT_SHAPE || form == ArrayForm.ASSUMED_SIZE || is(VariableAttribute.CONTIGUOUS);
    }
}
