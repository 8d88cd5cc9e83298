package dev.jfortran.syntax.build;

import static dev.jfortran.syntax.build.node.Nodes.keyword;
import static dev.jfortran.syntax.build.node.Nodes.name;
import static dev.jfortran.syntax.build.node.Nodes.names;
import static dev.jfortran.syntax.build.node.Nodes.range;

import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.syntax.ast.Attribute;
import dev.jfortran.syntax.ast.Decl;
import dev.jfortran.syntax.ast.Label;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.Node;
import dev.jfortran.syntax.ast.SourceFile;
import dev.jfortran.syntax.ast.Statement;
import dev.jfortran.syntax.build.node.Actions;
import dev.jfortran.syntax.build.node.Attributes;
import dev.jfortran.syntax.build.node.Declarations;
import dev.jfortran.syntax.build.node.Entities;
import dev.jfortran.syntax.build.node.Expressions;
import dev.jfortran.syntax.build.node.Nodes;
import dev.jfortran.syntax.errors.StatementMessage;
import dev.jfortran.syntax.errors.SyntaxError;
import dev.jfortran.syntax.grammar.FortranParser;
import dev.jfortran.syntax.grammar.FortranParser.ActionContext;
import dev.jfortran.syntax.grammar.FortranParser.BranchContext;
import dev.jfortran.syntax.grammar.FortranParser.ConstructContext;
import dev.jfortran.syntax.grammar.FortranParser.ContainsContext;
import dev.jfortran.syntax.grammar.FortranParser.DeclarationContext;
import dev.jfortran.syntax.grammar.FortranParser.EndContext;
import dev.jfortran.syntax.grammar.FortranParser.EntryContext;
import dev.jfortran.syntax.grammar.FortranParser.EnumerationContext;
import dev.jfortran.syntax.grammar.FortranParser.EnumeratorsContext;
import dev.jfortran.syntax.grammar.FortranParser.FinalizersContext;
import dev.jfortran.syntax.grammar.FortranParser.FormatContext;
import dev.jfortran.syntax.grammar.FortranParser.HeadingContext;
import dev.jfortran.syntax.grammar.FortranParser.InterfaceBlockContext;
import dev.jfortran.syntax.grammar.FortranParser.ModuleProcedureContext;
import dev.jfortran.syntax.grammar.FortranParser.SequenceContext;
import dev.jfortran.syntax.grammar.FortranParser.StatementContext;
import dev.jfortran.syntax.grammar.FortranParser.TypeDefinitionContext;
import dev.jfortran.syntax.lex.Classification;
import dev.jfortran.syntax.lex.Classifier;
import dev.jfortran.syntax.lex.Keyword;
import dev.jfortran.syntax.lex.Tokenizer;
import dev.jfortran.syntax.openmp.DirectiveParser;
import dev.jfortran.syntax.prescan.Prescanned;
import dev.jfortran.syntax.prescan.StatementText;
import dev.jfortran.syntax.prescan.Words;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Takes the statements of a file in order, and gives each to the frame that it belongs in. */
public final class TreeBuilder {
    private final Set<Keyword> wanted;
    private final StatementParser parser = new StatementParser();
    private final Words words = new Words();
    private final Diagnostics diagnostics;
    private final Nesting nesting;

    /** Parses the statements of the wanted kinds, and passes over the others. */
    public TreeBuilder(Diagnostics diagnostics, Set<Keyword> wanted) {
        this.wanted = wanted;
        this.diagnostics = diagnostics;
        this.nesting = new Nesting(diagnostics);
    }

    public void add(Prescanned item) {
        Frame top = nesting.top();
        if (item instanceof StatementText text) {
            add(text);
        } else if (item instanceof Prescanned.Directive directive && top != null) {
            top.directive(directive);
        } else if (item instanceof Prescanned.OpenMp directive && wanted.contains(Keyword.ASSIGNMENT)) {
            addOpenMp(directive.text());
        }
    }

    /** Says that the rest of the file will not come, so that no END is missed. */
    public void abandon() {
        nesting.distrustRest();
        nesting.loseTrack();
    }

