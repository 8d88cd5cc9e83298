package dev.jfortran.backend.c;

import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.dialect.ComplexOp;
import dev.jfortran.mlir.dialect.MathOp;
import java.util.Set;

/** Defines, on first use, the inline functions that stand in for what C has no operator for. */
final class Helpers {
    /** The first words of the names of helpers and types that end in the name of a type. */
    static final Set<String> STEMS = Set.of(
            "load",
            "store",
            "bits",
            "min",
            "max",
            "abs",
            "ctlz",
            "cttz",
            "ctpop",
            "unordered",
            "complex",
            "re",
            "im",
            "conj",
            "multiply",
            "divide");

    /** An identity function, behind which a compiler does not object to a call with another type. */
    static final String AS_PROCEDURE = "static inline procedure as_procedure(procedure p) { return p; }";

    private final Needs needs;
    private final CTypes types;

    Helpers(Needs needs, CTypes types) {
        this.needs = needs;
        this.types = types;
    }

    /** Fortran may see the same storage as several types, which C allows only by copying bytes. */
    String load(Type type) {
        return define("load", type, "$T $N(const char *p) { $T x; $copy(&x, p, sizeof x); return x; }");
    }

    String store(Type type) {
        return define("store", type, "void $N(char *p, $T x) { $copy(p, &x, sizeof x); }");
    }

    String bitCast(Type from, Type to) {
        return define(
                "bits_" + CTypes.suffix(from) + "_to",
                to,
                "$T $N(" + types.name(from) + " x) { $T y = 0; $copy(&y, &x, sizeof x); return y; }");
    }

    String extremum(boolean least, Type type) {
        return define(
                least ? "min" : "max", type, "$T $N($T a, $T b) { return a " + (least ? '<' : '>') + " b ? a : b; }");
    }

    String unordered(Type type) {
        return define("unordered", type, "bool $N($T a, $T b) { return a != a || b != b; }");
    }

    String integerFunction(MathOp kind, IntegerType type) {
        String counting = "$T $N($T x) { int n = 0; for ($U u = ($U)x; ";
        return switch (kind) {
            case ABSI -> define("abs", type, "$T $N($T x) { return x < 0 ? ($T)(0 - ($U)x) : x; }");
            case CTPOP -> define("ctpop", type, counting + "u != 0; u &= u - 1) n++; return ($T)n; }");
            case CTLZ ->
                define("ctlz", type, counting + "u != 0; u >>= 1) n++; return ($T)(" + type.bits() + " - n); }");
            case CTTZ ->
                define("cttz", type, counting + "u != 0; u <<= 1) n++; return ($T)(" + type.bits() + " - n); }");
            default -> throw new IllegalArgumentException(kind.opName());
        };
    }

    /** The operations for which C's own need the library's headers, or treat infinities in another way. */
    String complexFunction(ComplexOp kind, ComplexType type) {
        String parts = "union { $P part[2]; $T whole; }";
        if (kind == ComplexOp.CREATE) {
            return define("complex_of", type, "$T $N($P re, $P im) { " + parts + " z = {{re, im}}; return z.whole; }");
        } else if (kind == ComplexOp.RE || kind == ComplexOp.IM) {
            return define(
                    kind == ComplexOp.RE ? "re" : "im",
                    type,
                    "$P $N($T x) { " + parts + " z = {.whole = x}; return z.part[" + (kind == ComplexOp.RE ? 0 : 1)
                            + "]; }");
        }
        String create = complexFunction(ComplexOp.CREATE, type);
        String re = complexFunction(ComplexOp.RE, type);
        String im = complexFunction(ComplexOp.IM, type);
        String binary =
                "$T $N($T x, $T y) {\n  $P a = %s(x), b = %s(x), c = %s(y), d = %s(y);\n".formatted(re, im, re, im);
        return switch (kind) {
            case CONJ -> define("conj", type, "$T $N($T x) { return %s(%s(x), -%s(x)); }".formatted(create, re, im));
            case MUL -> define("multiply", type, binary + "  return " + create + "(a * c - b * d, a * d + b * c);\n}");
            case DIV -> define("divide", type, binary + """
                  if ((c < 0 ? -c : c) < (d < 0 ? -d : d)) {
                    $P ratio = c / d, divisor = c * ratio + d;
                    return $create((a * ratio + b) / divisor, (b * ratio - a) / divisor);
                  }
                  $P ratio = d / c, divisor = d * ratio + c;
                  return $create((b * ratio + a) / divisor, (b - a * ratio) / divisor);
                }""".replace("$create", create));
            default -> throw new IllegalArgumentException(kind.opName());
        };
    }

    /** The library's functions forbid a null address even for no bytes, and {@code memcpy} forbids equal ones. */
    String copy(boolean isVolatile) {
        return isVolatile
                ? define("copy_volatile", """
                    void copy_volatile(volatile char *to, const volatile char *from, int64_t n) {
                      bool forward = (uintptr_t)to < (uintptr_t)from;
                      for (int64_t i = 0; i < n; i++) to[forward ? i : n - 1 - i] = from[forward ? i : n - 1 - i];
                    }""")
                : define(
                        "copy_bytes",
                        "void copy_bytes(char *to, const char *from, int64_t n) { if (n > 0) "
                                + needs.libraryFunction("memmove") + "(to, from, (size_t)n); }");
    }

    String fill(boolean isVolatile) {
        return isVolatile
                ? define(
                        "fill_volatile",
                        "void fill_volatile(volatile char *to, int8_t byte, int64_t n) { while (n > 0) to[--n] = byte; }")
                : define(
                        "fill_bytes",
                        "void fill_bytes(char *to, int8_t byte, int64_t n) { if (n > 0) "
                                + needs.libraryFunction("memset") + "(to, byte, (size_t)n); }");
    }

    /** In a template, $N is the name, $T the type, $U its unsigned form and $P the type of its parts. */
    private String define(String stem, Type type, String template) {
        String name = stem + '_' + CTypes.suffix(type);
        if (needs.helpers().containsKey(name)) {
            return name;
        }
        String text = template.replace("$N", name).replace("$T ", CTypes.declare(types.name(type), ""));
        text = text.replace("$T", types.name(type));
        if (text.contains("$U")) {
            text = text.replace("$U", types.unsigned((IntegerType) type));
        } else if (type instanceof ComplexType complex) {
            text = text.replace("$P", types.name(complex.part()));
        }
        return define(name, text.contains("$copy") ? text.replace("$copy", needs.libraryFunction("memcpy")) : text);
    }

    private String define(String name, String definition) {
        needs.helpers().putIfAbsent(name, "static inline " + definition);
        return name;
    }
}
