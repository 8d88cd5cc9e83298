package dev.jfortran.codegen.io;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.IoStatement;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.IoSpecifierOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeConstants;
import dev.jfortran.platform.RuntimeEntry;
import dev.jfortran.semantics.io.Specifier;
import dev.jfortran.semantics.query.Category;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Lowers one input/output statement: begin, specifiers, the statement itself with its items, end, and branches. */
public final class InputOutput {
    /** Every transfer is complete when its statement ends, so one identifier serves them all. */
    private static final int TRANSFER_ID = 1;

    private final Context c;
    private final Builder b;
    private final StmtOp.InputOutput op;
    private final Map<Specifier, Entity> specifiers = new EnumMap<>(Specifier.class);
    private final IoCalls io;
    private boolean isListDirected;

    private InputOutput(Context c, StmtOp.InputOutput op) {
        this.c = c;
        this.b = c.builder();
        this.op = op;
        for (IoSpecifierOp given : op.specifiers()) {
            Specifier specifier = requireNonNull(Specifier.find(given.keyword()));
            ExprOp value = given.value();
            if (value != null) {
                specifiers.put(specifier, specifier == Specifier.FMT ? format(value) : c.data(value));
            }
            isListDirected |= value == null && specifier == Specifier.FMT;
        }
        this.io = new IoCalls(c, handledConditions() != 0);
    }

    public static void lower(Context c, StmtOp.InputOutput op) {
        InputOutput statement = new InputOutput(c, op);
        statement.begin();
        statement.execute();
        statement.end();
    }

    /** A format that starts at an element of a numeric array runs on to the end of that array. */
    private Entity format(ExprOp written) {
        Entity format = c.data(written);
        if (format.element().isCharacter() || !(written instanceof ExprOp.ArrayElement element)) {
            return format;
        }
        Entity array = c.data(element.base());
        Value offset = b.sub(b.cast(address(format), IntegerType.I64), b.cast(address(array), IntegerType.I64));
        Value rest = b.sub(b.size(ArrayEntities.extents(array)), b.div(offset, c.sizeOf(format.element())));
        return ArrayEntities.contiguous(c, format.element(), address(format), List.of(rest));
    }

    private int handledConditions() {
        boolean all = specifiers.containsKey(Specifier.IOSTAT);
        return (all || op.errLabel() != 0 ? RuntimeConstants.IO_HANDLES_ERROR : 0)
                | (all || op.endLabel() != 0 ? RuntimeConstants.IO_HANDLES_END : 0)
                | (all || op.eorLabel() != 0 ? RuntimeConstants.IO_HANDLES_EOR : 0);
    }

    private void begin() {
        Entity unit = specifiers.get(Specifier.UNIT);
        Value number = unit != null && !unit.element().isCharacter()
                ? Scalars.load(c, unit)
                : b.i64(
                        op.statement() == IoStatement.READ
                                ? RuntimeConstants.INPUT_UNIT
                                : RuntimeConstants.OUTPUT_UNIT);
        int flags = handledConditions()
                | (specifiers.containsKey(Specifier.NEWUNIT) ? RuntimeConstants.IO_NEW_UNIT : 0)
                | (c.module().settings().bigEndian() ? RuntimeConstants.IO_BIG_ENDIAN : 0);
        io.call(RuntimeEntry.IO_BEGIN, c.where(), b.i32(flags), number);
        if (unit != null && unit.element().isCharacter()) {
            setInternalFile(unit);
        }
        specifiers.forEach((specifier, value) -> {
            if (specifier.code() != Specifier.NO_CODE
                    && (specifier == Specifier.IOMSG || !specifier.isResultOf(op.statement()))) {
                set(specifier, value);
            }
        });
    }

    private void setInternalFile(Entity unit) {
        if (unit.rank() == 0) {
            io.call(RuntimeEntry.IO_SET_INTERNAL, address(unit), unit.element().characters(), kind(unit));
        } else {
            io.call(RuntimeEntry.IO_SET_INTERNAL_ARRAY, Descriptors.of(c, unit));
        }
    }

    private void set(Specifier specifier, Entity value) {
        if (specifier.category() == Category.CHARACTER) {
            io.call(
                    RuntimeEntry.IO_SET_TEXT,
                    b.i32(specifier.code()),
                    address(value),
                    value.element().characters());
        } else {
            io.call(RuntimeEntry.IO_SET_INTEGER, b.i32(specifier.code()), Scalars.load(c, value));
        }
    }

