package dev.jfortran.semantics.openmp;

import dev.jfortran.asr.Association;
import dev.jfortran.asr.Clause;
import dev.jfortran.asr.ClauseKind;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.DirectiveKind;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.LoopControl;
import dev.jfortran.asr.Node;
import dev.jfortran.asr.References;
import dev.jfortran.asr.Sharing;
import dev.jfortran.asr.SharingKind;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Subscript;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.semantics.openmp.Definitions.Definition;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.table.ConstantIntegers;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Puts a DO CONCURRENT into a parallel loop. Iterations may all use a variable of unspecified locality as scratch space
 * (F2018 11.1.7.5), so it is shared only where that is ruled out. Otherwise each thread gets a copy, if that is cheap.
 */
public final class ConcurrentLoops {
    private static final long LARGEST_COPY = 1024;

    private final ScopingUnit scope;
    private final Stmt.DoConcurrent loop;
    private final Map<SymbolRef, List<Definition>> definitions;
    private final Set<SymbolRef> indices = new HashSet<>();
    private final List<Node> nodes = new ArrayList<>();

    public ConcurrentLoops(ScopingUnit scope, Stmt.DoConcurrent loop) {
        this.scope = scope;
        this.loop = loop;
        this.definitions = Definitions.in(loop.body(), scope.symbols());
        loop.controls().forEach(control -> indices.add(control.variable()));
        Nodes.search(Arrays.asList(loop.mask(), loop.body()), nodes::add);
    }

    /** The loop itself if it has to stay on one thread, as one with input or output does. */
    public Stmt onThreads(Statement.DoConcurrent syntax) {
        List<Sharing> sharings = new ArrayList<>();
        Set<SymbolRef> stated = stated(syntax, sharings);
        if (nodes.stream().anyMatch(Stmt.InputOutput.class::isInstance)) {
            return loop;
        }
        for (Map.Entry<SymbolRef, List<Definition>> entry : definitions.entrySet()) {
            Symbol.Variable variable = scope.symbols().variable(entry.getKey());
            if (stated.contains(variable.self())
                    || isOwn(variable)
                    || isCutByIndices(entry.getValue())
                    || isNeverReadBack(variable, entry.getValue())) {
                continue;
            } else if (!isCheapToCopy(variable)) {
                scope.diagnostics()
                        .warning(
                                loop.range(),
                                OpenMpMessage.STAYS_SEQUENTIAL,
                                variable.self().sourceName())
                        .suggest(OpenMpMessage.STATE_LOCALITY);
                return loop;
            }
            sharings.add(new Sharing(SharingKind.MERGED, variable.self(), null, null));
        }
        return parallel(sharings);
    }

    /** The variables of SHARED and REDUCE. Adds the reductions. */
    private Set<SymbolRef> stated(Statement.DoConcurrent syntax, List<Sharing> sharings) {
        Set<SymbolRef> stated = new HashSet<>();
        for (dev.jfortran.syntax.ast.Locality locality : syntax.locality()) {
            Name operation = locality.operation();
            for (Name name : locality.variables()) {
                Symbol.Variable variable = ImplicitSharing.variable(scope, name);
                if (variable != null && stated.add(variable.self()) && operation != null) {
                    sharings.add(new Reducers(scope, name.range()).sharing(operation.text(), variable, null));
                }
            }
        }
        return stated;
    }

    /** The bounds are evaluated first, as the iterations may change what they are made of. */
    private Stmt parallel(List<Sharing> sharings) {
        long range = loop.range();
        List<Association> bounds = new ArrayList<>();
        UnaryOperator<Expr> first = bound -> Placeholders.evaluatedFirst(scope, bound, bounds);
        List<LoopControl> controls = loop.controls().stream()
                .map(control -> new LoopControl(
                        control.variable(),
                        first.apply(control.start()),
                        first.apply(control.end()),
                        control.step() == null ? null : first.apply(control.step())))
                .toList();
        Stmt shared = new Stmt.Directive(
                range,
                DirectiveKind.DO,
                null,
                1,
                List.of(new Clause(ClauseKind.NO_WAIT, List.of())),
                sharings,
                List.of(loop.withControls(controls)));
        return new Stmt.Associate(
                range,
                bounds,
                List.of(new Stmt.Directive(
                        range, DirectiveKind.PARALLEL, null, 0, List.of(), List.of(), List.of(shared))));
    }

    /** A pointer of the iteration's own may still lead to what all share. */
    private boolean isOwn(Symbol.Variable variable) {
        return isDeclaredInside(variable) && !variable.traits().contains(VariableAttribute.POINTER);
    }

    private boolean isDeclaredInside(Symbol.Variable variable) {
        return Region.declares(loop.range(), variable);
    }

