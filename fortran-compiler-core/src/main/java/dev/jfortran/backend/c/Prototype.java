package dev.jfortran.backend.c;

import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.dialect.ParameterAttribute;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.RefType;
import java.util.ArrayList;
import java.util.List;

/** The type of a C function. */
record Prototype(String result, List<String> parameters) {
    /** Stands for the type of a function of which only the address is known. */
    static final Prototype UNKNOWN = new Prototype("void", List.of());

    /** The type that a C compiler passes as the signature says. The frame of a host is an ordinary last argument. */
    static Prototype of(Signature signature, CTypes types) {
        List<Type> inputs = signature.type().inputs();
        List<String> parameters = new ArrayList<>();
        int integers = 0;
        for (int i = 0; i < inputs.size(); i++) {
            Type input = inputs.get(i);
            if (signature.has(i, ParameterAttribute.BYVAL)) {
                parameters.add(types.onStack(((RefType) input).element(), integers));
            } else {
                parameters.add(types.name(input));
                integers += input instanceof FloatType || input instanceof ComplexType ? 0 : 1;
            }
        }
        return new Prototype(
                returnsItsStorage(signature)
                        ? CTypes.ADDRESS
                        : types.result(signature.type().results()),
                parameters);
    }

    /** A function that fills its caller's structure also returns the address of it. */
    static boolean returnsItsStorage(Signature signature) {
        return !signature.type().inputs().isEmpty() && signature.has(0, ParameterAttribute.SRET);
    }

    /** Declares a function of this type, with no names for its parameters. */
    String declare(String name) {
        return declare(name, parameters);
    }

    String declare(String name, List<String> declaredParameters) {
        return CTypes.declare(
                result,
                name + '(' + (declaredParameters.isEmpty() ? "void" : String.join(", ", declaredParameters)) + ')');
    }

    /** The type of a pointer to it. Functions for which this is the same can be called in the same way. */
    String pointer() {
        List<String> plain = new ArrayList<>(parameters);
        plain.replaceAll(CLibrary::plain);
        return new Prototype(CLibrary.plain(result), plain).declare("(*)");
    }

    /** Whether a call that assumes this type of pointer is right as it stands. It may ignore a status. */
    boolean accepts(String assumed) {
        return pointer().equals(assumed)
                || (CLibrary.plain(result).equals("int32_t")
                        && new Prototype("void", parameters).pointer().equals(assumed));
    }
}
