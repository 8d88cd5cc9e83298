package dev.jfortran.semantics.statement;

import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.declaration.ScopeKind;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.semantics.declaration.SubprogramDeclaration;
import dev.jfortran.semantics.io.FormatChecker;
import dev.jfortran.semantics.io.IoStatements;
import dev.jfortran.semantics.table.Declaration;
import dev.jfortran.semantics.table.LabelTable;
import dev.jfortran.semantics.table.UnitMembers;
import dev.jfortran.syntax.ast.Body;
import dev.jfortran.syntax.ast.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the executable statements of one scope into ASR. A statement that does nothing, or is in error, gives null. */
public final class StatementAnalyzer implements Statement.Visitor<@Nullable Stmt> {
    private final ScopingUnit scope;
    private final Constructs constructs;

    private StatementAnalyzer(ScopingUnit scope, Constructs constructs) {
        this.scope = scope;
        this.constructs = constructs;
    }

    /** The execution part of a subprogram or a main program. */
    public static List<Stmt> analyse(ScopingUnit unit) {
        return new StatementAnalyzer(unit, new Constructs(unit.diagnostics())).block(unit.executableStatements());
    }

    ScopingUnit scope() {
        return scope;
    }

    /** The analyser for the statements of a nested scope. */
    StatementAnalyzer in(ScopingUnit nested) {
        return new StatementAnalyzer(nested, constructs);
    }

    List<Stmt> block(List<Statement> statements) {
        LabelTable labels = scope.labels();
        List<Stmt> block = new ArrayList<>(statements.size());
        for (Statement statement : statements) {
            if (statement instanceof Statement.Labeled labeled
                    && labels.isBranchTarget(labeled.label().value())) {
                block.add(
                        new Stmt.Label(labeled.label().range(), labeled.label().value()));
            }
            Stmt analysed = statement.accept(this);
            if (analysed != null) {
                block.add(analysed);
            }
        }
        return block;
    }

    @Override
    public @Nullable Stmt visitLabeled(Statement.Labeled node) {
        return node.statement().accept(this);
    }

    @Override
    public Stmt visitAssignment(Statement.Assignment node) {
        return scope.expressions().assignment(node.range(), node.target(), node.value());
    }

    @Override
    public @Nullable Stmt visitPointerAssignment(Statement.PointerAssignment node) {
        return new PointerStatements(scope).assignment(node);
    }

    @Override
    public Stmt visitCall(Statement.Call node) {
        Stmt call = scope.expressions().call(node);
        if (call instanceof Stmt.SubroutineCall subroutine) {
            for (int label : subroutine.returnLabels()) {
                scope.labels().branchTo(label, node.range());
            }
        }
        return call;
    }

    @Override
    public Stmt visitIf(Statement.If node) {
        return constructs.within(node.name(), Constructs.Kind.OTHER, id -> ifConstruct(node.branches()));
    }

    private Stmt ifConstruct(List<Statement.Branch> branches) {
        List<Stmt.If> tests = new ArrayList<>(branches.size());
        List<Stmt> otherwise = List.of();
        for (Statement.Branch branch : branches) {
            if (branch.condition() == null) {
                otherwise = block(branch.body());
            } else {
                Expr test = scope.expressions().scalarLogical(branch.condition());
                tests.add(new Stmt.If(branch.range(), test, block(branch.body()), List.of()));
            }
        }
        for (int i = tests.size() - 1; i >= 0; i--) {
            otherwise = List.of(tests.get(i).withElseBody(otherwise));
        }
        return otherwise.get(0);
    }

    @Override
    public Stmt visitArithmeticIf(Statement.ArithmeticIf node) {
        return new Branches(scope).arithmeticIf(node);
    }

    @Override
    public Stmt visitDo(Statement.Do node) {
        return constructs.within(node.name(), Constructs.Kind.LOOP, id -> new Loops(this).counted(node, id));
    }

    @Override
    public Stmt visitDoWhile(Statement.DoWhile node) {
        Expr test = node.condition() == null ? null : scope.expressions().scalarLogical(node.condition());
        return constructs.within(
                node.name(),
                Constructs.Kind.LOOP,
                id -> new Stmt.WhileLoop(node.range(), id, test, block(node.body())));
    }

    @Override
    public Stmt visitDoConcurrent(Statement.DoConcurrent node) {
        return constructs.within(
                node.name(), Constructs.Kind.CONCURRENT_LOOP, id -> new Loops(this).concurrent(node, id));
    }

    @Override
    public Stmt visitSelectCase(Statement.SelectCase node) {
        return constructs.within(node.name(), Constructs.Kind.OTHER, id -> new CaseConstruct(this, node).analyse());
    }

