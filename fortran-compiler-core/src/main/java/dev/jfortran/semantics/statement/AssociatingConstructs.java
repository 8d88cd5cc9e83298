package dev.jfortran.semantics.statement;

import dev.jfortran.asr.ArrayForm;
import dev.jfortran.asr.Association;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Dimension;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.GuardKind;
import dev.jfortran.asr.Intent;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.RankCase;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.Symbols;
import dev.jfortran.asr.TypeGuard;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.scope.DeclaredType;
import dev.jfortran.semantics.specification.ScopeKind;
import dev.jfortran.semantics.table.Variables;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.Statement;
import dev.jfortran.syntax.ast.TypeSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** ASSOCIATE, SELECT TYPE and SELECT RANK, which give a name to a selector (F2018 11.1.3, 11.1.10, 11.1.11). */
final class AssociatingConstructs {
    /** The rank by which ASR stands for RANK (*). */
    private static final int ASSUMED_SIZE = -1;

    private final StatementAnalyzer statements;
    private final ScopingUnit scope;
    private final Diagnostics diagnostics;
    private final Designators designators;

    AssociatingConstructs(StatementAnalyzer statements) {
        this.statements = statements;
        this.scope = statements.scope();
        this.diagnostics = scope.diagnostics();
        this.designators = scope.expressions().designators();
    }

    Stmt associate(long range, List<Statement.Association> pairs, List<Statement> body) {
        ScopingUnit inner = scope.nested(ScopeKind.CONSTRUCT);
        List<Association> associations = new ArrayList<>();
        for (Statement.Association pair : pairs) {
            Expr named = selector(pair.selector());
            Expr selector = Shapes.rank(named) < 0 || designators.isAssumedSize(named)
                    ? scope.expressions().requireShape(named)
                    : named;
            Symbol.Variable variable = inner.declareConstructEntity(
                    pair.name().text(), ref -> associateName(pair.name(), ref, selector, selector.type()));
            associations.add(new Association(variable.self(), selector));
        }
        return new Stmt.Associate(range, associations, statements.in(inner).block(body));
    }

    Stmt selectType(Statement.SelectType node) {
        Expr selector = selector(node.selector());
        Name name = nameOf(node.associate(), node.selector());
        boolean valid = DataTypes.isPolymorphic(selector.type());
        if (!valid && !Variables.isInvalid(selector.type())) {
            diagnostics.error(node.selector().range(), StatementMessage.SELECTOR_NOT_POLYMORPHIC);
        }
        Set<DataType> guarded = new HashSet<>();
        List<TypeGuard> guards = new ArrayList<>();
        for (Statement.TypeGuard guard : node.guards()) {
            GuardKind kind = guard.type() == null
                    ? GuardKind.CLASS_DEFAULT
                    : guard.classIs() ? GuardKind.CLASS_IS : GuardKind.TYPE_IS;
            DataType element = guard.type() == null
                    ? Shapes.element(selector)
                    : guardType(guard.type(), guard.classIs(), valid ? selector : null);
            if (!guarded.add(guard.type() == null ? new DataType.NoType() : element) && !Variables.isInvalid(element)) {
                diagnostics.error(
                        guard.range(),
                        StatementMessage.DUPLICATE_GUARD,
                        guard.type() == null ? "CLASS DEFAULT" : DataTypes.describe(element));
            }
            DataType type = valid && !Variables.isInvalid(element)
                    ? DataTypes.withElement(selector.type(), element)
                    : new DataType.ErrorType();
            ScopingUnit inner = scope.nested(ScopeKind.CONSTRUCT);
            Symbol.Variable variable =
                    inner.declareConstructEntity(name.text(), ref -> associateName(name, ref, selector, type));
            guards.add(new TypeGuard(kind, variable.self(), statements.in(inner).block(guard.body())));
        }
        return new Stmt.SelectType(node.range(), selector, guards);
    }

    /** F2018 C1160 to C1162. */
    private DataType guardType(TypeSpec spec, boolean classIs, @Nullable Expr selector) {
        DeclaredType declared = scope.resolve(spec);
        DataType type = declared.type() instanceof DataType.DerivedType derived
                ? derived.withPolymorphic(classIs)
                : declared.type();
        if (selector == null || Variables.isInvalid(type)) {
            return type;
        }
        if (classIs && !(type instanceof DataType.DerivedType)) {
            diagnostics.error(spec.range(), StatementMessage.GUARD_NOT_EXTENSIBLE);
        } else if ((type instanceof DataType.CharacterType && declared.lengthForm() != LengthForm.ASSUMED)
                || !declared.lengthParameters().stream().allMatch(Expr.Absent.class::isInstance)) {
            diagnostics.error(spec.range(), StatementMessage.GUARD_LENGTH);
        } else if (!scope.expressions().types().isTypeCompatible(Shapes.element(selector), type)) {
            diagnostics.error(
                    spec.range(),
                    StatementMessage.GUARD_NOT_EXTENSION,
                    DataTypes.describe(type),
                    DataTypes.describe(Shapes.element(selector)));
        }
        return type;
    }

