package dev.jfortran.syntax.build.node;

import static dev.jfortran.syntax.build.node.Nodes.expected;
import static dev.jfortran.syntax.build.node.Nodes.name;
import static dev.jfortran.syntax.build.node.Nodes.names;
import static dev.jfortran.syntax.build.node.Nodes.range;

import dev.jfortran.source.Ranges;
import dev.jfortran.syntax.ast.Argument;
import dev.jfortran.syntax.ast.Attribute;
import dev.jfortran.syntax.ast.Decl;
import dev.jfortran.syntax.ast.Entity;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.TypeSpec;
import dev.jfortran.syntax.errors.StatementMessage;
import dev.jfortran.syntax.errors.SyntaxError;
import dev.jfortran.syntax.grammar.FortranParser;
import dev.jfortran.syntax.grammar.FortranParser.ArgumentsContext;
import dev.jfortran.syntax.grammar.FortranParser.AttributeStatementContext;
import dev.jfortran.syntax.grammar.FortranParser.CrayPointerContext;
import dev.jfortran.syntax.grammar.FortranParser.CrayPointersContext;
import dev.jfortran.syntax.grammar.FortranParser.DataContext;
import dev.jfortran.syntax.grammar.FortranParser.DataSetContext;
import dev.jfortran.syntax.grammar.FortranParser.DeclarationContext;
import dev.jfortran.syntax.grammar.FortranParser.EquivalenceContext;
import dev.jfortran.syntax.grammar.FortranParser.GenericContext;
import dev.jfortran.syntax.grammar.FortranParser.GroupNameContext;
import dev.jfortran.syntax.grammar.FortranParser.GroupsContext;
import dev.jfortran.syntax.grammar.FortranParser.ImplicitContext;
import dev.jfortran.syntax.grammar.FortranParser.ImplicitNoneContext;
import dev.jfortran.syntax.grammar.FortranParser.ImplicitRuleContext;
import dev.jfortran.syntax.grammar.FortranParser.ImportNamesContext;
import dev.jfortran.syntax.grammar.FortranParser.KeyedValueContext;
import dev.jfortran.syntax.grammar.FortranParser.LettersContext;
import dev.jfortran.syntax.grammar.FortranParser.ObjectContext;
import dev.jfortran.syntax.grammar.FortranParser.ParameterContext;
import dev.jfortran.syntax.grammar.FortranParser.PrimaryContext;
import dev.jfortran.syntax.grammar.FortranParser.ProcedureContext;
import dev.jfortran.syntax.grammar.FortranParser.ShapedNameContext;
import dev.jfortran.syntax.grammar.FortranParser.TypeDeclarationContext;
import dev.jfortran.syntax.grammar.FortranParser.UseContext;
import dev.jfortran.syntax.grammar.FortranParser.UseItemContext;
import dev.jfortran.syntax.lex.Keyword;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/** Builds the specification statements that open no block. One statement may give several. */
public final class Declarations {
    private Declarations() {}

    public static List<Decl> declaration(DeclarationContext declaration) {
        ParserRuleContext node = Nodes.choice(declaration);
        return switch (node.getRuleIndex()) {
            case FortranParser.RULE_use -> List.of(use((UseContext) node));
            case FortranParser.RULE_importNames -> List.of(importNames((ImportNamesContext) node));
            case FortranParser.RULE_implicitNone -> List.of(implicitNone((ImplicitNoneContext) node));
            case FortranParser.RULE_implicit -> implicit((ImplicitContext) node);
            case FortranParser.RULE_typeDeclaration -> List.of(typeDeclaration((TypeDeclarationContext) node));
            case FortranParser.RULE_attributeStatement -> List.of(attributeStatement((AttributeStatementContext) node));
            case FortranParser.RULE_parameter -> List.of(parameter((ParameterContext) node));
            case FortranParser.RULE_crayPointers -> crayPointers((CrayPointersContext) node);
            case FortranParser.RULE_procedure -> List.of(procedure((ProcedureContext) node));
            case FortranParser.RULE_generic -> List.of(generic((GenericContext) node));
            case FortranParser.RULE_groups -> groups((GroupsContext) node);
            case FortranParser.RULE_equivalence -> equivalence((EquivalenceContext) node);
            default -> data((DataContext) node);
        };
    }

