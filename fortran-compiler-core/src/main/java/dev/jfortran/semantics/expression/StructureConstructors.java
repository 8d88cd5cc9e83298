package dev.jfortran.semantics.expression;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.Symbolic;
import dev.jfortran.asr.TypeAttribute;
import dev.jfortran.asr.TypeParameter;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.diagnostics.Message;
import dev.jfortran.semantics.call.Actual;
import dev.jfortran.semantics.call.CallMessage;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Members;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.scope.DeclaredType;
import dev.jfortran.semantics.table.Extension;
import dev.jfortran.syntax.ast.Argument;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.TypeSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One structure constructor (F2018 7.5.10). */
final class StructureConstructors {
    private final ExpressionAnalyzer analyzer;
    private final Context context;
    private final Members members;
    private final long range;
    /** The values given, by the ref of their component, or of the ancestor type whose parent component they are. */
    private final Map<SymbolRef, Expr> given = new HashMap<>();

    private boolean valid = true;

    StructureConstructors(ExpressionAnalyzer analyzer, long range) {
        this.analyzer = analyzer;
        this.context = analyzer.context();
        this.members = context.members();
        this.range = range;
    }

    /** {@code name(parameters)(components)}. */
    Expr withParameters(Name name, List<Argument> parameters, List<Argument> components) {
        DeclaredType declared = context.scope().resolve(new TypeSpec.Derived(range, false, name, parameters));
        List<Actual> actuals = new ProcedureReferences(analyzer, range, true).actuals(components);
        return actuals != null && declared.type() instanceof DataType.DerivedType type
                ? construct(context.symbols().typeDefinition(type.definition()), declared.lengthParameters(), actuals)
                : Context.invalid(range);
    }

    /** {@code name(components)}. Any type parameters have their defaults, or as an extension stand among the components. */
    Expr of(Symbol.TypeDefinition type, List<Actual> actuals) {
        if (type.self().equals(Symbolic.TYPE_NAME)) {
            return SymbolicOperations.construct(context, range, actuals);
        } else if (type.parameters().isEmpty()) {
            return construct(type, List.of(), actuals);
        }
        List<String> names = type.parameters().stream().map(TypeParameter::name).toList();
        int leading = beginsWithParameters(type, actuals) ? names.size() : 0;
        Map<String, Expr> parameters = new HashMap<>();
        List<Actual> components = new ArrayList<>();
        for (int i = 0; i < actuals.size(); i++) {
            Actual actual = actuals.get(i);
            String name = actual.keyword() == null && i < leading ? names.get(i) : actual.keyword();
            if (name == null || !names.contains(name)) {
                components.add(actual);
            } else if (parameters.put(name, analyzer.scalar(actual.value(), Category.INTEGER)) != null) {
                fail(actual.range(), ExpressionMessage.DUPLICATE_COMPONENT, name);
            } else {
                Extension.PARAMETERS_AMONG_COMPONENTS.report(context.scope(), actual.range());
            }
        }
        DeclaredType declared = context.scope().parameterize(type.self(), parameters, range);
        return declared.type() instanceof DataType.DerivedType instance
                ? construct(
                        context.symbols().typeDefinition(instance.definition()),
                        declared.lengthParameters(),
                        components)
                : Context.invalid(range);
    }

    /** Whether the values cannot all be components: a parameter has no default, or there are too many. */
    private boolean beginsWithParameters(Symbol.TypeDefinition type, List<Actual> actuals) {
        if (type.parameters().stream().anyMatch(parameter -> parameter.value() == null)) {
            return true;
        }
        return context.scope().parameterize(type.self(), Map.of(), range).type() instanceof DataType.DerivedType usual
                && actuals.stream().filter(actual -> actual.keyword() == null).count()
                        > members.components(usual.definition()).size();
    }

    private Expr construct(Symbol.TypeDefinition type, List<Expr> lengths, List<Actual> actuals) {
        if (type.traits().contains(TypeAttribute.ABSTRACT)) {
            return context.error(range, ExpressionMessage.ABSTRACT_TYPE, Members.nameOf(type));
        }
        for (Expr length : lengths) {
            if (length instanceof Expr.Absent || length instanceof Expr.Deferred) {
                return context.error(length.range(), ExpressionMessage.NOT_AN_EXPRESSION, "a length of '*' or ':'");
            }
        }
        associate(type, actuals);
        Expr.StructureConstructor constructor = valid ? build(type) : null;
        return valid && constructor != null
                ? context.folder().simplify(constructor.withLengthParameters(lengths))
                : Context.invalid(range);
    }

    private void fail(long at, Message message, Object... arguments) {
        context.error(at, message, arguments);
        valid = false;
    }

    private void associate(Symbol.TypeDefinition type, List<Actual> actuals) {
        List<Symbol.Variable> components = members.components(type.self());
        int position = 0;
        boolean keywordSeen = false;
        for (Actual actual : actuals) {
            String keyword = actual.keyword();
            Symbol.TypeDefinition ancestor =
                    keyword != null || position == 0 ? ancestor(type, actual, components) : null;
            if (keyword == null && keywordSeen) {
                fail(actual.range(), CallMessage.POSITIONAL_AFTER_KEYWORD);
            } else if (ancestor != null) {
                give(ancestor.self(), actual);
                position += members.components(ancestor.self()).size();
            } else if (keyword == null && position >= components.size()) {
                fail(actual.range(), ExpressionMessage.TOO_MANY_COMPONENTS, Members.nameOf(type), components.size());
            } else {
                Symbol.Variable component =
                        keyword == null ? components.get(position++) : members.component(type.self(), keyword);
                if (component != null) {
                    valid &= new Components(analyzer).checkAccessible(component, actual.range());
                    give(component.self(), actual);
                } else if (keyword != null) {
                    new Components(analyzer).noSuchMember(type.self(), new Name(actual.range(), keyword));
                    valid = false;
                }
            }
            keywordSeen |= keyword != null;
        }
    }