    private void execute() {
        switch (op.statement()) {
            case READ -> transfer(RuntimeEntry.IO_READ);
            case WRITE -> transfer(RuntimeEntry.IO_WRITE);
            case INQUIRE -> inquire();
            case OPEN -> io.call(RuntimeEntry.IO_OPEN);
            case CLOSE -> io.call(RuntimeEntry.IO_CLOSE);
            case BACKSPACE -> io.call(RuntimeEntry.IO_BACKSPACE);
            case ENDFILE -> io.call(RuntimeEntry.IO_ENDFILE);
            case REWIND -> io.call(RuntimeEntry.IO_REWIND);
            case FLUSH -> io.call(RuntimeEntry.IO_FLUSH);
            case WAIT -> io.call(RuntimeEntry.IO_WAIT);
        }
    }

    private void transfer(RuntimeEntry start) {
        SymbolRef group = op.namelist();
        Entity format = specifiers.get(Specifier.FMT);
        if (group != null) {
            new NamelistObjects(io, op).declare((Symbol.Namelist) c.symbols().get(group));
            String name = group.sourceName();
            io.transfer(start, b.i32(RuntimeConstants.TRANSFER_NAMELIST), c.text(name), b.i64(name.length()));
            return;
        } else if (format != null) {
            Entity text = format.rank() == 0 ? format : ArrayEntities.packed(c, format);
            Value bytes = b.mul(b.size(ArrayEntities.extents(text)), c.sizeOf(text.element()));
            io.transfer(start, b.i32(RuntimeConstants.TRANSFER_FORMATTED), address(text), bytes);
        } else {
            int form = isListDirected ? RuntimeConstants.TRANSFER_LIST : RuntimeConstants.TRANSFER_UNFORMATTED;
            io.transfer(start, b.i32(form), b.zero(RefType.BYTES), b.i64(0));
        }
        new Items(io, op).transfer(op.items());
    }

    private void inquire() {
        if (specifiers.containsKey(Specifier.IOLENGTH)) {
            io.transfer(RuntimeEntry.IO_IOLENGTH);
            new Items(io, op).transfer(op.items());
            return;
        }
        io.call(RuntimeEntry.IO_INQUIRE);
        specifiers.forEach((specifier, variable) -> {
            if (specifier.code() == Specifier.NO_CODE
                    || specifier == Specifier.IOMSG
                    || !specifier.isResultOf(op.statement())) {
                return;
            }
            if (specifier.category() == Category.CHARACTER) {
                io.call(
                        RuntimeEntry.IO_INQUIRE_TEXT,
                        b.i32(specifier.code()),
                        address(variable),
                        variable.element().characters());
            } else {
                io.call(RuntimeEntry.IO_INQUIRE_NUMBER, b.i32(specifier.code()), address(variable), kind(variable));
            }
        });
    }

    private void end() {
        Value status = io.call(RuntimeEntry.IO_END).get(0);
        specifiers.forEach((specifier, variable) -> {
            if (specifier == Specifier.IOSTAT) {
                Scalars.storeConverted(c, status, (Place) variable);
            } else if (specifier == Specifier.ID && specifier.isResultOf(op.statement())) {
                Scalars.storeConverted(c, b.i32(TRANSFER_ID), (Place) variable);
            } else if (specifier == Specifier.NEWUNIT
                    || specifier == Specifier.IOLENGTH
                    || (specifier == Specifier.SIZE && op.statement() == IoStatement.READ)) {
                io.call(RuntimeEntry.IO_STORE_RESULT, address(variable), kind(variable));
            }
        });
        branch(op.errLabel(), Comparison.GT, status, 0);
        branch(op.endLabel(), Comparison.EQ, status, RuntimeConstants.IOSTAT_END);
        branch(op.eorLabel(), Comparison.EQ, status, RuntimeConstants.IOSTAT_EOR);
    }

    private void branch(int label, Comparison comparison, Value status, int value) {
        if (label != 0) {
            c.jumps().goToIf(b.compare(comparison, status, value), label);
        }
    }

    private Value address(Entity stored) {
        return ArrayEntities.address(c, stored);
    }

    private Value kind(Entity entity) {
        return b.i32(DataTypes.kind(entity.element().type()));
    }
}
