package dev.jfortran.codegen.io;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.IoStatement;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.layout.TypeCodes;
import dev.jfortran.codegen.data.Borrowing;
import dev.jfortran.codegen.data.Parts;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.emit.ForeignType;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.ArrayValue;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.statement.Loops;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.IoSpecifierOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.platform.RuntimeEntry;
import dev.jfortran.semantics.io.Specifier;
import dev.jfortran.semantics.query.Members;
import java.util.List;

/** Expands an input/output list into effective items (F2018 12.6.3), with one call for as many as possible. */
final class Items {
    private final IoCalls io;
    private final Context c;
    private final Builder b;
    private final StmtOp.InputOutput op;

    Items(IoCalls io, StmtOp.InputOutput op) {
        this.io = io;
        this.c = io.context();
        this.b = c.builder();
        this.op = op;
    }

    /** An item may depend on what an earlier one has read, so after a failure only bare names are evaluated. */
    void transfer(List<ExprOp> items) {
        for (ExprOp item : items) {
            if (item instanceof ExprOp.ImpliedDo loop) {
                io.unlessFailed(() -> impliedDo(loop));
            } else if (item instanceof ExprOp.Var || item instanceof ExprOp.Literal) {
                c.cleanups().scoped(() -> transfer(c.data(item)));
            } else {
                io.unlessFailed(
                        () -> transfer(isInternal() ? Borrowing.detached(c, item, c.data(item)) : c.data(item)));
            }
        }
    }

    private boolean isInternal() {
        for (IoSpecifierOp specifier : op.specifiers()) {
            ExprOp value = specifier.value();
            if (value != null && Specifier.find(specifier.keyword()) == Specifier.UNIT) {
                return DataTypes.element(value.type()) instanceof DataType.CharacterType;
            }
        }
        return false;
    }

    private void transfer(Entity item) {
        Element element = item.element();
        ForeignType foreign = c.module().visitors().visitForeign(element.type());
        if (foreign != null) {
            ArrayEntities.forEach(
                    c,
                    item,
                    each -> c.cleanups().scoped(() -> {
                        Place text = foreign.text(c, (Place) each);
                        io.transfer(RuntimeEntry.IO_SHOWN_ITEM, text.element().characters(), text.address());
                    }));
        } else if (element.type() instanceof DataType.DerivedType type) {
            derived(ArrayEntities.stored(c, item), type);
        } else if (item instanceof ArrayValue) {
            ArrayEntities.forEach(c, item, this::transfer);
        } else if (!(item instanceof ArrayPlace array)) {
            io.transfer(
                    RuntimeEntry.IO_ITEM,
                    typeCode(element),
                    c.sizeOf(element),
                    Scalars.place(c, item).address());
        } else if (array.contiguous() || array.rank() == 1) {
            Value stride = array.rank() == 1 ? b.stridesOf(array.view()).get(0) : c.sizeOf(element);
            run(element, b.baseOf(array.view()), b.size(array.extents()), stride);
        } else {
            io.transfer(RuntimeEntry.IO_ARRAY, Descriptors.of(c, array));
        }
    }

    private void run(Element element, Value first, Value count, Value stride) {
        io.transfer(RuntimeEntry.IO_ITEMS, typeCode(element), c.sizeOf(element), first, count, stride);
    }

    private Value typeCode(Element element) {
        return b.i32(TypeCodes.of(element.type()));
    }

    private void derived(Entity item, DataType.DerivedType type) {
        DefinedProcedure defined = DefinedProcedure.find(c, op, item.element());
        ArrayEntities.forEach(c, item, scalar -> {
            Place object = (Place) scalar;
            if (defined != null) {
                io.transfer(RuntimeEntry.IO_DEFINED_ITEM, defined.address(), object.address(), defined.typeRecord());
                return;
            }
            for (Symbol.Variable component : new Members(c.symbols()).components(type.definition())) {
                transfer(Indirects.data(c, Parts.component(c, object, component)));
            }
        });
    }

    private void impliedDo(ExprOp.ImpliedDo loop) {
        Loops.Head head = Loops.Head.evaluate(c, loop.variable(), loop.start(), loop.end(), loop.step());
        Value variable = head.variable();
        Value count = head.count();
        Value step = head.step();
        b.store(head.first(), variable);
        // Programs find out how much was read before the end of the file from the variable.
        boolean mayStopEarly = io.survivesFailure() && op.statement() == IoStatement.READ;
        if (!mayStopEarly && new RegularItem(c.module(), loop).isEvenlySpaced()) {
            b.ifThen(
                    b.compare(Comparison.GT, count, 0),
                    () -> c.cleanups().scoped(() -> asOneRun(loop.values().get(0), variable, count, step)));
            return;
        }
        b.whileLoop(
                List.of(count), left -> b.and(b.compare(Comparison.GT, left.get(0), 0), io.hasNotFailed()), left -> {
                    transfer(loop.values());
                    io.unlessFailed(() -> advance(variable, step));
                    return List.of(b.add(left.get(0), -1));
                });
    }

    /** The first and the last element give the stride, and any checks of their subscripts cover those between. */
    private void asOneRun(ExprOp item, Value variable, Value count, Value step) {
        Place first = c.place(item);
        Value gaps = b.add(count, -1);
        advance(variable, b.mul(b.convert(gaps, step.type()), step));
        Value distance =
                b.sub(b.cast(c.place(item).address(), IntegerType.I64), b.cast(first.address(), IntegerType.I64));
        run(first.element(), first.address(), count, b.div(distance, b.max(gaps, b.i64(1))));
        advance(variable, step);
    }

    private void advance(Value variable, Value amount) {
        b.store(b.add(b.load(variable), amount), variable);
    }
}
