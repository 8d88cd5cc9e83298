package dev.jfortran.semantics.storage;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.Expr;
import dev.jfortran.semantics.expression.ExpressionAnalyzer;
import dev.jfortran.semantics.scope.Scope;
import dev.jfortran.syntax.ast.Attribute;
import org.jspecify.annotations.Nullable;

/** The names by which C knows procedures, variables and common blocks (F2018 18.9.2, 18.10.2). */
public final class BindingLabels {
    private BindingLabels() {}

    /** The binding label that a BIND attribute gives; null if NAME= is blank, or after an error. */
    public static @Nullable String of(Scope scope, String name, Attribute bind) {
        if (bind.bindingName() == null) {
            return name;
        }
        Expr.Literal value = new ExpressionAnalyzer(scope).constant(bind.bindingName());
        if (value == null) {
            return null;
        }
        String label = value.value() instanceof Constant.CharacterValue text
                ? text.data().toLatin1().strip()
                : null;
        if (label == null || !label.matches("([A-Za-z_$][A-Za-z0-9_$]*)?")) {
            scope.diagnostics().error(bind.bindingName().range(), StorageMessage.BAD_BINDING_LABEL);
            return null;
        }
        return label.isEmpty() ? null : label;
    }
}
