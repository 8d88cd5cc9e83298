package dev.jfortran.backend.c;

import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.dialect.fortran.ProcedureType;
import dev.jfortran.mlir.dialect.fortran.Storage;
import dev.jfortran.platform.Registers;
import java.util.List;

/** Spells the types of the IR in C, and notes the definitions that the spellings need. */
final class CTypes {
    /** Every address of data has this type, since the IR counts in bytes. */
    static final String ADDRESS = "char *";

    static final String PROCEDURE = "procedure";

    /** How many of the six integer registers may be taken with room left for a structure of two words. */
    private static final int ROOM_FOR_A_PAIR = 4;

    private final Needs needs;

    CTypes(Needs needs) {
        this.needs = needs;
    }

    static String declare(String type, String name) {
        return type.endsWith("*") ? type + name : type + ' ' + name;
    }

    /** The ending of the names of helpers for a type. */
    static String suffix(Type type) {
        if (type instanceof ComplexType complex) {
            return "c" + complex.part().bits();
        } else if (type == ProcedureType.ADDRESS) {
            return PROCEDURE;
        }
        return Storage.isAddress(type) ? "address" : type.text();
    }

    String name(Type type) {
        if (type instanceof IntegerType integer) {
            if (integer.bits() == IntegerType.I128.bits()) {
                return define("int128_t", "__extension__ typedef __int128 int128_t;");
            }
            return integer.bits() == 1 ? "bool" : "int" + integer.bits() + "_t";
        } else if (type instanceof FloatType real) {
            return switch (real) {
                case F32 -> "float";
                case F64 -> "double";
                case F80 -> "long double";
                case F128 -> "__float128";
            };
        } else if (type == ComplexType.C128) {
            return define("complex_f128", "typedef float _Complex __attribute__((mode(TC))) complex_f128;");
        } else if (type instanceof ComplexType complex) {
            return name(complex.part()) + " _Complex";
        }
        return type == ProcedureType.ADDRESS ? PROCEDURE : ADDRESS;
    }

    String unsigned(IntegerType type) {
        return type == IntegerType.I128
                ? define("uint128_t", "__extension__ typedef unsigned __int128 uint128_t;")
                : "uint" + Math.max(8, type.bits()) + "_t";
    }

    /** Several results are the members {@code part0}, {@code part1} and so on of a structure. */
    String result(List<Type> results) {
        if (results.size() <= 1) {
            return results.isEmpty() ? "void" : name(results.get(0));
        }
        StringBuilder tag = new StringBuilder("struct results");
        StringBuilder members = new StringBuilder();
        for (int i = 0; i < results.size(); i++) {
            tag.append('_').append(suffix(results.get(i)));
            members.append(declare(name(results.get(i)), "part" + i)).append("; ");
        }
        return define(tag.toString(), tag + " { " + members + "};");
    }

    /** A structure with the bytes of {@code type}, which is passed on the stack after this many integers. */
    String onStack(Type type, int integers) {
        long size = Math.max(1, Storage.size(type));
        int alignment = Storage.alignment(type);
        if (size <= Registers.LARGEST && integers <= ROOM_FOR_A_PAIR) {
            // It is on the stack for lack of the other registers, so it must ask for those.
            return define("struct two_reals", "struct two_reals { double bytes[2]; };");
        }
        String tag = "struct bytes_" + size + "_" + alignment;
        return define(tag, tag + " { _Alignas(" + alignment + ") char bytes[" + size + "]; };");
    }

    String define(String name, String definition) {
        needs.types().putIfAbsent(name, definition);
        return name;
    }
}
