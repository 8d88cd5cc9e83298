package dev.jfortran.semantics.declaration;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.TypeParameter;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.scope.DeclaredType;
import dev.jfortran.semantics.specification.DeclarationMessage;
import dev.jfortran.semantics.table.ConstantIntegers;
import dev.jfortran.semantics.table.ExprRewriter;
import dev.jfortran.semantics.table.Variables;
import dev.jfortran.syntax.ast.Argument;
import dev.jfortran.syntax.ast.Attribute;
import dev.jfortran.syntax.ast.Decl;
import dev.jfortran.syntax.ast.Entity;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.SyntaxCodec;
import dev.jfortran.syntax.ast.TypeSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The KIND and LEN parameters of derived types (F2018 7.5.3, 7.5.9). */
final class TypeParameters {
    private TypeParameters() {}

    static int kindCount(Symbol.TypeDefinition type) {
        int count = 0;
        for (TypeParameter parameter : type.parameters()) {
            count += parameter.isLength() ? 0 : 1;
        }
        return count;
    }

    static boolean declaresParameters(Decl.TypeDeclaration statement) {
        return Headings.find(statement.attributes(), Attribute.Kind.KIND) != null
                || Headings.find(statement.attributes(), Attribute.Kind.LEN) != null;
    }

    /** The definition of a type for these values of all its KIND parameters, inherited ones first. */
    static Symbol.TypeDefinition instantiate(ScopingUnit scope, SymbolRef declared, List<Long> kinds, long range) {
        return scope.symbols().typeDefinition(findInstance(scope, declared, kinds, range));
    }

    private static SymbolRef findInstance(ScopingUnit scope, SymbolRef declared, List<Long> kinds, long range) {
        if (kinds.isEmpty()) {
            return declared;
        }
        if (scope.symbols().declaration(declared) instanceof DerivedTypeDeclaration local) {
            return local.instance(List.copyOf(kinds)).ref();
        }
        SymbolRef ref = TypeTemplates.instanceRef(declared, kinds);
        TypeTemplates.instantiate(scope, ref, range);
        return ref;
    }

    /**
     * Declares a type's parameters in its scope, inherited ones first, and returns them.
     *
     * @param kinds the values of the KIND parameters of an instance, which become named constants
     */
    static List<TypeParameter> declare(
            ScopingUnit scope,
            Symbol.TypeDefinition type,
            Decl.DerivedType node,
            Symbol.@Nullable TypeDefinition parent,
            List<Long> kinds) {
        List<TypeParameter> parameters = new ArrayList<>();
        Iterator<Long> values = kinds.iterator();
        for (TypeParameter inherited : parent == null ? List.<TypeParameter>of() : parent.parameters()) {
            parameters.add(bind(scope, type, inherited, values));
        }
        Map<String, Entity> entities = new LinkedHashMap<>();
        Map<String, Decl.TypeDeclaration> statements = new HashMap<>();
        for (Decl declaration : node.components()) {
            if (declaration instanceof Decl.TypeDeclaration statement && declaresParameters(statement)) {
                for (Entity entity : statement.entities()) {
                    if (statement.attributes().size() > 1 || entity.shape() != null || entity.coshape() != null) {
                        scope.diagnostics()
                                .error(
                                        entity.range(),
                                        DeclarationMessage.TYPE_PARAMETER_ATTRIBUTE,
                                        entity.name().text());
                    }
                    entities.put(entity.name().text(), entity);
                    statements.put(entity.name().text(), statement);
                }
            }
        }
        for (Name name : node.parameters()) {
            Entity entity = entities.remove(name.text());
            Decl.TypeDeclaration statement = statements.get(name.text());
            if (entity == null
                    || statement == null
                    || !(typeOf(scope, statement.type(), kinds.isEmpty() ? parameters : List.of())
                            instanceof DataType.IntegerType integer)) {
                scope.diagnostics().error(name.range(), DeclarationMessage.UNDECLARED_TYPE_PARAMETER, name.text());
                continue;
            }
            boolean isLength = Headings.find(statement.attributes(), Attribute.Kind.LEN) != null;
            Expr fallback = entity.value() == null
                    ? null
                    : namer(scope).rewrite(scope.expressions().scalarInteger(entity.value()));
            parameters.add(
                    bind(scope, type, new TypeParameter(name.text(), integer.kind(), isLength, fallback), values));
        }
        for (Entity unlisted : entities.values()) {
            scope.diagnostics()
                    .error(
                            unlisted.range(),
                            DeclarationMessage.UNLISTED_TYPE_PARAMETER,
                            unlisted.name().text(),
                            node.name().text());
        }
        return parameters;
    }

    /** The type of a parameter. Where it depends on one that has no value yet, any value must fit. */
    private static DataType typeOf(ScopingUnit scope, TypeSpec spec, List<TypeParameter> unbound) {
        Set<String> names = new HashSet<>();
        SyntaxCodec.encode(spec, name -> names.add(name.text()));
        return unbound.stream().anyMatch(parameter -> names.contains(parameter.name()))
                ? new DataType.IntegerType(Long.BYTES)
                : scope.resolve(spec).type();
    }

