package dev.jfortran.semantics.expression;

import dev.jfortran.asr.ArrayForm;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Dimension;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.TypeParameter;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.constant.Folder;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.table.ExprRewriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows, at compile time, from LEN parameters that an object's declaration gives as constants. */
final class KnownLengths {
    private final Context context;

    KnownLengths(Context context) {
        this.context = context;
    }

    /** The value of a LEN parameter of an object, or null if it is not constant. */
    @Nullable
    Long valueOf(Expr object, String name) {
        if (!(Shapes.element(object) instanceof DataType.DerivedType type)) {
            return null;
        }
        List<Expr> declared = context.designators().lengthParameters(object);
        List<TypeParameter> parameters = context.members().lengthParameters(type.definition());
        for (int i = 0; i < Math.min(declared.size(), parameters.size()); i++) {
            if (parameters.get(i).name().equals(name)) {
                Expr part = object;
                while (part != null && !(part instanceof Expr.ComponentRef)) {
                    part = Designators.parent(part);
                }
                return evaluate(declared.get(i), part == null ? null : Designators.parent(part));
            }
        }
        return null;
    }

    /** The type of a component of an object, with the length and the extents that are constant in that object. */
    DataType typeOf(Symbol.Variable component, Expr object) {
        DataType type = component.type();
        Long length = component.lengthForm() == LengthForm.COMPUTED ? evaluate(component.length(), object) : null;
        if (length != null && DataTypes.element(type) instanceof DataType.CharacterType character) {
            type = DataTypes.withElement(type, character.withLength(Math.max(0, length)));
        }
        if (component.arrayForm() != ArrayForm.EXPLICIT_SHAPE || DataTypes.constantSize(type) >= 0) {
            return type;
        }
        List<Long> extents = new ArrayList<>();
        for (Dimension dimension : component.dimensions()) {
            Long lower = dimension.lower() == null ? Long.valueOf(1) : evaluate(dimension.lower(), object);
            Long upper = evaluate(dimension.upper(), object);
            extents.add(lower == null || upper == null ? Shapes.UNKNOWN : Shapes.tripCount(lower, upper, 1));
        }
        return new DataType.ArrayType(DataTypes.element(type), extents);
    }

    /** Reports a LEN parameter that has one constant value in a variable, and another in what is assigned to it. */
    void checkAssignment(Expr target, Expr value) {
        if (Shapes.element(target) instanceof DataType.DerivedType type) {
            for (TypeParameter parameter : context.members().lengthParameters(type.definition())) {
                Long wanted = valueOf(target, parameter.name());
                Long given = valueOf(value, parameter.name());
                if (wanted != null && given != null && !wanted.equals(given)) {
                    context.error(value.range(), ExpressionMessage.ASSIGNED_PARAMETER, parameter.name(), given, wanted);
                }
            }
        }
    }

    /** @param owner the object whose parameters the expression may name */
    private @Nullable Long evaluate(@Nullable Expr expression, @Nullable Expr owner) {
        if (expression == null) {
            return null;
        }
        ExprRewriter substitution = new ExprRewriter(part -> {
            Long value = owner != null && part instanceof Expr.TypeParameterRef parameter && parameter.base() == null
                    ? valueOf(owner, parameter.name())
                    : null;
            return value == null ? part : Folder.integer(part.range(), part.type(), value);
        });
        return context.folder().integer(substitution.rewrite(expression));
    }
}