    private static Decl use(UseContext node) {
        Decl.Nature nature = switch (node.nature == null ? "" : node.nature.getText()) {
            case "" -> Decl.Nature.UNSPECIFIED;
            case "intrinsic" -> Decl.Nature.INTRINSIC;
            case "non_intrinsic" -> Decl.Nature.NON_INTRINSIC;
            default -> throw expected(range(node.nature), "INTRINSIC or NON_INTRINSIC");
        };
        boolean only = node.ONLY() != null;
        List<Decl.UseItem> items = new ArrayList<>();
        for (UseItemContext item : node.useItems() == null
                ? List.<UseItemContext>of()
                : node.useItems().useItem()) {
            if (item.remote == null && !only) {
                throw expected(range(item), "a rename with '=>', or ONLY: before the list");
            }
            Name local = name(item.local.start);
            items.add(new Decl.UseItem(range(item), local, item.remote == null ? local : name(item.remote.start)));
        }
        return new Decl.Use(range(node), name(node.module), nature, only, List.copyOf(items));
    }

    private static Decl importNames(ImportNamesContext node) {
        Decl.ImportKind kind = switch (node.NAME() == null ? "" : node.NAME().getText()) {
            case "" -> node.ONLY() == null ? Decl.ImportKind.DEFAULT : Decl.ImportKind.ONLY;
            case "none" -> Decl.ImportKind.NONE;
            case "all" -> Decl.ImportKind.ALL;
            default -> throw expected(range(node.NAME()), "ONLY:, NONE or ALL");
        };
        return new Decl.Import(range(node), kind, names(node.names()));
    }

    private static Decl implicitNone(ImplicitNoneContext node) {
        boolean type = node.names() == null;
        boolean external = false;
        for (Name word : names(node.names())) {
            switch (word.text()) {
                case "type" -> type = true;
                case "external" -> external = true;
                default -> throw expected(word.range(), "TYPE or EXTERNAL");
            }
        }
        return new Decl.ImplicitNone(range(node), type, external);
    }

    private static List<Decl> implicit(ImplicitContext node) {
        List<Decl> rules = new ArrayList<>();
        for (ImplicitRuleContext rule : node.implicitRule()) {
            List<Decl.LetterRange> letters = new ArrayList<>();
            for (LettersContext item : rule.letters()) {
                Decl.LetterRange pair = new Decl.LetterRange(range(item), letter(item.start), letter(item.stop));
                if (pair.first() > pair.last()) {
                    throw expected(pair.range(), "letters in alphabetical order");
                }
                letters.add(pair);
            }
            rules.add(new Decl.Implicit(range(rule), Types.typeSpec(rule.typeSpec()), List.copyOf(letters)));
        }
        return rules;
    }

    private static char letter(Token token) {
        if (token.getText().length() > 1) {
            throw expected(range(token), "one letter");
        }
        return token.getText().charAt(0);
    }

    private static Decl typeDeclaration(TypeDeclarationContext node) {
        TypeSpec type = Types.typeSpec(node.typeSpec());
        List<Attribute> attributes = Attributes.list(node.attributes());
        List<Entity> entities = Entities.list(node.entities());
        for (Entity entity : node.attributes().DOUBLE_COLON() == null ? entities : List.<Entity>of()) {
            if (entity.value() != null || entity.target() != null) {
                throw new SyntaxError(entity.range(), StatementMessage.NEEDS_DOUBLE_COLON, "an initial value");
            }
        }
        return new Decl.TypeDeclaration(range(node), type, attributes, entities);
    }

    private static Decl attributeStatement(AttributeStatementContext node) {
        Attribute attribute = Attributes.attribute(name(node.start), node.arguments());
        Attribute.Kind kind = attribute.kind();
        List<Entity> entities = new ArrayList<>();
        for (ObjectContext object : node.object()) {
            if (object.shapedName() != null) {
                entities.add(checkShape(kind, Entities.shaped(object.shapedName())));
            } else if (kind == Attribute.Kind.SAVE || kind == Attribute.Kind.BIND) {
                entities.add(Entity.named(new Name(range(object), object.getText()), null));
            } else {
                throw expected(range(object), "a name");
            }
        }
        boolean mayStandAlone =
                kind == Attribute.Kind.SAVE || kind == Attribute.Kind.PUBLIC || kind == Attribute.Kind.PRIVATE;
        if (entities.isEmpty() && !mayStandAlone) {
            throw new SyntaxError(range(node), StatementMessage.EXPECTED_AT_END, "a name");
        }
        return new Decl.AttributeStatement(range(node), attribute, List.copyOf(entities));
    }

