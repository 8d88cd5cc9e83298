package dev.jfortran.backend.c;

import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Region;
import dev.jfortran.mlir.Trait;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.CfOp;
import dev.jfortran.mlir.dialect.ComplexOp;
import dev.jfortran.mlir.dialect.FuncOp;
import dev.jfortran.mlir.dialect.FunctionAttribute;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.MathOp;
import dev.jfortran.mlir.dialect.ScfOp;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.FortranOp;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import java.util.ArrayList;
import java.util.List;

/** Translates the definition of one function. */
final class FunctionTranslator {
    private static final Prototype MAIN = new Prototype("int", List.of("int", "char **"));

    private final Needs needs = new Needs();
    private final CTypes types = new CTypes(needs);
    private final Literals literals;
    private final Body body;
    private final Arithmetic arithmetic;
    private final Calls calls;
    private final Memory memory;

    FunctionTranslator(IrModule module, Uses uses, StubEntries stubEntries) {
        Helpers helpers = new Helpers(needs, types);
        literals = new Literals(types, helpers);
        body = new Body(uses, new Identifiers(module), types, literals);
        arithmetic = new Arithmetic(body, types, helpers, needs);
        calls = new Calls(body, types, needs, stubEntries);
        memory = new Memory(module, body, types, helpers, calls, needs);
    }

    static IllegalArgumentException notExpanded(Operation op) {
        return new IllegalArgumentException(op.kind().opName() + " must be expanded before the C back end");
    }

    CFragment.Function translate(Operation function, List<String> parameterNames, Layout layout) {
        String name = function.text(IrModule.SYMBOL_NAME);
        Signature signature = Signature.of(function);
        Prototype prototype = Prototype.of(signature, types);
        if (name.equals("main") && prototype.pointer().equals(MAIN.pointer())) {
            prototype = MAIN;
        }
        String head = prototype.declare(Identifiers.of(name), calls.receive(function, prototype, parameterNames));
        List<Statement> statements = body.collect(() -> region(function.region(0), List.of()));
        int last = statements.size() - 1;
        if (last >= 0
                && statements.get(last) instanceof Statement.Simple simple
                && simple.text().equals("return;")) {
            statements.remove(last);
        }
        memory.finish();
        statements.addAll(0, body.declarations());
        return new CFragment.Function(
                name,
                function.attribute(FuncOp.LINKAGE, Linkage.class),
                prototype,
                needs,
                layout.begin(function.location()),
                head + layout.body(statements),
                signature.has(FunctionAttribute.CONSTRUCTOR));
    }

    /** Writes a region, whose yields assign to the variables of {@code results}. */
    private void region(Region region, List<Value> results) {
        if (region.blocks().size() > 1) {
            new Branches(region, body, literals, this::operations, results).write();
        } else if (!region.isEmpty()) {
            operations(region.entry());
            Operation last = region.entry().terminator();
            if (last.kind() == ScfOp.YIELD) {
                body.assign(results, body.get(last.operands()));
            }
        }
    }

    /** Writes all of a block but a terminator that stays within the function. */
    private void operations(Block block) {
        for (Operation op = block.first(); op != null; op = op.next()) {
            if (op.kind() != ArithOp.CONSTANT && !Uses.isTransparent(op)) {
                body.setLocation(
                        op.kind().has(Trait.TERMINATOR) && op.operandCount() == 0 ? Location.UNKNOWN : op.location());
                operation(op);
            }
        }
    }

    private void operation(Operation op) {
        OpKind kind = op.kind();
        if (kind instanceof MemoryOp memoryOp) {
            memory.translate(memoryOp, op);
        } else if (kind instanceof ArithOp arith) {
            body.define(op.result(), arithmetic.of(arith, op));
        } else if (kind instanceof MathOp math) {
            body.define(op.result(), arithmetic.of(math, op));
        } else if (kind instanceof ComplexOp complex) {
            body.define(op.result(), arithmetic.of(complex, op));
        } else if (FortranOp.isCall(op)) {
            calls.call(op);
        } else if (kind instanceof ScfOp scf) {
            structured(scf, op);
        } else if (kind == FuncOp.RETURN) {
            calls.give(op);
        } else if (kind == FortranOp.FENCE) {
            fence(op);
        } else if (kind == FortranOp.UNDEF) {
            body.define(
                    op.result(),
                    Expression.atom("0").cast(types.name(op.result().type())).stable());
        } else if (kind == FortranOp.UNREACHABLE) {
            body.leave(needs.libraryFunction("abort") + "();");
        } else if (!(kind instanceof CfOp)) {
            throw notExpanded(op);
        }
    }

