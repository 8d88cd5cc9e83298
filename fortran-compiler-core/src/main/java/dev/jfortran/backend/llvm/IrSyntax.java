package dev.jfortran.backend.llvm;

import dev.jfortran.mlir.FloatAttr;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.FunctionAttribute;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.ParameterAttribute;
import dev.jfortran.mlir.dialect.fortran.Global;
import dev.jfortran.mlir.dialect.fortran.Image;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import dev.jfortran.mlir.dialect.llvm.Initializer;
import dev.jfortran.mlir.dialect.llvm.LlvmOp;
import dev.jfortran.mlir.dialect.llvm.LlvmType;
import dev.jfortran.mlir.dialect.llvm.Prototype;
import dev.jfortran.mlir.dialect.llvm.StructType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How types, constants and attributes are spelled in LLVM IR. */
final class IrSyntax {
    /** Data of this many bytes lies apart and has a 64-bit address, so that all of it may exceed 2 GB. */
    private static final long LARGE_DATA = 1 << 20;

    /** Larger data is written as raw bytes, which LLVM reads too: escapes would triple its size. */
    private static final int LARGEST_ESCAPED = 1 << 16;

    /** Room for what follows large data, so that the buffer need not double for it. */
    private static final int SPARE_CAPACITY = 1 << 12;

    private IrSyntax() {}

    static StringBuilder type(@Nullable Type type, StringBuilder out) {
        if (type == null) {
            out.append("void");
        } else if (type instanceof LlvmType) {
            out.append(type == LlvmType.POINTER ? "ptr" : "<2 x float>");
        } else if (type instanceof FloatType real) {
            out.append(
                    switch (real) {
                        case F32 -> "float";
                        case F64 -> "double";
                        case F80 -> "x86_fp80";
                        case F128 -> "fp128";
                    });
        } else if (type instanceof StructType struct) {
            for (int i = 0; i < struct.members().size(); i++) {
                type(struct.members().get(i), out.append(i == 0 ? "{" : ", "));
            }
            out.append('}');
        } else {
            type.print(out);
        }
        return out;
    }

    /** Appends a value: a constant in full, and anything else by its number. */
    static StringBuilder value(Value value, StringBuilder out) {
        Operation op = value.definer();
        if (op == null || ((LlvmOp) op.kind()).form() != LlvmOp.Form.LITERAL) {
            out.append('%').append(value.number());
        } else if (op.kind() == LlvmOp.ADDRESSOF) {
            Printer.symbol(op.symbol(MemoryOp.SYMBOL), out);
        } else if (op.attributes().get(ArithOp.VALUE) instanceof IntegerAttr integer) {
            integer.printValue(out);
        } else if (op.attributes().get(ArithOp.VALUE) instanceof FloatAttr real) {
            out.append("0x").append(hex(real));
        } else {
            out.append(op.kind() == LlvmOp.UNDEF ? "undef" : "zeroinitializer");
        }
        return out;
    }

    static StringBuilder typedValue(Value value, StringBuilder out) {
        return value(value, type(value.type(), out).append(' '));
    }

    private static String hex(FloatAttr real) {
        String digits = real.hex();
        return switch (real.type()) {
            case F32 -> new FloatAttr(FloatType.F64, 0, widen(real)).hex();
            case F64 -> digits;
            case F80 -> "K".concat(digits);
            case F128 -> "L".concat(digits.substring(16)).concat(digits.substring(0, 16));
        };
    }

    /** The bits of the equal double. A conversion by the processor would quieten a signalling NaN. */
    private static long widen(FloatAttr single) {
        return Double.isNaN(single.doubleValue())
                ? (single.low() >>> 31 << 63) | (0x7FFL << 52) | ((single.low() & 0x7FFFFF) << 29)
                : Double.doubleToRawLongBits(single.doubleValue());
    }

    /** Appends a type and its attributes. Only an optimizer reads the hints, and only on a function itself. */
    static StringBuilder parameter(Prototype.Parameter parameter, boolean withHints, StringBuilder out) {
        type(parameter.type(), out);
        for (ParameterAttribute attribute : parameter.attributes()) {
            if (!withHints
                    && (attribute == ParameterAttribute.NOALIAS || attribute == ParameterAttribute.DEREFERENCEABLE)) {
                continue;
            }
            out.append(
                    switch (attribute) {
                        case NOALIAS -> " noalias";
                        case NEST -> " nest";
                        case READONLY -> " readonly";
                        case NOCAPTURE -> " nocapture";
                        case BYVAL -> " byval";
                        case SRET -> " sret";
                        case DEREFERENCEABLE ->
                            " dereferenceable(" + parameter.size() + ") align " + parameter.alignment();
                        case SIGNEXT -> " signext";
                        case ZEROEXT -> " zeroext";
                    });
            if (attribute == ParameterAttribute.BYVAL || attribute == ParameterAttribute.SRET) {
                out.append("([")
                        .append(parameter.size())
                        .append(" x i8]) align ")
                        .append(parameter.alignment());
            }
        }
        return out;
    }