    @Override
    public Stmt visitSelectRank(Statement.SelectRank node) {
        return constructs.within(
                node.name(), Constructs.Kind.OTHER, id -> new AssociatingConstructs(this).selectRank(node));
    }

    @Override
    public Stmt visitSelectType(Statement.SelectType node) {
        return constructs.within(
                node.name(), Constructs.Kind.OTHER, id -> new AssociatingConstructs(this).selectType(node));
    }

    @Override
    public Stmt visitAssociate(Statement.Associate node) {
        return constructs.within(
                node.name(),
                Constructs.Kind.OTHER,
                id -> new AssociatingConstructs(this).associate(node.range(), node.associations(), node.body()));
    }

    @Override
    public Stmt visitBlock(Statement.Block node) {
        ScopingUnit inner = scope.nested(ScopeKind.BLOCK);
        inner.collect(new Body(node.specification(), node.body(), List.of(), node.range()));
        inner.names().locals().forEach(Declaration::symbol);
        return constructs.within(node.name(), Constructs.Kind.OTHER, id -> {
            List<Stmt> body = in(inner).block(node.body());
            List<SymbolRef> locals = new ArrayList<>();
            for (Declaration local : UnitMembers.inDependencyOrder(inner.names().locals())) {
                if (local.symbol() instanceof Symbol.Variable variable && variable.storage() == Storage.BLOCK_LOCAL) {
                    locals.add(variable.self());
                }
            }
            return new Stmt.Block(node.range(), locals, inner.specification().volatiles(), body);
        });
    }

    @Override
    public Stmt visitCritical(Statement.Critical node) {
        return constructs.within(node.name(), Constructs.Kind.GUARDED, id -> new ImageControls(this).critical(node));
    }

    @Override
    public Stmt visitChangeTeam(Statement.ChangeTeam node) {
        return constructs.within(node.name(), Constructs.Kind.GUARDED, id -> new ImageControls(this).changeTeam(node));
    }

    @Override
    public Stmt visitWhere(Statement.Where node) {
        return new WhereConstruct(this).analyse(node);
    }

    @Override
    public Stmt visitForall(Statement.Forall node) {
        return new Loops(this).forall(node);
    }

    @Override
    public @Nullable Stmt visitContinue(Statement.Continue node) {
        return null;
    }

    @Override
    public @Nullable Stmt visitCycle(Statement.Cycle node) {
        return constructs.cycle(node);
    }

    @Override
    public @Nullable Stmt visitExit(Statement.Exit node) {
        return constructs.exit(node);
    }

    @Override
    public Stmt visitGoTo(Statement.GoTo node) {
        return new Branches(scope).goTo(node);
    }

    @Override
    public Stmt visitComputedGoTo(Statement.ComputedGoTo node) {
        return new Branches(scope).computedGoTo(node);
    }

    @Override
    public Stmt visitAssignedGoTo(Statement.AssignedGoTo node) {
        return new Branches(scope).assignedGoTo(node);
    }

    @Override
    public Stmt visitAssign(Statement.Assign node) {
        return new Branches(scope).assign(node);
    }

    @Override
    public Stmt visitReturn(Statement.Return node) {
        constructs.checkReturn(node.range());
        return new Branches(scope).returnStatement(node);
    }

    @Override
    public Stmt visitStop(Statement.Stop node) {
        return new Branches(scope).stop(node);
    }

    @Override
    public Stmt visitAllocate(Statement.Allocate node) {
        return new AllocateStatement(scope, node).analyse();
    }

    @Override
    public Stmt visitDeallocate(Statement.Deallocate node) {
        return new PointerStatements(scope).deallocate(node);
    }

    @Override
    public Stmt visitNullify(Statement.Nullify node) {
        return new PointerStatements(scope).nullify(node);
    }

    @Override
    public Stmt visitIo(Statement.Io node) {
        return IoStatements.analyse(scope, node, new Loops(this)::head);
    }

    @Override
    public Stmt visitImageControl(Statement.ImageControl node) {
        return new ImageControls(this).statement(node);
    }

    @Override
    public @Nullable Stmt visitFormat(Statement.Format node) {
        FormatChecker.check(node.text(), node.range(), scope.diagnostics());
        return null;
    }

    @Override
    public @Nullable Stmt visitEntry(Statement.Entry node) {
        SubprogramDeclaration subprogram = scope.subprogram();
        SymbolRef entry = subprogram == null ? null : subprogram.entry(node);
        if (entry == null) {
            scope.diagnostics().error(node.range(), StatementMessage.ENTRY_NOT_ALLOWED);
            return null;
        }
        return new Stmt.EntryPoint(node.range(), entry);
    }

    @Override
    public @Nullable Stmt visitDirective(Statement.Directive node) {
        if (node.sentinel().equals("$omp")) {
            scope.diagnostics().notSupported(node.range(), "OpenMP");
        }
        return null;
    }
}