    /** C never reassociates, but may fuse a product with a sum in the same expression. */
    private void fence(Operation op) {
        Expression value = body.get(op.operand(0));
        if (op.operand(0).definer(ArithOp.MULF) != null) {
            body.evaluate(op.result(), value);
        } else {
            body.define(op.result(), Expression.of(value.text(), value.binding()));
        }
    }

    private void structured(ScfOp kind, Operation op) {
        switch (kind) {
            case IF -> {
                Expression condition = body.get(op.operand(0));
                declareResults(op, List.of());
                List<Statement> then = body.collect(() -> region(op.region(0), op.results()));
                List<Statement> otherwise = body.collect(() -> region(op.region(1), op.results()));
                body.add(new Statement.Compound("if (" + condition.text() + ')', then, otherwise, op.location()));
            }
            case FOR -> countedLoop(op);
            case WHILE -> conditionalLoop(op);
            case EXECUTE_REGION -> {
                declareResults(op, List.of());
                body.addAll(body.collect(() -> region(op.region(0), op.results())));
            }
            case CONDITION, YIELD -> {}
        }
    }

    private void declareResults(Operation op, List<Expression> initial) {
        for (int i = 0; i < op.resultCount(); i++) {
            Expression variable = body.variable(op.result(i), initial.isEmpty() ? null : initial.get(i));
            if (!body.isUsed(op.result(i))) {
                body.add(variable.cast("void").text() + ';');
            }
        }
    }

    private void countedLoop(Operation op) {
        Block block = op.region(0).entry();
        Expression first = body.getStable(op.operand(0));
        Expression limit = body.getStable(op.operand(1));
        String step = body.getStable(op.operand(2)).text();
        List<Expression> initial = new ArrayList<>();
        op.operandsFrom(ScfOp.FIRST_CARRIED).forEach(value -> initial.add(body.get(value)));
        declareResults(op, initial);
        Expression index = Expression.atom(body.names().fresh("n"));
        body.bind(block.argument(0), index);
        for (int i = 0; i < op.resultCount(); i++) {
            body.bind(block.argument(i + 1), body.get(op.result(i)));
        }
        String head = "for (int64_t " + index.text() + " = " + first.text() + "; "
                + index.infix("<", limit).text() + "; " + index.text() + (step.equals("1") ? "++" : " += " + step)
                + ')';
        body.add(new Statement.Compound(
                head, body.collect(() -> region(op.region(0), op.results())), List.of(), op.location()));
    }

    private void conditionalLoop(Operation op) {
        Block test = op.region(0).entry();
        List<Expression> initial = body.get(op.operands());
        for (int i = 0; i < initial.size(); i++) {
            Expression variable = body.variable(test.argument(i), initial.get(i));
            if (!body.isUsed(test.argument(i))) {
                body.add(variable.cast("void").text() + ';');
            }
        }
        declareResults(op, List.of());
        for (int i = 0; i < op.resultCount(); i++) {
            body.bind(op.region(1).entry().argument(i), body.get(op.result(i)));
        }
        List<Expression> tested = new ArrayList<>();
        List<Statement> statements = body.collect(() -> {
            operations(test);
            tested.addAll(body.get(test.terminator().operands()));
            body.assign(op.results(), tested.subList(1, tested.size()));
        });
        String head = statements.isEmpty() ? "while (" + tested.get(0).text() + ')' : "for (;;)";
        if (!statements.isEmpty()) {
            statements.add(
                    new Statement.Simple("if (" + tested.get(0).not().text() + ") break;", op.location(), false));
        }
        statements.addAll(body.collect(() -> region(op.region(1), test.arguments())));
        body.add(new Statement.Compound(head, statements, List.of(), op.location()));
    }
}
