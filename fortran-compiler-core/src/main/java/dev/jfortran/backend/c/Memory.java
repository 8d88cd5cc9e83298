package dev.jfortran.backend.c;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.FuncOp;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.fortran.FortranOp;
import dev.jfortran.mlir.dialect.fortran.Global;
import dev.jfortran.mlir.dialect.fortran.Image;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import dev.jfortran.mlir.dialect.fortran.ProcedureType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.mlir.dialect.fortran.Storage;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Translates the operations on storage and addresses. A scalar on the stack is an ordinary variable. */
final class Memory {
    private static final Expression NULL = Expression.atom("NULL");
    private static final int LONGEST_LITERAL = 200;

    private final IrModule module;
    private final Body body;
    private final CTypes types;
    private final Helpers helpers;
    private final Calls calls;
    private final Needs needs;
    private final Map<Value, String> scalars = new HashMap<>();
    private final Set<String> unread = new LinkedHashSet<>();

    Memory(IrModule module, Body body, CTypes types, Helpers helpers, Calls calls, Needs needs) {
        this.module = module;
        this.body = body;
        this.types = types;
        this.helpers = helpers;
        this.calls = calls;
        this.needs = needs;
    }

    void translate(MemoryOp kind, Operation op) {
        switch (kind) {
            case ALLOCA -> allocate(op);
            case LOAD -> load(op.result(), op.operand(0));
            case STORE -> store(op.operand(0), op.operand(1));
            case COPY -> bulk(helpers.copy(op.effects().includes(Effects.VOLATILE)), op);
            case FILL -> bulk(helpers.fill(op.effects().includes(Effects.VOLATILE)), op);
            case ADDRESS_OF ->
                body.define(
                        op.result(),
                        addressOf(op.symbol(MemoryOp.SYMBOL), op.result().type()));
            case OFFSET -> body.define(op.result(), offset(op));
            case FIELD -> body.define(op.result(), plus(op.operand(0), op.integer(MemoryOp.BYTE_OFFSET)));
            case CAST ->
                body.define(
                        op.result(),
                        convert(body.get(op.operand(0)), op.result().type()));
            case NULL -> body.bind(op.result(), NULL);
            case IS_NULL -> body.define(op.result(), isNull(op.operand(0)));
            default -> throw FunctionTranslator.notExpanded(op);
        }
    }

    /** Keeps compilers from warning of the variables that the program sets and never reads. */
    void finish() {
        for (String variable : unread) {
            body.declareAtTop("(void)" + variable + ';');
        }
    }

    private void allocate(Operation op) {
        Type type = ((RefType) op.result().type()).element();
        String name = body.names().fresh(op.has(MemoryOp.NAME) ? op.text(MemoryOp.NAME) : "");
        if (type.isFirstClass()) {
            body.declareAtTop(CTypes.declare(types.name(type), name) + " = 0;");
            body.bind(
                    op.result(),
                    Expression.atom(name).prefix("&").cast(CTypes.ADDRESS).stable());
            scalars.put(op.result(), name);
            unread.add(name);
            return;
        }
        int alignment = Storage.alignment(type);
        body.declareAtTop((alignment > 1 ? "_Alignas(" + alignment + ") char " : "char ") + name + '['
                + Math.max(1, Storage.size(type)) + "];");
        body.bind(op.result(), Expression.atom(name));
        if (!body.isUsed(op.result())) {
            unread.add(name);
        }
    }

    /** The variable that a reference designates as a whole and with its own type, if any. */
    private @Nullable String scalar(Value reference) {
        Value origin = Uses.origin(reference);
        String name = scalars.get(origin);
        return name != null
                        && !reference.type().isVolatile()
                        && spelling(origin).equals(spelling(reference))
                ? name
                : null;
    }

    private static String spelling(Value reference) {
        return CTypes.suffix(((RefType) reference.type()).element());
    }

    private Expression volatileAccess(Value reference, Type type) {
        return Expression.of(
                '*'
                        + body.get(reference)
                                .cast(CTypes.declare(types.name(type), "volatile *"))
                                .text(),
                Expression.Binding.UNARY);
    }

