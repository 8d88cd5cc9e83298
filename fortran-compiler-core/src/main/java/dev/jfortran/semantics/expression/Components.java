package dev.jfortran.semantics.expression;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.Symbols;
import dev.jfortran.asr.TypeParameter;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.semantics.call.Actual;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.constant.Folder;
import dev.jfortran.semantics.intrinsic.Intrinsics;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Members;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.table.ConstantIntegers;
import dev.jfortran.syntax.ast.Name;
import java.util.List;
import java.util.Objects;

/** What follows {@code %}: components, complex parts and type parameters (F2018 9.4). */
final class Components {
    private final Context context;
    private final Members members;

    Components(ExpressionAnalyzer analyzer) {
        this.context = analyzer.context();
        this.members = context.members();
    }

    /** Whether a name is a binding of the object's type, or one of its procedure pointer components. */
    boolean isProcedure(Expr object, Name name) {
        if (!(Shapes.element(object) instanceof DataType.DerivedType type)) {
            return false;
        }
        Symbol.Variable component = members.component(type.definition(), name.text());
        return component != null
                ? Category.of(component.type()) == Category.PROCEDURE
                : members.slot(type.definition(), name.text()) >= 0
                        || !members.genericSlots(type.definition(), name.text()).isEmpty();
    }

    Expr select(long range, Expr object, Name name) {
        if (!(Shapes.element(object) instanceof DataType.DerivedType type)) {
            return ofIntrinsicType(range, object, name);
        }
        SymbolRef definition = type.definition();
        Symbol.Variable component = members.component(definition, name.text());
        if (component != null) {
            return component(range, object, component, name);
        }
        SymbolRef ancestor = members.parentComponent(definition, name.text());
        if (ancestor != null) {
            DataType part = DataTypes.withElement(object.type(), new DataType.DerivedType(ancestor, false));
            return new Expr.ParentPart(range, part, object);
        }
        for (TypeParameter parameter : members.parameters(definition)) {
            if (parameter.name().equals(name.text())) {
                return typeParameter(range, object, parameter);
            }
        }
        return isProcedure(object, name)
                ? context.error(name.range(), ExpressionMessage.BINDING_NEEDS_CALL, name.text())
                : noSuchMember(definition, name);
    }

    Expr noSuchMember(SymbolRef type, Name name) {
        if (context.scope().isInDoubt(name.text())) {
            return Context.invalid(name.range());
        }
        context.diagnostics()
                .error(name.range(), ExpressionMessage.NO_SUCH_COMPONENT, type.sourceName(), name.text())
                .suggestSpelling(name.text(), members.names(type));
        return Context.invalid(name.range());
    }

    /** Whether a component may be named here; if not, reports it. */
    boolean checkAccessible(Symbol.Variable component, long range) {
        SymbolRef owner = Objects.requireNonNull(component.self().parent());
        if (component.traits().contains(VariableAttribute.PRIVATE)
                && !context.scope().seesPrivatePartsOf(owner)) {
            Context.pointAt(
                    context.diagnostics()
                            .error(
                                    range,
                                    ExpressionMessage.PRIVATE_MEMBER,
                                    component.self().sourceName(),
                                    owner.sourceName()),
                    component);
            return false;
        }
        return true;
    }

    /** An array component of an array has the type of the whole for now: subscripts must follow it. */
    private Expr component(long range, Expr object, Symbol.Variable component, Name name) {
        if (!checkAccessible(component, name.range()) || Category.of(component.type()) == Category.ERROR) {
            return Context.invalid(range);
        }
        DataType own = new KnownLengths(context).typeOf(component, object);
        if (Shapes.rank(object) == 0) {
            return new Expr.ComponentRef(range, own, object, component.self(), List.of());
        }
        if (Symbols.isPointerOrAllocatable(component)) {
            return context.error(name.range(), ExpressionMessage.INDIRECT_COMPONENT_OF_ARRAY, name.text());
        }
        DataType type = DataTypes.withElement(object.type(), DataTypes.element(own));
        return new Expr.ComponentRef(range, type, object, component.self(), List.of());
    }

    private Expr typeParameter(long range, Expr object, TypeParameter parameter) {
        DataType type = new DataType.IntegerType(parameter.kind());
        Long value = parameter.isLength()
                ? new KnownLengths(context).valueOf(object, parameter.name())
                : ConstantIntegers.valueOf(parameter.value());
        return value != null
                ? Folder.integer(range, type, value)
                : new Expr.TypeParameterRef(range, type, object, parameter.name());
    }

    private Expr ofIntrinsicType(long range, Expr object, Name name) {
        Category category = Category.of(object);
        String text = name.text();
        if (category == Category.COMPLEX && (text.equals("re") || text.equals("im"))) {
            DataType part = new DataType.RealType(DataTypes.kind(object.type()));
            return new Expr.ComplexPart(range, DataTypes.withElement(object.type(), part), object, text.equals("im"));
        }
        if ((category.isIntrinsic() && text.equals("kind")) || (category == Category.CHARACTER && text.equals("len"))) {
            return new Intrinsics(context, range, true).call(text, List.of(Actual.of(object)));
        }
        return context.error(
                name.range(),
                ExpressionMessage.NOT_A_STRUCTURE,
                Designators.nameOf(object),
                DataTypes.describe(object.type()),
                text);
    }
}
