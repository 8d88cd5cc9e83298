package dev.jfortran.semantics.io;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.IoSpecifier;
import dev.jfortran.asr.IoStatement;
import dev.jfortran.asr.Symbol;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.syntax.ast.Argument;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Label;
import dev.jfortran.syntax.ast.Name;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The specifiers of one statement, each analysed by itself. {@link SpecifierRules} checks them against each other. */
final class ControlList {
    private final ScopingUnit scope;
    private final IoStatement statement;
    private final Map<Specifier, Expression> written = new EnumMap<>(Specifier.class);
    private final Map<Specifier, Expr> values = new EnumMap<>(Specifier.class);
    private final Map<Specifier, Integer> labels = new EnumMap<>(Specifier.class);
    private Symbol.@Nullable Namelist namelist;

    ControlList(ScopingUnit scope, IoStatement statement, List<Argument> controls) {
        this.scope = scope;
        this.statement = statement;
        for (int i = 0; i < controls.size(); i++) {
            Argument control = controls.get(i);
            Specifier specifier = control.keyword() == null ? positional(controls, i) : named(control.keyword());
            if (specifier != null && written.putIfAbsent(specifier, control.value()) != null) {
                scope.diagnostics().error(control.range(), IoMessage.DUPLICATE_SPECIFIER, specifier);
            }
        }
        written.forEach(this::analyse);
    }

    IoStatement statement() {
        return statement;
    }

    boolean isTransfer() {
        return statement == IoStatement.READ || statement == IoStatement.WRITE;
    }

    boolean has(Specifier specifier) {
        return written.containsKey(specifier);
    }

    boolean isStar(Specifier specifier) {
        return written.get(specifier) instanceof Expression.Star;
    }

    boolean isFormatted() {
        return has(Specifier.FMT) || has(Specifier.NML);
    }

    boolean isInternal() {
        Expr unit = values.get(Specifier.UNIT);
        return unit != null && Category.of(unit) == Category.CHARACTER;
    }

    /** False also if the unit has errors. */
    boolean isExternal() {
        Expr unit = values.get(Specifier.UNIT);
        return !isInternal() && (unit == null || !Context.isInvalid(unit));
    }

    /** The range of a specifier that is there. */
    long range(Specifier specifier) {
        return requireNonNull(written.get(specifier)).range();
    }

    /** The label of ERR=, END= or EOR=, or 0. */
    int label(Specifier specifier) {
        return labels.getOrDefault(specifier, 0);
    }

    Symbol.@Nullable Namelist namelist() {
        return namelist;
    }

    /** The value of a character specifier, trimmed and in upper case, if it is constant. */
    @Nullable
    String constantWord(Specifier specifier) {
        return values.get(specifier) instanceof Expr.Literal literal
                        && literal.value() instanceof Constant.CharacterValue text
                ? text.data().toLatin1().stripTrailing().toUpperCase(Locale.ROOT)
                : null;
    }

    /** All specifiers but the labels and the namelist group. */
    List<IoSpecifier> specifiers() {
        List<IoSpecifier> specifiers = new ArrayList<>();
        for (Specifier specifier : written.keySet()) {
            if (values.containsKey(specifier) || isStar(specifier)) {
                specifiers.add(new IoSpecifier(specifier.keyword(), values.get(specifier)));
            }
        }
        return specifiers;
    }

    /** The unit may come first without its keyword, and then the format or the group. */
    private @Nullable Specifier positional(List<Argument> controls, int index) {
        if (index == 0) {
            return Specifier.UNIT;
        } else if (index == 1 && isTransfer() && controls.get(0).keyword() == null) {
            return groupNamedBy(controls.get(1).value()) == null ? Specifier.FMT : Specifier.NML;
        }
        scope.diagnostics().error(controls.get(index).range(), IoMessage.MISSING_KEYWORD);
        return null;
    }

    private @Nullable Specifier named(Name keyword) {
        Specifier specifier = Specifier.find(keyword.text());
        if (specifier != null && specifier.appearsIn(statement)) {
            return specifier;
        }
        scope.diagnostics()
                .error(
                        keyword.range(),
                        IoMessage.UNKNOWN_SPECIFIER,
                        statement.name(),
                        keyword.text().toUpperCase(Locale.ROOT));
        return null;
    }