    Stmt selectRank(Statement.SelectRank node) {
        Expr selector = scope.expressions().designator(node.selector());
        Name name = nameOf(node.associate(), node.selector());
        Symbol.Variable array = selector.type() instanceof DataType.AssumedRankType ? designators.last(selector) : null;
        if (array == null && !Variables.isInvalid(selector.type())) {
            diagnostics.error(node.selector().range(), StatementMessage.SELECTOR_NOT_ASSUMED_RANK);
        }
        Set<@Nullable Integer> ranks = new HashSet<>();
        List<RankCase> cases = new ArrayList<>();
        for (Statement.Case block : node.cases()) {
            Integer rank = block.values().isEmpty()
                    ? null
                    : Integer.valueOf(rank(block.values().get(0)));
            if (!ranks.add(rank)) {
                diagnostics.error(
                        block.range(), rank == null ? StatementMessage.DUPLICATE_DEFAULT : StatementMessage.BAD_RANK);
            } else if (rank != null && rank == ASSUMED_SIZE && array != null && Symbols.isPointerOrAllocatable(array)) {
                diagnostics.error(block.range(), StatementMessage.ASSUMED_SIZE_RANK);
            }
            ScopingUnit inner = scope.nested(ScopeKind.CONSTRUCT);
            Symbol.Variable variable = inner.declareConstructEntity(
                    name.text(),
                    ref -> array == null
                            ? Variables.invalid(name.range(), ref)
                            : withRank(name, ref, selector, array, rank));
            cases.add(new RankCase(rank, variable.self(), statements.in(inner).block(block.body())));
        }
        return new Stmt.SelectRank(node.range(), selector, cases);
    }

    private int rank(Expression value) {
        if (value instanceof Expression.Star) {
            return ASSUMED_SIZE;
        }
        Long rank = scope.expressions().integerConstant(value);
        if (rank != null && (rank < 0 || rank > Shapes.MAX_RANK)) {
            diagnostics.error(value.range(), StatementMessage.BAD_RANK);
            return 0;
        }
        return rank == null ? 0 : rank.intValue();
    }

    /** Unlike other associate names, this one is allocatable or a pointer if its selector is. */
    private Symbol.Variable withRank(
            Name name, SymbolRef ref, Expr selector, Symbol.Variable array, @Nullable Integer rank) {
        DataType type = rank == null
                ? selector.type()
                : Shapes.shaped(Shapes.element(selector), Shapes.unknown(Math.abs(rank)));
        Set<VariableAttribute> traits = EnumSet.of(
                VariableAttribute.ALLOCATABLE,
                VariableAttribute.POINTER,
                VariableAttribute.TARGET,
                VariableAttribute.CONTIGUOUS,
                VariableAttribute.VOLATILE);
        traits.retainAll(array.traits());
        Symbol.Variable variable =
                associateName(name, ref, selector, type).withTraits(traits).withIntent(array.intent());
        if (array.lengthForm() == LengthForm.DEFERRED) {
            variable = variable.withLengthForm(LengthForm.DEFERRED);
        }
        return rank != null && rank == ASSUMED_SIZE ? variable.withArrayForm(ArrayForm.ASSUMED_SIZE) : variable;
    }

    private Expr selector(Expression expression) {
        Expr selector = scope.expressions().value(expression);
        Category category = Category.of(selector);
        if (category == Category.PROCEDURE
                || category == Category.BOZ
                || category == Category.NONE
                || selector instanceof Expr.NullPointer) {
            diagnostics.error(expression.range(), StatementMessage.BAD_SELECTOR);
            return Context.invalid(expression.range());
        }
        return selector;
    }

    private Name nameOf(@Nullable Name associate, Expression selector) {
        if (associate != null) {
            return associate;
        }
        if (selector instanceof Expression.Reference reference
                && reference.parts().isEmpty()) {
            return reference.name();
        }
        diagnostics.error(selector.range(), StatementMessage.NEEDS_ASSOCIATE_NAME);
        return new Name(selector.range(), "");
    }

    /** Its bounds and length are the selector's, so none is declared. It has INTENT(IN) if it may not be defined. */
    private Symbol.Variable associateName(Name name, SymbolRef ref, Expr selector, DataType type) {
        Symbol.Variable base = designators.base(selector);
        Set<VariableAttribute> traits = EnumSet.noneOf(VariableAttribute.class);
        if (designators.isTarget(selector)) {
            traits.add(VariableAttribute.TARGET);
        }
        if (base != null && base.traits().contains(VariableAttribute.VOLATILE)) {
            traits.add(VariableAttribute.VOLATILE);
        }
        int rank = DataTypes.rank(type);
        if (rank > 0 && designators.isSimplyContiguous(selector)) {
            traits.add(VariableAttribute.CONTIGUOUS);
        }
        boolean definable = designators.isDefinable(selector) && !designators.hasVectorSubscript(selector);
        Dimension open = new Dimension(null, null);
        return Variables.plain(name.range(), ref, type, Storage.ASSOCIATED)
                .withTraits(traits)
                .withIntent(definable ? Intent.UNSPECIFIED : Intent.IN)
                .withArrayForm(
                        rank == 0 ? ArrayForm.SCALAR : rank > 0 ? ArrayForm.DEFERRED_SHAPE : ArrayForm.ASSUMED_RANK)
                .withDimensions(Collections.nCopies(Math.max(rank, 0), open))
                .withCodimensions(Collections.nCopies(designators.corank(selector), open))
                .withLengthForm(
                        Category.of(type) == Category.CHARACTER && Shapes.length(type) < 0
                                ? LengthForm.ASSUMED
                                : LengthForm.FIXED);
    }
}