    private static TypeParameter bind(
            ScopingUnit scope, Symbol.TypeDefinition type, TypeParameter parameter, Iterator<Long> kinds) {
        SymbolRef ref = type.self().child(parameter.name() + "#parameter");
        Symbol.Variable variable =
                Variables.plain(type.range(), ref, new DataType.IntegerType(parameter.kind()), Storage.COMPONENT);
        TypeParameter bound = parameter;
        if (!parameter.isLength() && kinds.hasNext()) {
            Expr.Literal value = ConstantIntegers.literal(type.range(), parameter.kind(), kinds.next());
            variable = variable.withStorage(Storage.PARAMETER).withInitial(value.value());
            bound = parameter.withValue(value);
        }
        scope.names().declare(parameter.name(), scope.symbols().define(variable));
        return bound;
    }

    /** Turns the variables that stand for LEN parameters in a component's declaration into references to them. */
    static Symbol.Variable nameParametersIn(Symbol.Variable component, ScopingUnit scope) {
        return namer(scope).specificationOf(component);
    }

    private static ExprRewriter namer(ScopingUnit scope) {
        return new ExprRewriter(expression -> expression instanceof Expr.Var variable
                        && scope.symbols().variable(variable.variable()).storage() == Storage.COMPONENT
                ? new Expr.TypeParameterRef(
                        variable.range(),
                        variable.type(),
                        null,
                        variable.variable().sourceName())
                : expression);
    }

    /** The type that a derived-type-spec names, given the definition of its name. */
    static DeclaredType apply(ScopingUnit scope, SymbolRef definition, TypeSpec.Derived spec) {
        if (spec.parameters().isEmpty()
                && scope.symbols().declaration(definition) instanceof DerivedTypeDeclaration local
                && !local.mayHaveParameters()) {
            return DeclaredType.of(new DataType.DerivedType(definition, spec.polymorphic()));
        }
        List<TypeParameter> parameters =
                scope.symbols().typeDefinition(definition).parameters();
        return apply(
                scope,
                new DataType.DerivedType(definition, spec.polymorphic()),
                match(scope, parameters, spec),
                spec.range());
    }

    /** See {@link Scope#parameterize}. */
    static DeclaredType apply(ScopingUnit scope, DataType.DerivedType declared, Map<String, Expr> given, long range) {
        SymbolRef definition = declared.definition();
        List<TypeParameter> parameters =
                scope.symbols().typeDefinition(definition).parameters();
        Map<String, Expr> known = new HashMap<>();
        List<Long> kinds = new ArrayList<>();
        List<Expr> lengths = new ArrayList<>();
        for (TypeParameter parameter : parameters) {
            Expr stated = given.get(parameter.name());
            Expr value = stated != null ? stated : defaultOf(scope, definition, parameter, known, range);
            known.put(parameter.name(), value);
            Long constant = ConstantIntegers.valueOf(value);
            if (Variables.isInvalid(value.type())) {
                continue;
            }
            if (parameter.isLength()) {
                lengths.add(value);
            } else if (constant != null) {
                kinds.add(constant);
            } else {
                scope.diagnostics().error(value.range(), DeclarationMessage.KIND_NOT_CONSTANT, parameter.name());
            }
        }
        SymbolRef instance = kinds.size() + lengths.size() < parameters.size()
                ? null
                : findInstance(scope, definition, kinds, range);
        return instance == null
                ? DeclaredType.of(new DataType.ErrorType())
                : new DeclaredType(declared.withDefinition(instance), LengthForm.FIXED, null, lengths);
    }

    private static Map<String, Expr> match(ScopingUnit scope, List<TypeParameter> parameters, TypeSpec.Derived spec) {
        List<String> names = parameters.stream().map(TypeParameter::name).toList();
        Map<String, Expr> given = new HashMap<>();
        for (int i = 0; i < spec.parameters().size(); i++) {
            Argument argument = spec.parameters().get(i);
            int position = argument.keyword() == null
                    ? i
                    : names.indexOf(argument.keyword().text());
            if (position < 0
                    || position >= names.size()
                    || given.put(names.get(position), analyse(scope, parameters.get(position), argument.value()))
                            != null) {
                scope.diagnostics()
                        .error(
                                argument.range(),
                                DeclarationMessage.BAD_TYPE_PARAMETER,
                                spec.name().text());
            }
        }
        return given;
    }

    private static Expr analyse(ScopingUnit scope, TypeParameter parameter, Expression given) {
        DataType type = new DataType.IntegerType(parameter.kind());
        if (given instanceof Expression.Triplet) {
            return new Expr.Deferred(given.range(), type);
        }
        return given instanceof Expression.Star
                ? new Expr.Absent(given.range(), type)
                : scope.expressions().scalarInteger(given);
    }

    private static Expr defaultOf(
            ScopingUnit scope, SymbolRef type, TypeParameter parameter, Map<String, Expr> known, long range) {
        if (parameter.value() == null) {
            scope.diagnostics()
                    .error(range, DeclarationMessage.MISSING_TYPE_PARAMETER, parameter.name(), type.sourceName());
            return Context.invalid(range);
        }
        ExprRewriter substitution = new ExprRewriter(expression -> expression instanceof Expr.TypeParameterRef other
                ? known.getOrDefault(other.name(), other)
                : expression.withRange(range));
        Expr value = substitution.rewrite(parameter.value());
        Expr folded = scope.expressions().fold(value);
        return folded != null ? folded : value;
    }
}
