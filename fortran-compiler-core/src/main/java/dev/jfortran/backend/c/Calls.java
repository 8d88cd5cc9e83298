package dev.jfortran.backend.c;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.FuncOp;
import dev.jfortran.mlir.dialect.ParameterAttribute;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.FortranOp;
import dev.jfortran.mlir.dialect.fortran.ProcedureType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.mlir.dialect.fortran.Storage;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Translates calls, and the two ends of a function that match them: its parameters and its returns. */
final class Calls {
    private final Body body;
    private final CTypes types;
    private final Needs needs;
    private final StubEntries stubEntries;

    Calls(Body body, CTypes types, Needs needs, StubEntries stubEntries) {
        this.body = body;
        this.types = types;
        this.needs = needs;
        this.stubEntries = stubEntries;
    }

    /** The symbol whose address stands for a function. */
    String entryOf(Operation function) {
        return stubEntries.entryOf(function);
    }

    void call(Operation op) {
        Signature signature = Signature.of(op);
        Prototype prototype = Prototype.of(signature, types);
        List<Expression> arguments = body.get(FortranOp.arguments(op));
        String callee = callee(op, prototype);
        for (int i = 0; i < arguments.size(); i++) {
            if (signature.has(i, ParameterAttribute.BYVAL)) {
                String copy = body.names().fresh("");
                long size = Storage.size(((RefType) signature.type().inputs().get(i)).element());
                body.add(prototype.parameters().get(i) + ' ' + copy + " = {{0}};");
                body.add(needs.libraryFunction("memcpy") + "(&" + copy + ", "
                        + arguments.get(i).text() + ", " + size + ");");
                arguments.set(i, Expression.atom(copy));
            }
        }
        Expression call = Expression.call(callee, arguments);
        if (op.results().stream().noneMatch(body::isUsed)) {
            body.add(call.text() + ';');
        } else if (op.resultCount() == 1) {
            body.evaluate(op.result(), call);
        } else {
            String results = body.names().fresh("");
            body.add(prototype.result() + ' ' + results + " = " + call.text() + ';');
            for (int i = 0; i < op.resultCount(); i++) {
                body.define(op.result(i), Expression.of(results + ".part" + i, Expression.Binding.PRIMARY));
            }
        }
    }

    private String callee(Operation op, Prototype prototype) {
        if (!op.has(FuncOp.CALLEE)) {
            Expression address = body.get(op.operand(0));
            if (address.binding() != Expression.Binding.PRIMARY) {
                // Compilers object to a call of a named function by another type.
                address = body.temporary(ProcedureType.ADDRESS, address);
            }
            return address.cast(prototype.pointer()).within(Expression.Binding.PRIMARY);
        }
        String symbol = op.symbol(FuncOp.CALLEE);
        if (symbol.equals(RuntimeEntry.STUB_ACQUIRE.symbol())) {
            return needs.libraryFunction(RuntimeEntry.STUB_ACQUIRE_FOR_C.symbol(), prototype);
        }
        needs.symbols().add(symbol);
        return Callees.mark(symbol, prototype);
    }

    /** Binds the parameters of a function, and gives their declarations. */
    List<String> receive(Operation function, Prototype prototype, List<String> hints) {
        Signature signature = Signature.of(function);
        List<String> declarations = new ArrayList<>();
        for (int i = 0; i < hints.size(); i++) {
            Value parameter = function.region(0).entry().argument(i);
            String type = prototype.parameters().get(i);
            Expression name = Expression.atom(body.names().fresh(hints.get(i)));
            declarations.add(CTypes.declare(type, name.text()));
            if (signature.has(i, ParameterAttribute.BYVAL)) {
                body.bind(parameter, name.prefix("&").cast(CTypes.ADDRESS).stable());
            } else {
                body.bind(
                        parameter,
                        type.equals(CLibrary.plain(type))
                                ? name
                                : name.cast(CLibrary.plain(type)).stable());
            }
            if (!body.isUsed(parameter)) {
                body.declareAtTop("(void)" + name.text() + ';');
            }
        }
        return declarations;
    }

    void give(Operation op) {
        Operation function = requireNonNull(op.parentOp());
        List<Expression> results = body.get(
                Prototype.returnsItsStorage(Signature.of(function))
                        ? List.of(function.region(0).entry().argument(0))
                        : op.operands());
        if (results.size() <= 1) {
            body.leave(
                    results.isEmpty() ? "return;" : "return " + results.get(0).text() + ';');
            return;
        }
        StringJoiner members = new StringJoiner(", ", "{", "}");
        results.forEach(result -> members.add(result.text()));
        body.leave("return (" + types.result(Value.typesOf(op.operands())) + ')' + members + ';');
    }
}