    public SourceFile finish() {
        return nesting.finish();
    }

    /** How many of the first program units have a structure that semantics can rely on. */
    public int soundUnits() {
        return nesting.soundUnits();
    }

    private void addOpenMp(StatementText text) {
        try {
            Node directive = DirectiveParser.parse(
                    text,
                    part -> parser.expression(
                            Tokenizer.tokenize(part, new Classification(Keyword.ASSIGNMENT, 0, 0), words)));
            if (directive instanceof Decl.Reduction reduction) {
                nesting.host(text.range()).declareReduction(reduction);
            } else if (directive instanceof Decl declaration) {
                nesting.host(text.range()).declare(declaration);
            } else if (directive instanceof Statement.OpenMp statement) {
                nesting.host(text.range()).executeOpenMp(statement);
            }
        } catch (SyntaxError error) {
            nesting.report(error);
            Frame top = nesting.top();
            if (top != null) {
                top.lostDirective = true;
            }
        }
    }

    private void add(StatementText text) {
        Classification classification = Classifier.classify(text, nesting.context());
        if (!wanted.contains(classification.keyword())) {
            nesting.host(text.range());
            return;
        }
        if (classification.keyword() == Keyword.ASSIGNMENT && text.isFixedForm()) {
            warnOfBareParameter(text);
        }
        Label label = text.label();
        try {
            statement(parser.parse(Tokenizer.tokenize(text, classification, words)), label, text.range());
        } catch (SyntaxError error) {
            nesting.report(error);
            new Recovery(nesting, text, classification).standIn();
        }
        if (label != null) {
            nesting.endLoops(label);
        }
    }

    /** gfortran takes {@code PARAMETER N = 1} for a constant, and the standard for an assignment. */
    private void warnOfBareParameter(StatementText text) {
        int name = text.afterKeyword(0, Keyword.PARAMETER.spelling());
        if (name != StatementText.NO_MATCH && StatementText.isNameStart(text.at(name)) && text.hasGapBefore(name)) {
            int end = text.endOfName(0);
            diagnostics
                    .warning(text.range(0, end), StatementMessage.ASSIGNS_TO_PARAMETER, text.bytes(0, end))
                    .suggest(StatementMessage.ADD_PARENTHESES, text.bytes(name, end));
        }
    }

    private void statement(StatementContext statement, @Nullable Label label, long range) {
        Name name = Nodes.optionalName(statement.CONSTRUCT_NAME());
        ParserRuleContext node = (ParserRuleContext) statement.getChild(name == null ? 0 : 1);
        if (name != null && !(node instanceof ConstructContext)) {
            throw new SyntaxError(name.range(), StatementMessage.NAME_NOT_ALLOWED);
        }
        switch (node.getRuleIndex()) {
            case FortranParser.RULE_action ->
                nesting.host(range).execute(labeled(label, Actions.action((ActionContext) node)));
            case FortranParser.RULE_declaration -> declare(Declarations.declaration((DeclarationContext) node), range);
            case FortranParser.RULE_construct -> construct((ConstructContext) node, name, label, range);
            case FortranParser.RULE_branch -> branch((BranchContext) node);
            case FortranParser.RULE_end -> end((EndContext) node, label);
            case FortranParser.RULE_heading -> nesting.openUnit(Heading.of((HeadingContext) node));
            case FortranParser.RULE_entry -> nesting.host(range).execute(Heading.entry((EntryContext) node));
            case FortranParser.RULE_format -> format((FormatContext) node, label);
            default -> structure(Nodes.choice(node), nesting.host(range));
        }
    }

    private static Statement labeled(@Nullable Label label, Statement statement) {
        return label == null ? statement : new Statement.Labeled(statement.range(), label, statement);
    }

    private void declare(List<Decl> declarations, long range) {
        for (Decl declaration : declarations) {
            nesting.host(range).declare(declaration);
        }
    }

    private void format(FormatContext node, @Nullable Label label) {
        if (label == null) {
            throw new SyntaxError(range(node.start), StatementMessage.FORMAT_NEEDS_LABEL);
        }
        nesting.host(range(node))
                .execute(new Statement.Format(
                        range(node), label, node.FORMAT_TEXT().getText()));
    }

