package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;
import dev.jfortran.mlir.dialect.FuncOp;

/** The operations of the {@code fortran} dialect on storage and addresses. */
public enum MemoryOp implements OpKind {
    /** A symbol with static storage, described by a {@link Global}. */
    GLOBAL,
    /** The address of {@code symbol}. */
    ADDRESS_OF,
    /** Stack storage in the entry block: a reference to one value, or a descriptor. */
    ALLOCA,
    /** (bytes): fresh storage in the run-time arena. */
    TEMPORARY,
    /** (reference or box): the same address, as a variable with a name and an {@link Aliasing}. */
    DECLARE,
    /** (reference). */
    LOAD,
    /** (value, reference). */
    STORE,
    /** (reference, count): an address in the same object, {@link #scale} bytes on for each of the count. */
    OFFSET,
    /** (reference): the named part at a constant {@code offset}. */
    FIELD,
    /** (address or i64): the same bits as another type, with the same volatility. */
    CAST,
    /** (variable): the same variable with the other volatility. */
    VOLATILE_CAST,
    NULL,
    /** (address). */
    IS_NULL,
    /** (target, source, bytes), which overlap only with the flag {@code overlap}. */
    COPY,
    /** (target, i8, bytes). */
    FILL;

    public static final String NAME = "name";
    public static final String SYMBOL = "symbol";
    public static final String ALIASING = "aliasing";
    public static final String BYTE_OFFSET = "offset";
    public static final String BYTE_SIZE = "size";
    public static final String SCALE = "scale";
    public static final String OVERLAP = "overlap";

    /** The flag of a load or store of a descriptor field, which no access to numbers can alias. */
    public static final String DESCRIPTOR = "descriptor";

    /**
     * The numbers of the alias scopes that a loop declares, or of the one that a load or store within it belongs to. A
     * complex access may have one for each part, and these are apart.
     */
    public static final String SCOPES = "scopes";

    /** The numbers of the alias scopes whose loads and stores touch nothing that this one does. */
    public static final String APART = "apart";

    /** The address of a load or a store. */
    public static Value address(Operation access) {
        return access.operand(access.kind() == STORE ? 1 : 0);
    }

    /** Whether an operation gives an address in the object that its first operand points to. */
    public static boolean derivesAddress(Operation op) {
        OpKind kind = op.kind();
        return (kind == OFFSET || kind == FIELD || kind == CAST || kind == VOLATILE_CAST || kind == DECLARE)
                && op.operand(0).type() != IntegerType.I64;
    }

    /** The address that another is computed from. */
    public static Value object(Value address) {
        Operation op = address.definer();
        return op != null && derivesAddress(op) ? object(op.operand(0)) : address;
    }

    /** The size of the steps that an offset counts. */
    public static long scale(Operation offset) {
        return offset.has(SCALE) ? offset.integer(SCALE) : 1;
    }

    @Override
    public String opName() {
        return Rules.opName(this);
    }

    @Override
    public Effects effects(Operation op) {
        return switch (this) {
            case ALLOCA, TEMPORARY -> Effects.ALLOCATE;
            case LOAD -> Rules.access(Effects.READ, op.operand(0));
            case STORE -> Rules.access(Effects.WRITE, op.operand(1));
            case COPY -> Rules.access(Effects.WRITE, op.operand(0)).and(Rules.access(Effects.READ, op.operand(1)));
            case FILL -> Rules.access(Effects.WRITE, op.operand(0));
            default -> Effects.NONE;
        };
    }