    private static Entity checkShape(Attribute.Kind kind, Entity entity) {
        switch (kind) {
            case DIMENSION, CODIMENSION -> {
                if (entity.shape() == null && entity.coshape() == null) {
                    throw expected(entity.range(), "bounds after this name");
                }
            }
            case ALLOCATABLE, POINTER, TARGET -> {}
            default -> Entities.nameOf(entity);
        }
        return entity;
    }

    private static Decl parameter(ParameterContext node) {
        List<Entity> entities = new ArrayList<>();
        for (KeyedValueContext constant : node.keyedValue()) {
            entities.add(Entity.named(name(constant.KEY()), Expressions.expression(constant.expression())));
        }
        return new Decl.AttributeStatement(
                range(node), Attributes.plain(range(node.start), Attribute.Kind.PARAMETER), List.copyOf(entities));
    }

    private static List<Decl> crayPointers(CrayPointersContext node) {
        List<Decl> pointers = new ArrayList<>();
        for (CrayPointerContext pair : node.crayPointer()) {
            pointers.add(new Decl.CrayPointer(range(pair), name(pair.NAME()), Entities.shaped(pair.shapedName())));
        }
        return pointers;
    }

    private static Decl procedure(ProcedureContext node) {
        List<Entity> entities = Entities.list(node.entities());
        for (Entity entity : entities) {
            Entities.nameOf(entity);
        }
        TypeSpec type = node.typeSpec() == null ? null : Types.typeSpec(node.typeSpec());
        return new Decl.ProcedureDeclaration(
                range(node), Nodes.optionalName(node.NAME()), type, Attributes.list(node.attributes()), entities);
    }

    private static Decl generic(GenericContext node) {
        return new Decl.Generic(
                range(node), Attributes.list(node.attributes()), name(node.name().start), names(node.names()));
    }

    private static List<Decl> groups(GroupsContext node) {
        boolean common = Nodes.keyword(node) == Keyword.COMMON;
        List<Decl> groups = new ArrayList<>();
        List<Entity> objects = new ArrayList<>();
        Name group = null;
        for (ParseTree child : node.children) {
            if (child instanceof ShapedNameContext object) {
                objects.add(Entities.shaped(object));
            } else if (child instanceof GroupNameContext next) {
                if (!objects.isEmpty()) {
                    groups.add(group(common, group, objects));
                }
                objects.clear();
                group = Nodes.optionalName(next.NAME());
            }
        }
        groups.add(group(common, group, objects));
        return groups;
    }

    private static Decl group(boolean common, @Nullable Name name, List<Entity> objects) {
        long range = Ranges.span(
                name == null ? objects.get(0).range() : name.range(),
                objects.get(objects.size() - 1).range());
        if (common) {
            return new Decl.Common(range, name, List.copyOf(objects));
        }
        if (name == null) {
            throw expected(range, "the group's name between slashes first");
        }
        List<Name> names = new ArrayList<>();
        for (Entity object : objects) {
            names.add(Entities.bareName(object));
        }
        return new Decl.Namelist(range, name, List.copyOf(names));
    }

    private static List<Decl> equivalence(EquivalenceContext node) {
        List<Decl> sets = new ArrayList<>();
        for (ArgumentsContext set : node.arguments()) {
            List<Expression.Reference> objects = new ArrayList<>();
            for (Argument object : Expressions.arguments(set)) {
                objects.add(Expressions.variable(object));
            }
            if (objects.size() < 2) {
                throw expected(range(set), "at least two variables");
            }
            sets.add(new Decl.Equivalence(range(set), List.copyOf(objects)));
        }
        return sets;
    }

    private static List<Decl> data(DataContext node) {
        List<Decl> sets = new ArrayList<>();
        for (DataSetContext set : node.dataSet()) {
            List<Expression> objects = new ArrayList<>();
            for (PrimaryContext primary : set.primary()) {
                Expression object = Expressions.primary(primary);
                if (!(object instanceof Expression.Reference || object instanceof Expression.ImpliedDo)) {
                    throw expected(object.range(), "a variable or an implied DO");
                }
                objects.add(object);
            }
            sets.add(new Decl.Data(range(set), List.copyOf(objects), Entities.dataValues(set.dataValues())));
        }
        return sets;
    }
}