    private void load(Value result, Value reference) {
        String variable = scalar(reference);
        if (variable != null) {
            unread.remove(variable);
            body.define(result, Expression.of(variable, Expression.Binding.PRIMARY));
        } else if (reference.type().isVolatile()) {
            body.evaluate(result, volatileAccess(reference, result.type()));
        } else {
            body.define(result, Expression.call(helpers.load(result.type()), body.get(reference)));
        }
    }

    private void store(Value value, Value reference) {
        String variable = scalar(reference);
        Expression stored = body.get(value);
        if (variable != null) {
            body.add(
                    variable.equals(stored.text())
                            ? "(void)" + variable + ';'
                            : variable + " = " + stored.text() + ';');
        } else if (reference.type().isVolatile()) {
            body.add(volatileAccess(reference, value.type()).text() + " = " + stored.text() + ';');
        } else {
            body.add(Expression.call(helpers.store(value.type()), body.get(reference), stored)
                            .text()
                    + ';');
        }
    }

    private void bulk(String function, Operation op) {
        body.add(Expression.call(function, body.get(op.operands())).text() + ';');
    }

    private Expression addressOf(String symbol, Type type) {
        Operation target = requireNonNull(module.lookup(symbol));
        String text =
                target.kind() == MemoryOp.GLOBAL && type != ProcedureType.ADDRESS ? textOf(Global.of(target)) : null;
        if (text != null) {
            return Expression.atom(Literals.string(text)).cast(CTypes.ADDRESS);
        }
        String named = target.kind() == FuncOp.FUNC ? calls.entryOf(target) : symbol;
        needs.symbols().add(named);
        return Expression.atom(Identifiers.of(named))
                .prefix("&")
                .cast(types.name(type))
                .stable();
    }

    /** The content of a short constant that can be a string literal where it is used. */
    private static @Nullable String textOf(Global global) {
        Image image = global.image();
        if (global.linkage() != Linkage.PRIVATE
                || global.alignment() > 1
                || image == null
                || image.runs().size() != 1
                || image.size() != global.size()
                || image.size() > LONGEST_LITERAL
                || !(image.runs().get(0) instanceof Image.Bytes bytes)) {
            return null;
        }
        String text = bytes.pattern().repeat((int) bytes.count());
        return text.endsWith("\0") ? text.substring(0, text.length() - 1) : text;
    }

    private Expression offset(Operation op) {
        long scale = MemoryOp.scale(op);
        if (ArithOp.constantOf(op.operand(1)) instanceof IntegerAttr count) {
            return plus(op.operand(0), count.low() * scale);
        }
        Expression count = body.get(op.operand(1));
        return base(op.operand(0))
                .infix("+", scale == 1 ? count : count.infix("*", Expression.atom(Long.toString(scale))));
    }

    private Expression plus(Value address, long bytes) {
        if (bytes == 0) {
            // Not stable even if the address is: a variable in it might not be in scope wherever the result is.
            Expression same = body.get(address);
            return Expression.of(same.text(), same.binding());
        }
        return base(address).infix(bytes < 0 ? "-" : "+", Expression.atom(Long.toUnsignedString(Math.abs(bytes))));
    }

    private Expression base(Value address) {
        Expression base = body.get(address);
        return base.text().equals(NULL.text()) ? body.temporary(RefType.BYTES, base) : base;
    }

    /** C converts between pointers to data and to functions only by way of an integer. */
    private Expression convert(Expression value, Type to) {
        Expression number = value.cast("intptr_t");
        return to == IntegerType.I64 ? number : number.cast(types.name(to));
    }

    private Expression isNull(Value address) {
        Operation definer = Uses.origin(address).definer();
        Expression tested = body.get(address);
        if (definer != null && definer.kind() != MemoryOp.LOAD && !FortranOp.isCall(definer)) {
            // Compilers warn of a test whose outcome they can tell from its form.
            tested = body.temporary(address.type(), tested);
        }
        return tested.infix("==", NULL).withOpposite(tested.infix("!=", NULL));
    }
}
