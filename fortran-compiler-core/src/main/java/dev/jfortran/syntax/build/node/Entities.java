package dev.jfortran.syntax.build.node;

import static dev.jfortran.syntax.build.node.Nodes.expected;
import static dev.jfortran.syntax.build.node.Nodes.range;

import dev.jfortran.syntax.ast.Argument;
import dev.jfortran.syntax.ast.ArraySpec;
import dev.jfortran.syntax.ast.DataValue;
import dev.jfortran.syntax.ast.Entity;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.grammar.FortranParser.ArgumentsContext;
import dev.jfortran.syntax.grammar.FortranParser.DataValueContext;
import dev.jfortran.syntax.grammar.FortranParser.DataValuesContext;
import dev.jfortran.syntax.grammar.FortranParser.EntitiesContext;
import dev.jfortran.syntax.grammar.FortranParser.EntityContext;
import dev.jfortran.syntax.grammar.FortranParser.ShapedNameContext;
import dev.jfortran.syntax.grammar.FortranParser.SignedPrimaryContext;
import dev.jfortran.syntax.lex.FortranToken;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Builds declared entities, with their shapes and initial values. */
public final class Entities {
    private Entities() {}

    public static List<Entity> list(EntitiesContext node) {
        List<Entity> list = new ArrayList<>();
        for (EntityContext entity : node.entity()) {
            ShapedNameContext name = entity.shapedName();
            list.add(new Entity(
                    range(entity),
                    Nodes.name(entity.start),
                    arraySpec(name.arguments()),
                    arraySpec(name.coarguments()),
                    entity.length() == null ? null : Types.length(entity.length()),
                    Expressions.optional(entity.value),
                    Expressions.optional(entity.target),
                    entity.dataValues() == null ? List.of() : dataValues(entity.dataValues())));
        }
        return List.copyOf(list);
    }

    static Entity shaped(ShapedNameContext node) {
        return new Entity(
                range(node),
                Nodes.name(node.start),
                arraySpec(node.arguments()),
                arraySpec(node.coarguments()),
                null,
                null,
                null,
                List.of());
    }

    /** The name of an entity that may have nothing else but a target. */
    static Name nameOf(Entity entity) {
        if (entity.shape() != null
                || entity.coshape() != null
                || entity.length() != null
                || entity.value() != null
                || !entity.data().isEmpty()) {
            throw expected(entity.range(), "only a name");
        }
        return entity.name();
    }

    /** The name of an entity that may have nothing else. */
    public static Name bareName(Entity entity) {
        if (entity.target() != null) {
            throw expected(entity.range(), "only a name");
        }
        return nameOf(entity);
    }

    public static @Nullable ArraySpec arraySpec(@Nullable ParserRuleContext node) {
        if (node == null) {
            return null;
        }
        if (node instanceof ArgumentsContext list
                && list.argument(0) != null
                && list.argument(0).DOTS() != null
                && list.argument(1) == null) {
            return new ArraySpec(range(node), List.of());
        }
        return arraySpec(range(node), Expressions.arguments(node));
    }

    public static ArraySpec arraySpec(long range, List<Argument> bounds) {
        if (bounds.isEmpty()) {
            throw expected(range, "array bounds");
        }
        List<ArraySpec.Dimension> dimensions = new ArrayList<>();
        for (Argument argument : bounds) {
            Expression lower = null;
            Expression upper = argument.value();
            boolean valid = argument.keyword() == null;
            if (upper instanceof Expression.Triplet triplet) {
                lower = triplet.lower();
                upper = triplet.upper();
                valid &= triplet.stride() == null && (lower != null || upper == null);
            }
            if (!valid) {
                throw expected(argument.range(), "bounds such as n, 0:n, : or *");
            }
            boolean star = upper instanceof Expression.Star;
            dimensions.add(new ArraySpec.Dimension(argument.range(), lower, star ? null : upper, star));
        }
        return new ArraySpec(range, List.copyOf(dimensions));
    }

    static List<DataValue> dataValues(DataValuesContext node) {
        List<DataValue> values = new ArrayList<>();
        for (DataValueContext value : node.dataValue()) {
            Expression first = signed(value.first);
            values.add(
                    value.second == null
                            ? new DataValue(range(value), null, first)
                            : new DataValue(range(value), first, signed(value.second)));
        }
        return List.copyOf(values);
    }

    private static Expression signed(SignedPrimaryContext node) {
        Expression value = Expressions.primary(node.primary());
        return node.sign instanceof FortranToken sign
                ? new Expression.Unary(range(node), sign.operator(), value)
                : value;
    }
}