    private void construct(ConstructContext node, @Nullable Name name, @Nullable Label label, long range) {
        Keyword opener = keyword(node);
        ConstructFrame frame = new ConstructFrame(
                nesting.host(range), opener, Objects.requireNonNull(ConstructFrame.endOf(opener)), range, name);
        frame.host.execute(labeled(label, Constructs.open(node, frame)));
        nesting.push(frame);
    }

    private void branch(BranchContext node) {
        Keyword keyword = keyword(node);
        ConstructFrame frame =
                nesting.construct(Objects.requireNonNull(ConstructFrame.openerOf(keyword)), keyword, range(node));
        if (frame != null) {
            nesting.checkName(frame, Nodes.optionalName(node.NAME()), false, range(node));
            Constructs.branch(node, frame);
        }
    }

    private void end(EndContext node, @Nullable Label label) {
        Keyword keyword = keyword(node);
        if (node.arguments() != null && keyword != Keyword.END_TEAM) {
            throw Nodes.expected(range(node.arguments()), "the end of the statement");
        }
        if (node.name() != null && keyword == Keyword.END) {
            throw Nodes.expected(range(node.name()), "a keyword such as IF, DO or SUBROUTINE after END");
        }
        Frame frame = nesting.closedBy(keyword, range(node));
        if (frame == null) {
            return;
        }
        nesting.checkName(
                frame,
                node.name() == null ? null : name(node.name().start),
                frame instanceof ConstructFrame,
                range(node));
        if (frame instanceof ConstructFrame construct) {
            construct.endSpecifiers.addAll(Expressions.arguments(node.arguments()));
            if (construct.terminalLabel != Label.INVALID
                    && (label == null || label.value() != construct.terminalLabel)) {
                nesting.complainOfMissingEnd(frame, range(node));
            }
        }
        if (label != null) {
            frame.endLabel(label);
        }
        nesting.pop(range(node));
    }

    private void structure(ParserRuleContext node, Frame host) {
        long range = range(node);
        if (node instanceof ContainsContext) {
            host.contains(range);
        } else if (node instanceof ModuleProcedureContext list) {
            moduleProcedure(names(list.names()), range, host);
        } else if (node instanceof InterfaceBlockContext block) {
            interfaceBlock(block, host);
        } else if (node instanceof TypeDefinitionContext type) {
            nesting.push(new TypeFrame(
                    host, range, name(type.NAME()), Attributes.list(type.attributes()), names(type.names())));
        } else if (node instanceof EnumerationContext enumeration) {
            if (Attributes.attribute(enumeration.attribute()).kind() != Attribute.Kind.BIND) {
                throw Nodes.expected(range(enumeration.attribute()), "BIND(C)");
            }
            nesting.push(new EnumFrame(host, range));
        } else if (node instanceof EnumeratorsContext list && host instanceof EnumFrame enumeration) {
            enumeration.add(Entities.list(list.entities()));
        } else if (node instanceof SequenceContext && host instanceof TypeFrame type) {
            type.sequence(range);
        } else if (node instanceof FinalizersContext list && host instanceof TypeFrame type) {
            type.finalizers(range, names(list.names()));
        } else {
            throw host.misplaced(range);
        }
    }

    private void moduleProcedure(List<Name> names, long range, Frame host) {
        if (host instanceof InterfaceFrame block) {
            block.procedures.addAll(names);
        } else if (names.size() == 1) {
            nesting.openUnit(new Heading(Keyword.MODULE_PROCEDURE, range, names.get(0)));
        } else {
            throw host.misplaced(range);
        }
    }

    private void interfaceBlock(InterfaceBlockContext node, Frame host) {
        boolean isAbstract = keyword(node) == Keyword.ABSTRACT_INTERFACE;
        if (isAbstract && node.name() != null) {
            throw Nodes.expected(range(node.name()), "the end of the statement");
        }
        nesting.push(new InterfaceFrame(
                host, range(node), isAbstract, node.name() == null ? null : name(node.name().start)));
    }
}