    private Symbol.@Nullable Namelist groupNamedBy(Expression value) {
        if (value instanceof Expression.Reference reference && reference.parts().isEmpty()) {
            List<Symbol> found = scope.lookup(reference.name().text(), reference.range());
            return found.size() == 1 && found.get(0) instanceof Symbol.Namelist group ? group : null;
        }
        return null;
    }

    private void analyse(Specifier specifier, Expression value) {
        if (specifier == Specifier.ERR || specifier == Specifier.END || specifier == Specifier.EOR) {
            branch(specifier, value);
        } else if (specifier == Specifier.NML) {
            namelist = groupNamedBy(value);
            if (namelist == null) {
                scope.diagnostics().error(value.range(), IoMessage.NOT_A_NAMELIST);
            }
        } else if (specifier == Specifier.FMT || (specifier == Specifier.UNIT && isTransfer())) {
            if (!(value instanceof Expression.Star)) {
                values.put(
                        specifier,
                        specifier == Specifier.FMT ? new FormatSpecifier(scope).analyse(value) : transferUnit(value));
            }
        } else {
            values.put(
                    specifier,
                    specifier.isResultOf(statement)
                            ? scope.expressions().definable(value)
                            : scope.expressions().value(value));
            checkValue(specifier);
        }
    }

    private void branch(Specifier specifier, Expression value) {
        int label =
                value instanceof Expression.IntegerLiteral literal ? Label.valueOf(literal.digits()) : Label.INVALID;
        if (label == Label.INVALID) {
            scope.diagnostics().error(value.range(), IoMessage.NOT_A_LABEL, specifier);
        } else {
            labels.put(specifier, scope.labels().branchTo(label, value.range()));
        }
    }

    private Expr transferUnit(Expression written) {
        Expr unit = scope.expressions().value(written);
        if (Category.of(unit) == Category.CHARACTER
                && scope.expressions().designators().isVariable(unit)) {
            if (scope.expressions().designators().hasVectorSubscript(unit)) {
                scope.diagnostics().error(written.range(), IoMessage.VECTOR_SUBSCRIPTED_UNIT);
            }
            return statement == IoStatement.WRITE ? scope.expressions().definable(written) : unit;
        } else if (!isScalar(unit, Category.INTEGER)) {
            scope.diagnostics().error(written.range(), IoMessage.BAD_UNIT);
        }
        return unit;
    }

    private static boolean isScalar(Expr value, Category category) {
        return value.type() instanceof DataType.ErrorType
                || (Category.of(value) == category && Shapes.rank(value) == 0);
    }

    private void checkValue(Specifier specifier) {
        Expr value = requireNonNull(values.get(specifier));
        String word = constantWord(specifier);
        List<String> choices = specifier.choicesIn(statement);
        if (!isScalar(value, specifier.category())) {
            scope.diagnostics()
                    .error(
                            value.range(),
                            IoMessage.SPECIFIER_TYPE,
                            specifier,
                            specifier.category().spelling());
        } else if (specifier.category() == Category.CHARACTER && DataTypes.kind(value.type()) > 1) {
            scope.diagnostics().error(value.range(), IoMessage.SPECIFIER_KIND, specifier);
        } else if (word != null && !choices.isEmpty() && !choices.contains(word)) {
            reportFailure(value.range(), IoMessage.SPECIFIER_VALUE, word, specifier, String.join(", ", choices));
        } else if (specifier == Specifier.RECL
                && value instanceof Expr.Literal literal
                && literal.value() instanceof Constant.IntegerValue length
                && length.value().signum() <= 0) {
            reportFailure(value.range(), IoMessage.NOT_POSITIVE, specifier);
        }
    }

    /** Reports what will fail at run time. A program that handles the error may mean to provoke it. */
    void reportFailure(long range, IoMessage message, Object... arguments) {
        if (has(Specifier.IOSTAT) || has(Specifier.ERR)) {
            scope.diagnostics().warning(range, message, arguments);
        } else {
            scope.diagnostics().error(range, message, arguments);
        }
    }
}