    /** Whether each index alone decides one subscript, the same in all definitions. */
    private boolean isCutByIndices(List<Definition> all) {
        List<List<@Nullable Expr>> lists = all.stream()
                .map(definition -> subscripts(definition.designator()))
                .toList();
        Set<SymbolRef> deciding = new HashSet<>();
        for (int i = 0; i < lists.get(0).size(); i++) {
            int position = i;
            Expr subscript = lists.get(0).get(i);
            if (subscript != null
                    && lists.stream()
                            .allMatch(other ->
                                    position < other.size() && Nodes.areAlike(subscript, other.get(position)))) {
                indices.stream().filter(index -> isOneToOne(subscript, index)).forEach(deciding::add);
            }
        }
        return deciding.equals(indices);
    }

    /** From the variable outwards; null for a range. */
    private static List<@Nullable Expr> subscripts(Expr designator) {
        Expr parent = Designators.parent(designator);
        List<@Nullable Expr> subscripts = parent == null ? new ArrayList<>() : subscripts(parent);
        if (designator instanceof Expr.ArrayElement element) {
            subscripts.addAll(element.subscripts());
        } else if (designator instanceof Expr.ArraySection section) {
            section.subscripts()
                    .forEach(each -> subscripts.add(each instanceof Subscript.Single single ? single.index() : null));
        }
        return subscripts;
    }

    private boolean isOneToOne(Expr subscript, SymbolRef index) {
        if (subscript instanceof Expr.Convert conversion) {
            return conversion.operand().type() instanceof DataType.IntegerType
                    && isOneToOne(conversion.operand(), index);
        } else if (subscript instanceof Expr.Parentheses parentheses) {
            return isOneToOne(parentheses.operand(), index);
        } else if (subscript instanceof Expr.Arithmetic operation) {
            boolean isLeft = Nodes.mentions(operation.left(), index);
            Expr other = isLeft ? operation.right() : operation.left();
            Long factor = ConstantIntegers.valueOf(other);
            boolean keepsApart = switch (operation.operator()) {
                case ADD, SUBTRACT -> isInvariant(other);
                case MULTIPLY -> factor != null && factor != 0;
                default -> false;
            };
            return keepsApart && isOneToOne(isLeft ? operation.left() : operation.right(), index);
        }
        return subscript instanceof Expr.Var name && name.variable().equals(index);
    }

    private boolean isInvariant(Expr value) {
        Set<SymbolRef> named = new HashSet<>();
        References.forEach(value, named::add);
        return named.stream()
                .noneMatch(ref -> definitions.containsKey(ref)
                        || (scope.symbols().find(ref) instanceof Symbol.Variable variable
                                && (variable.storage() == Storage.INDEX
                                        || variable.storage() == Storage.ASSOCIATED
                                        || isDeclaredInside(variable))));
    }

    /** Whether the variable is only assigned to, or else updated by one assignment, which reads before it writes. */
    private boolean isNeverReadBack(Symbol.Variable variable, List<Definition> all) {
        long harmless = 0;
        for (Definition definition : all) {
            Expr target = definition.designator();
            if (definition.value() == null
                    || !Category.of(target).isIntrinsic()
                    || scope.expressions().designators().isAllocatable(target)) {
                return false;
            }
            List<Node> operands = new ArrayList<>();
            Nodes.search(all.size() == 1 ? definition.value() : null, operands::add);
            harmless += 1
                    + operands.stream()
                            .filter(operand -> Nodes.areAlike(operand, target))
                            .count();
        }
        return !isReachedByCalls(variable)
                && !isDeclaredInside(variable)
                && harmless
                        == nodes.stream()
                                .filter(node -> node instanceof Expr.Var name
                                        && name.variable().equals(variable.self()))
                                .count();
    }

    private boolean isCheapToCopy(Symbol.Variable variable) {
        long size = DataTypes.constantSize(variable.type());
        return ListedVariables.whyNeverPrivate(variable) == null
                && (Category.of(variable.type()).isIntrinsic() && size >= 0 && size <= LARGEST_COPY)
                && variable.traits().isEmpty()
                && variable.storage() != Storage.MEMBER
                && !isReachedByCalls(variable);
    }

    private boolean isReachedByCalls(Symbol.Variable variable) {
        boolean isLocal = scope.isLocal(variable.self()) && variable.storage() != Storage.MEMBER;
        return nodes.stream()
                .anyMatch(node -> node instanceof Expr.StatementFunctionCall
                        || (node instanceof Expr.ProcedureRef callee
                                && callee.procedure().isWithin(scope.ref()))
                        || (!isLocal && (node instanceof Expr.FunctionCall || node instanceof Stmt.SubroutineCall)));
    }
}