    /**
     * The ancestor whose parent component a value is for: by its keyword or, as an extension, because it comes first
     * and has that type, which the first component has not.
     */
    private Symbol.@Nullable TypeDefinition ancestor(
            Symbol.TypeDefinition type, Actual actual, List<Symbol.Variable> components) {
        List<Symbol.TypeDefinition> lineage = members.lineage(type.self());
        DataType valueType = actual.value().type();
        for (Symbol.TypeDefinition ancestor : lineage.subList(0, lineage.size() - 1)) {
            boolean matches = actual.keyword() != null
                    ? ancestor.self()
                            .equals(members.parentComponent(
                                    lineage.get(lineage.size() - 1).self(), actual.keyword()))
                    : context.types().sameType(valueType, new DataType.DerivedType(ancestor.self(), false))
                            && (components.isEmpty()
                                    || !context.types()
                                            .isTypeCompatible(components.get(0).type(), valueType));
            if (matches) {
                return ancestor;
            }
        }
        return null;
    }

    private void give(SymbolRef member, Actual actual) {
        if (given.put(member, actual.value()) != null) {
            fail(actual.range(), ExpressionMessage.DUPLICATE_COMPONENT, member.sourceName());
        }
    }

    private Expr.StructureConstructor build(Symbol.TypeDefinition type) {
        List<Expr> values = new ArrayList<>();
        SymbolRef parent = type.parent();
        if (parent != null) {
            values.add(parentPart(parent));
        }
        for (Symbol.Variable component : DataLayout.ownComponents(type)) {
            Expr source = given.get(component.self());
            Expr value = source == null ? omitted(type, component) : value(component, source);
            valid &= !Context.isInvalid(value);
            values.add(value);
        }
        return new Expr.StructureConstructor(range, new DataType.DerivedType(type.self(), false), values, List.of());
    }

    private Expr parentPart(SymbolRef parent) {
        Expr whole = given.get(parent);
        if (whole == null) {
            return build(context.symbols().typeDefinition(parent));
        }
        for (Symbol.Variable component : members.components(parent)) {
            if (given.containsKey(component.self())) {
                fail(
                        whole.range(),
                        ExpressionMessage.DUPLICATE_COMPONENT,
                        component.self().sourceName());
            }
        }
        Expr value =
                analyzer.convert(analyzer.scalar(whole, Category.DERIVED), new DataType.DerivedType(parent, false));
        valid &= !Context.isInvalid(value);
        return value;
    }

    /** As an extension, a structure whose own components all have defaults may be left out too. */
    private Expr omitted(Symbol.TypeDefinition type, Symbol.Variable component) {
        if (hasOwnDefault(component) || (hasDefault(component) && members.holdsLengthParameters(component.type()))) {
            return new Expr.Absent(range, component.type());
        }
        if (component.type() instanceof DataType.ProcedureType) {
            // gfortran and flang let a procedure pointer be left out.
            return new Expr.NullPointer(range, component.type());
        }
        if (hasDefault(component) && DataTypes.element(component.type()) instanceof DataType.DerivedType inner) {
            return new StructureConstructors(analyzer, range)
                    .construct(context.symbols().typeDefinition(inner.definition()), List.of(), List.of());
        }
        return context.error(
                range, ExpressionMessage.MISSING_COMPONENT, component.self().sourceName(), Members.nameOf(type));
    }

    private static boolean hasOwnDefault(Symbol.Variable component) {
        return component.initial() != null
                || component.construction() != null
                || component.traits().contains(VariableAttribute.ALLOCATABLE);
    }

    private boolean hasDefault(Symbol.Variable component) {
        if (hasOwnDefault(component)) {
            return true;
        }
        return !component.traits().contains(VariableAttribute.POINTER)
                && DataTypes.element(component.type()) instanceof DataType.DerivedType inner
                && members.components(inner.definition()).stream().allMatch(this::hasDefault);
    }

    private Expr value(Symbol.Variable component, Expr source) {
        DataType type = component.type();
        if (component.traits().contains(VariableAttribute.POINTER)) {
            return new PointerTargets(context).check(source, type);
        }
        boolean allocatable = component.traits().contains(VariableAttribute.ALLOCATABLE);
        if (allocatable && source instanceof Expr.NullPointer nothing) {
            return nothing.withType(type);
        }
        Expr typed = Category.of(source) == Category.BOZ && Category.of(type).isNumeric()
                ? context.convert(source, type)
                : source;
        Expr value = analyzer.convert(
                analyzer.requireShape(
                        typed instanceof Expr.ArrayElement ? context.folder().simplify(typed) : typed),
                type);
        boolean fits = Shapes.conform(DataTypes.extents(type), Shapes.extents(value)) != null
                && (Shapes.rank(value) == DataTypes.rank(type) || (Shapes.rank(value) == 0 && !allocatable));
        return fits || Context.isInvalid(value)
                ? value
                : context.error(
                        source.range(),
                        ExpressionMessage.COMPONENT_SHAPE,
                        component.self().sourceName(),
                        Shapes.describe(DataTypes.extents(type)),
                        Shapes.describe(Shapes.extents(value)));
    }
}