    /** Appends the result type, after its attributes. */
    static StringBuilder result(Prototype prototype, StringBuilder out) {
        for (FunctionAttribute attribute : prototype.attributes()) {
            out.append(
                    switch (attribute) {
                        case MALLOC -> "noalias ";
                        case NONNULL -> "nonnull ";
                        default -> "";
                    });
        }
        return type(prototype.result(), out);
    }

    static void functionAttributes(Prototype prototype, StringBuilder out) {
        boolean shallow = prototype.attributes().contains(FunctionAttribute.SHALLOW);
        boolean readOnly = prototype.attributes().contains(FunctionAttribute.READONLY);
        for (FunctionAttribute attribute : prototype.attributes()) {
            out.append(
                    switch (attribute) {
                        case NORETURN -> " noreturn";
                        case COLD -> " cold";
                        case READNONE -> " willreturn memory(none)";
                        case READONLY -> shallow ? " willreturn memory(argmem: read)" : " willreturn memory(read)";
                        case SHALLOW -> readOnly ? "" : " memory(argmem: readwrite, inaccessiblemem: readwrite)";
                        case SELF_CONTAINED, PURE, CHECK, CONSTRUCTOR, MALLOC, NONNULL -> "";
                    });
        }
    }

    /** The text of a global from the end of its linkage on. */
    static String global(Global global) {
        StringBuilder out = new StringBuilder(global.isThreadLocal() ? "thread_local " : "");
        out.append(global.isConstant() && global.linkage() == Linkage.PRIVATE ? "unnamed_addr " : "");
        out.append(global.isConstant() ? "constant " : "global ");
        List<Image.Run> members = Initializer.members(global);
        if (!global.isDefinition()) {
            out.append('[').append(global.size()).append(" x i8]");
        } else if (members.size() == 1) {
            member(members.get(0), out);
        } else {
            for (int i = 0; i < members.size(); i++) {
                memberType(members.get(i), out.append(i == 0 ? "<{" : ", "));
            }
            for (int i = 0; i < members.size(); i++) {
                member(members.get(i), out.append(i == 0 ? "}> <{" : ", "));
            }
            out.append("}>");
        }
        if (global.size() >= LARGE_DATA && !global.isThreadLocal()) {
            out.append(", code_model \"large\"");
        }
        return out.append(", align ").append(global.alignment()).append('\n').toString();
    }

    private static StringBuilder memberType(Image.Run run, StringBuilder out) {
        if (run instanceof Image.Bytes bytes && Initializer.isSplat(bytes)) {
            return out.append('<')
                    .append(bytes.count())
                    .append(" x i")
                    .append(8 * bytes.pattern().length())
                    .append('>');
        }
        return run instanceof Image.Address
                ? out.append("ptr")
                : out.append('[').append(run.size()).append(" x i8]");
    }

    private static void member(Image.Run run, StringBuilder out) {
        memberType(run, out);
        if (run instanceof Image.Address address) {
            Printer.symbol(address.symbol(), out.append(" getelementptr (i8, ptr "));
            out.append(", i64 ").append(address.addend()).append(')');
        } else if (!(run instanceof Image.Bytes bytes)) {
            out.append(" zeroinitializer");
        } else if (Initializer.isSplat(bytes)) {
            out.append(" splat (i")
                    .append(8 * bytes.pattern().length())
                    .append(' ')
                    .append(Initializer.element(bytes))
                    .append(')');
        } else if (bytes.size() <= LARGEST_ESCAPED) {
            Initializer.quote(bytes, out.append(" c"));
        } else {
            String pattern = bytes.pattern().replace("\\", "\\5C").replace("\"", "\\22");
            out.ensureCapacity(Math.toIntExact(out.length() + pattern.length() * bytes.count() + SPARE_CAPACITY));
            out.append(" c\"");
            for (long i = 0; i < bytes.count(); i++) {
                out.append(pattern);
            }
            out.append('"');
        }
    }
}