    @Override
    public void verify(Operation op, Verifier verifier) {
        int operands = switch (this) {
            case GLOBAL, ADDRESS_OF, ALLOCA, NULL -> 0;
            case STORE, OFFSET -> 2;
            case COPY, FILL -> 3;
            default -> 1;
        };
        verifier.requireCounts(op, operands, this == GLOBAL || this == STORE || operands == 3 ? 0 : 1, 0);
        switch (this) {
            case GLOBAL -> verifyGlobal(op, verifier);
            case ADDRESS_OF -> {
                verifier.requireSymbol(op, SYMBOL);
                requireAddress(op.result(), op, verifier);
            }
            case ALLOCA -> {
                Operation parent = op.parentOp();
                verifier.require(
                        parent != null
                                && parent.kind() == FuncOp.FUNC
                                && op.block() == parent.region(0).entry(),
                        op,
                        "must be in the entry block of a function");
                Type type = op.result().type();
                verifier.require(
                        type instanceof RefType || type instanceof BoxType, op, "must give a reference or a box");
            }
            case TEMPORARY -> {
                Rules.indices(op, 0, verifier);
                Rules.typeOf(op.result(), RefType.class, op, verifier);
            }
            case DECLARE -> {
                requireAddress(op.operand(0), op, verifier);
                Rules.keepsVolatility(op, verifier);
                verifier.require(op.operandsHaveType(0, op.result().type()), op, "must keep the type");
                verifier.requireAttribute(op, NAME, Attribute.Text.class);
                verifier.requireAttribute(op, ALIASING, Aliasing.class);
            }
            case LOAD -> verifyAccess(op, op.operand(0), op.result(), verifier);
            case STORE -> verifyAccess(op, op.operand(1), op.operand(0), verifier);
            case OFFSET, FIELD -> {
                Rules.typeOf(op.operand(0), RefType.class, op, verifier);
                Rules.typeOf(op.result(), RefType.class, op, verifier);
                Rules.indices(op, 1, verifier);
                Rules.keepsVolatility(op, verifier);
                if (this == FIELD) {
                    verifier.requireAttribute(op, BYTE_OFFSET, IntegerAttr.class);
                }
            }
            case CAST -> verifyCast(op, verifier);
            case VOLATILE_CAST -> {
                VariableType from = Rules.typeOf(op.operand(0), VariableType.class, op, verifier);
                verifier.require(
                        from.withVolatile(!from.isVolatile()).equals(op.result().type()),
                        op,
                        "must change volatility and nothing else");
            }
            case NULL -> requireAddress(op.result(), op, verifier);
            case IS_NULL -> {
                requireAddress(op.operand(0), op, verifier);
                verifier.require(op.result().type() == IntegerType.I1, op, "must give an i1");
            }
            case COPY, FILL -> {
                requireAddress(op.operand(0), op, verifier);
                if (this == COPY) {
                    requireAddress(op.operand(1), op, verifier);
                } else {
                    verifier.require(op.operand(1).type() == IntegerType.I8, op, "needs an i8 to fill with");
                }
                Rules.indices(op, 2, verifier);
            }
        }
    }

    private static void requireAddress(Value value, Operation op, Verifier verifier) {
        verifier.require(Storage.isAddress(value.type()), op, "needs an address");
    }

    private static void verifyAccess(Operation op, Value address, Value value, Verifier verifier) {
        Type element = Rules.typeOf(address, RefType.class, op, verifier).element();
        verifier.require(element.equals(value.type()), op, "must access the type that the reference has");
        verifier.require(element.isFirstClass(), op, "cannot access a value of this type");
    }

    private static void verifyCast(Operation op, Verifier verifier) {
        Type from = op.operand(0).type();
        Type to = op.result().type();
        verifier.require(
                Storage.isAddress(from)
                        ? Storage.isAddress(to) || to == IntegerType.I64
                        : from == IntegerType.I64 && Storage.isAddress(to),
                op,
                "converts only among addresses and i64");
        if (to != IntegerType.I64) {
            Rules.keepsVolatility(op, verifier);
        }
    }

    private static void verifyGlobal(Operation op, Verifier verifier) {
        verifier.require(op.parentOp() == null, op, "must be at the top of a module");
        verifier.requireAttribute(op, IrModule.SYMBOL_NAME, Attribute.Text.class);
        Global global = verifier.requireAttribute(op, Global.NAME, Global.class);
        verifier.require(Integer.bitCount(global.alignment()) == 1, op, "needs an alignment that is a power of two");
        Image image = global.image();
        verifier.require(image == null || image.size() <= global.size(), op, "has an image larger than itself");
        for (String symbol : global.addressedSymbols()) {
            verifier.require(verifier.module().lookup(symbol) != null, op, "holds the address of an undeclared symbol");
        }
    }
}
