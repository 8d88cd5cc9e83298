package dev.jfortran.semantics.statement;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Dimension;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Subscript;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.Symbols;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.semantics.call.Characteristics;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.declaration.Definability;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.semantics.expression.ExpressionAnalyzer;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.table.ConstantIntegers;
import dev.jfortran.semantics.table.Variables;
import dev.jfortran.syntax.ast.Argument;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Part;
import dev.jfortran.syntax.ast.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Pointer assignment, NULLIFY and DEALLOCATE (F2018 10.2.2, 9.7.2, 9.7.3). */
final class PointerStatements {
    private final ScopingUnit scope;
    private final ExpressionAnalyzer expressions;
    private final Designators designators;

    PointerStatements(ScopingUnit scope) {
        this.scope = scope;
        this.expressions = scope.expressions();
        this.designators = expressions.designators();
    }

    static @Nullable Part lastPart(Expression.Reference reference) {
        return reference.parts().isEmpty()
                ? null
                : reference.parts().get(reference.parts().size() - 1);
    }

    static Expression.Reference withoutLastPart(Expression.Reference reference) {
        return new Expression.Reference(
                reference.range(),
                reference.name(),
                reference.parts().subList(0, reference.parts().size() - 1));
    }

    /** A pointer, or if allowed an allocatable, whose status is about to change; Invalid after an error. */
    Expr object(Expression.Reference reference, boolean mayBeAllocatable) {
        Expr object = expressions.designator(reference);
        if (Variables.isInvalid(object.type())) {
            return object;
        }
        Symbol.Variable last = designators.last(object);
        StatementMessage complaint = null;
        if (last == null
                || !(mayBeAllocatable
                        ? Symbols.isPointerOrAllocatable(last) && Category.of(object) != Category.PROCEDURE
                        : designators.isPointer(object))) {
            complaint = mayBeAllocatable ? StatementMessage.NOT_ALLOCATABLE : StatementMessage.NOT_A_POINTER;
        } else if (!designators.isAssociable(object)) {
            complaint = StatementMessage.NOT_ASSOCIABLE;
        }
        if (complaint != null) {
            scope.diagnostics().error(reference.range(), complaint, Designators.nameOf(object));
            return Context.invalid(reference.range());
        }
        scope.definability().check(scope, object, true);
        return object;
    }

    @Nullable
    Stmt assignment(Statement.PointerAssignment node) {
        Part.Arguments list = lastPart(node.pointer()) instanceof Part.Arguments arguments
                        && !arguments.arguments().isEmpty()
                        && arguments.arguments().get(0).value() instanceof Expression.Triplet
                ? arguments
                : null;
        Expr pointer = object(list == null ? node.pointer() : withoutLastPart(node.pointer()), false);
        if (Variables.isInvalid(pointer.type())) {
            return null;
        }
        List<Dimension> bounds = list == null ? List.of() : bounds(list, pointer);
        boolean remaps = !bounds.isEmpty() && bounds.get(0).upper() != null;
        Expr target = expressions.target(
                node.target(), remaps ? new DataType.AssumedRankType(Shapes.element(pointer)) : pointer.type());
        if (remaps
                && !Variables.isInvalid(target.type())
                && Shapes.rank(target) != 1
                && !designators.isSimplyContiguous(target)) {
            scope.diagnostics().error(target.range(), StatementMessage.BAD_REMAPPING_TARGET);
        }
        if (remaps) {
            checkRemappedSize(pointer, bounds, target);
        }
        checkExplicitInterfaces(pointer, target);
        Definability.checkTarget(scope, target);
        Symbol.Variable declared = designators.last(pointer);
        if (declared != null && declared.traits().contains(VariableAttribute.CONTIGUOUS) && skipsElements(target)) {
            scope.diagnostics()
                    .error(target.range(), StatementMessage.TARGET_NOT_CONTIGUOUS, Designators.nameOf(pointer));
        }
        return new Stmt.PointerAssignment(node.range(), pointer, bounds, target);
    }

