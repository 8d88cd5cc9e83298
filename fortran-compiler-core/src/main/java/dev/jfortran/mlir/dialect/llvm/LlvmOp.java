package dev.jfortran.mlir.dialect.llvm;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.FunctionType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Trait;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;
import dev.jfortran.mlir.dialect.FuncOp;
import dev.jfortran.mlir.dialect.fortran.FortranOp;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import java.util.Locale;

/** The {@code llvm} dialect. Intrinsics are calls of declared functions, as in LLVM IR. */
public enum LlvmOp implements OpKind {
    FUNC(Form.SYMBOL),
    GLOBAL(Form.SYMBOL),
    /** Has the function {@code symbol} run before the program starts. */
    GLOBAL_CTORS(Form.OTHER),
    CONSTANT(Form.LITERAL),
    ZERO(Form.LITERAL),
    UNDEF(Form.LITERAL),
    ADDRESSOF(Form.LITERAL),
    ADD(Form.BINARY),
    SUB(Form.BINARY),
    MUL(Form.BINARY),
    SDIV(Form.BINARY),
    SREM(Form.BINARY),
    AND(Form.BINARY),
    OR(Form.BINARY),
    XOR(Form.BINARY),
    SHL(Form.BINARY),
    ASHR(Form.BINARY),
    LSHR(Form.BINARY),
    FADD(Form.BINARY),
    FSUB(Form.BINARY),
    FMUL(Form.BINARY),
    FDIV(Form.BINARY),
    SEXT(Form.CAST),
    ZEXT(Form.CAST),
    TRUNC(Form.CAST),
    FPEXT(Form.CAST),
    FPTRUNC(Form.CAST),
    SITOFP(Form.CAST),
    FPTOSI(Form.CAST),
    BITCAST(Form.CAST),
    PTRTOINT(Form.CAST),
    INTTOPTR(Form.CAST),
    FNEG(Form.OTHER),
    ICMP(Form.OTHER),
    FCMP(Form.OTHER),
    SELECT(Form.OTHER),
    /** (count): storage for that many bytes. */
    ALLOCA(Form.OTHER),
    LOAD(Form.OTHER),
    STORE(Form.OTHER),
    /** (pointer, count), in bounds and with a {@link MemoryOp#scale}. */
    GETELEMENTPTR(Form.OTHER),
    /** (structure, member). */
    INSERTVALUE(Form.OTHER),
    EXTRACTVALUE(Form.OTHER),
    /** (vector, element, index). */
    INSERTELEMENT(Form.OTHER),
    EXTRACTELEMENT(Form.OTHER),
    /** Calls the symbol {@code callee} if there is one, and otherwise its first operand. */
    CALL(Form.OTHER),
    /** Begins a stretch of code for which the alias scope with the number {@code scope} holds. */
    NOALIAS_SCOPE(Form.OTHER),
    BR(Form.TERMINATOR),
    COND_BR(Form.TERMINATOR),
    SWITCH(Form.TERMINATOR),
    RETURN(Form.TERMINATOR),
    UNREACHABLE(Form.TERMINATOR);

    public static final String FAST_MATH = "fastmathFlags";
    public static final String ACCESS = "access";
    public static final String ALIGNMENT = "alignment";
    public static final String SCOPE = "scope";
    public static final String POSITION = "position";

    /** Groups of operations that are checked and written alike. */
    public enum Form {
        SYMBOL,
        /** A constant, which is no instruction in LLVM IR. */
        LITERAL,
        BINARY,
        CAST,
        TERMINATOR,
        OTHER
    }

    private final Form form;
    private final String mnemonic;

    LlvmOp(Form form) {
        this.form = form;
        this.mnemonic = name().toLowerCase(Locale.ROOT);
    }

    public Form form() {
        return form;
    }

    /** The name without its dialect, which for most is that of the instruction. */
    public String mnemonic() {
        return mnemonic;
    }

    @Override
    public String opName() {
        if (this == NOALIAS_SCOPE) {
            return "llvm.intr.experimental.noalias.scope.decl";
        }
        return (form == Form.LITERAL || this == GLOBAL || this == GLOBAL_CTORS ? "llvm.mlir." : "llvm.") + mnemonic;
    }

    @Override
    public boolean has(Trait trait) {
        return (trait == Trait.TERMINATOR && form == Form.TERMINATOR) || (trait == Trait.ISOLATED && this == FUNC);
    }

    @Override
    public void verify(Operation op, Verifier verifier) {
        for (Value result : op.results()) {
            Type type = result.type();
            verifier.require(
                    type instanceof IntegerType
                            || type instanceof FloatType
                            || type instanceof LlvmType
                            || type instanceof StructType,
                    op,
                    "needs types of the llvm dialect");
        }
        if (form == Form.BINARY) {
            verifier.requireCounts(op, 2, 1, 0);
            verifier.require(op.operandsHaveType(0, op.result().type()), op, "does not apply to these types");
        }
        switch (this) {
            case ADDRESSOF, GLOBAL_CTORS -> verifier.requireSymbol(op, MemoryOp.SYMBOL);
            case LOAD, STORE, GETELEMENTPTR ->
                verifier.require(op.operand(this == STORE ? 1 : 0).type() == LlvmType.POINTER, op, "needs a pointer");
            case CALL -> {
                FunctionType type =
                        new FunctionType(Value.typesOf(FortranOp.arguments(op)), Value.typesOf(op.results()));
                Operation declared = op.has(FuncOp.CALLEE) ? verifier.requireSymbol(op, FuncOp.CALLEE) : op;
                verifier.require(Prototype.of(declared).type().equals(type), op, "does not match the prototype");
            }
            case RETURN ->
                verifier.require(
                        Prototype.of(op.block().region().parentOp())
                                .type()
                                .results()
                                .equals(Value.typesOf(op.operands())),
                        op,
                        "does not match the prototype");
            default -> {
                /* LLVM checks the rest when it reads the translation. */
            }
        }
    }

    @Override
    public void print(Operation op, Printer printer) {
        printer.text(opName());
        if (form == Form.SYMBOL) {
            new SymbolPrinter(printer).print(op);
        } else if (this == GLOBAL_CTORS) {
            printer.text(" ctors = [")
                    .attribute(op.attribute(MemoryOp.SYMBOL, Attribute.class))
                    .text("], priorities = [65535 : i32], data = [#llvm.zero]");
        } else {
            new InstructionPrinter(op, printer).print(this);
        }
    }
}