    /** F2018 10.2.2.3. */
    private void checkRemappedSize(Expr pointer, List<Dimension> bounds, Expr target) {
        long wanted = DataTypes.constantSize(Shapes.shaped(Shapes.element(pointer), ConstantIntegers.extents(bounds)));
        long size = Shapes.rank(target) > 0 ? DataTypes.constantSize(target.type()) : Shapes.UNKNOWN;
        if (size >= 0 && size < wanted) {
            scope.diagnostics()
                    .error(
                            target.range(),
                            StatementMessage.TARGET_TOO_SMALL,
                            Designators.nameOf(pointer),
                            wanted,
                            size);
        }
    }

    private void checkExplicitInterfaces(Expr pointer, Expr target) {
        if (pointer.type() instanceof DataType.ProcedureType wanted
                && target.type() instanceof DataType.ProcedureType given) {
            SymbolRef lost = new Characteristics(scope.symbols()).lostByImplicitInterface(wanted, given);
            if (lost != null) {
                Expr implicit = wanted.signature() == null ? pointer : target;
                scope.diagnostics()
                        .error(
                                implicit.range(),
                                StatementMessage.NEEDS_EXPLICIT_INTERFACE,
                                Designators.nameOf(implicit),
                                lost.sourceName());
            }
        }
    }

    private static boolean skipsElements(Expr target) {
        return target instanceof Expr.ArraySection section
                && section.subscripts().get(0) instanceof Subscript.Triplet triplet
                && Objects.requireNonNullElse(ConstantIntegers.valueOf(triplet.step()), 1L) != 1
                && Shapes.extents(target).get(0) > 1;
    }

    private List<Dimension> bounds(Part.Arguments list, Expr pointer) {
        List<Dimension> bounds = new ArrayList<>();
        for (Argument argument : list.arguments()) {
            if (!(argument.value() instanceof Expression.Triplet triplet)
                    || triplet.lower() == null
                    || triplet.stride() != null
                    || (!bounds.isEmpty() && (bounds.get(0).upper() == null) != (triplet.upper() == null))) {
                scope.diagnostics().error(argument.range(), StatementMessage.BAD_POINTER_BOUNDS);
                return List.of();
            }
            bounds.add(new Dimension(
                    expressions.scalarInteger(triplet.lower()),
                    triplet.upper() == null ? null : expressions.scalarInteger(triplet.upper())));
        }
        if (bounds.size() != Shapes.rank(pointer)) {
            scope.diagnostics()
                    .error(
                            list.range(),
                            StatementMessage.WRONG_BOUND_COUNT,
                            Designators.nameOf(pointer),
                            Shapes.rank(pointer),
                            bounds.size());
        }
        return bounds;
    }

    List<Stmt> nullify(Statement.Nullify node) {
        List<Stmt> assignments = new ArrayList<>();
        for (Expression.Reference reference : node.pointers()) {
            Expr pointer = object(reference, false);
            assignments.add(new Stmt.PointerAssignment(
                    node.range(), pointer, List.of(), new Expr.NullPointer(reference.range(), pointer.type())));
        }
        return assignments;
    }

    Stmt deallocate(Statement.Deallocate node) {
        List<Expr> objects = new ArrayList<>();
        for (Expression.Reference reference : node.objects()) {
            objects.add(object(reference, true));
        }
        Specifiers specifiers = new Specifiers(scope, node.options());
        checkDistinct(objects);
        return new Stmt.Deallocate(
                node.range(), objects, specifiers.statApartFrom(objects), specifiers.errmsgApartFrom(objects));
    }

    /** No object can be allocated, or deallocated, twice over. */
    void checkDistinct(List<Expr> objects) {
        Set<String> seen = new HashSet<>();
        for (Expr object : objects) {
            String path = Designators.constantPath(object);
            if (path != null && !seen.add(path)) {
                scope.diagnostics().error(object.range(), StatementMessage.ALLOCATED_TWICE, Designators.nameOf(object));
            }
        }
    }
}
