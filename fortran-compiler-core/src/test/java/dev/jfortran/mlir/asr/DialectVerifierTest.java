package dev.jfortran.mlir.asr;

import static dev.jfortran.asr.Trees.INTEGER;
import static dev.jfortran.asr.Trees.assign;
import static dev.jfortran.asr.Trees.derived;
import static dev.jfortran.asr.Trees.literal;
import static dev.jfortran.asr.Trees.procedure;
import static dev.jfortran.asr.Trees.ref;
import static dev.jfortran.asr.Trees.use;
import static dev.jfortran.asr.Trees.variable;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jfortran.asr.LoopControl;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolIndex;
import dev.jfortran.asr.Trees;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.VerificationException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DialectVerifierTest {
    private static final Symbol COUNTER = variable("p::i", INTEGER, Storage.LOCAL);
    private static final Stmt LOOP = new Stmt.DoLoop(
            0, 1, new LoopControl(ref("p::i"), literal(1), literal(9), null), List.of(assign("m::x", use("p::i"))));

    private final IrModule module = new IrModule();
    private final SymbolOp.Procedure scope = (SymbolOp.Procedure) add(procedure("p", List.of(COUNTER), LOOP));
    private final StmtOp.DoLoop loop = (StmtOp.DoLoop) scope.body().get(0);
    private final Block head = loop.operation().region(0).entry();
    private final Block body = loop.operation().region(1).entry();
    private final AsrBuilder builder = new AsrBuilder(body, Locator.NONE);
    private final Value value = builder.exprVar(0, INTEGER, ref("p::i")).result();

    private SymbolOp add(Symbol definition) {
        return AsrDialect.convert(definition, Locator.NONE, module);
    }

    private static Operation bare(OpKind kind, Value... operands) {
        return new Operation(kind, Location.UNKNOWN, List.of(), Attributes.NONE, operands);
    }

    private void verify() {
        AsrDialect.verify(
                module,
                SymbolIndex.of(List.of(
                        variable("m::x", INTEGER, Storage.SAVED), variable("p::gone", INTEGER, Storage.LOCAL))));
    }

    private void assertBroken(String rule) {
        assertThatThrownBy(this::verify)
                .isInstanceOf(VerificationException.class)
                .hasMessageContaining(rule);
    }

    @Test
    void acceptsWhatTheConversionBuilds() {
        assertThatCode(this::verify).doesNotThrowAnyException();
    }

    @Test
    void rejectsAMissingAttribute() {
        body.append(bare(AsrOp.STMT_GO_TO));
        assertBroken("'asr.stmt.go_to' lacks its field 'label'");
    }

    @Test
    void rejectsAnAttributeOfAnotherType() {
        builder.stmtGoTo(0, 10).setAttribute("label", new AsrAttribute("ten"));
        assertBroken("needs a value of type int in its field 'label'");
    }

    @Test
    void rejectsAListWithAnItemOfAnotherType() {
        builder.stmtComputedGoTo(0, value, List.of(1)).setAttribute("labels", new AsrAttribute(List.of(1, "two")));
        assertBroken("needs a value of type int in its field 'labels'");
    }

    @Test
    void rejectsAMissingOperand() {
        body.append(bare(AsrOp.STMT_ASSIGNMENT, value));
        assertBroken("lacks its field 'value'");
    }

    @Test
    void rejectsAnExtraOperand() {
        body.append(bare(AsrOp.STMT_ASSIGNMENT, value, value, value));
        assertBroken("has several values in its field 'value'");
    }

    @Test
    void rejectsOperandGroupsThatDoNotAddUp() {
        builder.stmtStop(0, false, value, null).setAttribute(OperandSegments.NAME, new OperandSegments(1, 1));
        assertBroken("has operand group sizes that do not match its operands");
    }

    @Test
    void rejectsAnOperandOfAnotherKind() {
        builder.stmtAssignment(0, value, builder.subscriptSingle(0, value).result());
        assertBroken("cannot hold 'asr.subscript.single' in its field 'value'");
    }

    @Test
    void rejectsAnExpressionWithoutAResult() {
        module.add(bare(AsrOp.EXPR_ABSENT));
        assertBroken("has the wrong number of results");
    }

    @Test
    void rejectsAResultOfAForeignType() {
        Type foreign = out -> out.append("i32");
        body.append(new Operation(AsrOp.EXPR_ABSENT, Location.UNKNOWN, List.of(foreign), Attributes.NONE));
        assertBroken("needs a result of an ASR type");
    }

    @Test
    void rejectsALoopWithoutItsRegions() {
        body.append(bare(AsrOp.STMT_DO_LOOP));
        assertBroken("has the wrong number of regions");
    }

    @Test
    void rejectsAnEmptyHead() {
        Operation headless = body.append(bare(AsrOp.STMT_DO_LOOP));
        headless.setAttribute("id", new AsrAttribute(2));
        headless.addRegion();
        headless.addRegion();
        assertBroken("lacks its field 'head'");
    }

    @Test
    void rejectsAStatementInAHead() {
        head.insertBefore(head.first(), bare(AsrOp.STMT_RETURN));
        assertBroken("cannot hold 'asr.stmt.return' in its region 'head'");
    }

    @Test
    void rejectsAHeadThatYieldsNothing() {
        head.terminator().remove();
        assertBroken("needs an asr.yield in its region 'head'");
    }

    @Test
    void rejectsAYieldInABody() {
        builder.yieldValues(0, List.of(value));
        assertBroken("cannot hold 'asr.yield' in its region 'body'");
    }

    @Test
    void rejectsASymbolInABody() {
        builder.symbolGeneric(0, ref("p::g"), List.of());
        assertBroken("cannot hold 'asr.symbol.generic' in its field 'body'");
    }

    @Test
    void rejectsAStatementInASymtab() {
        scope.operation().region(0).entry().append(bare(AsrOp.STMT_RETURN));
        assertBroken("cannot hold 'asr.stmt.return' in its field 'symbols'");
    }

    @Test
    void rejectsSeveralBlocks() {
        head.region().addBlock().append(bare(FrameOp.YIELD));
        assertBroken("has several blocks in its region 'head'");
    }

    @Test
    void rejectsBlockArguments() {
        body.addArgument(AsrType.PART);
        assertBroken("has block arguments in its region 'body'");
    }

    @Test
    void rejectsAScopeWithoutItsThreeRegions() {
        module.add(bare(AsrOp.SYMBOL_PROGRAM)).addRegion();
        assertBroken("needs symtab, metadata and body regions");
    }

    @Test
    void rejectsAScopeWithoutMetadata() {
        scope.operation().region(1).entry().terminator().remove();
        assertBroken("needs one asr.metadata in its region 'metadata'");
    }

    @Test
    void rejectsAModuleWithABody() {
        add(Trees.module("n", Set.of())).operation().region(2).addBlock().append(bare(AsrOp.STMT_RETURN));
        assertBroken("must leave its region 'body' empty");
    }

    @Test
    void rejectsAReferenceToNothing() {
        builder.exprVar(0, INTEGER, ref("m::y"));
        assertBroken("names the undeclared symbol 'm::y'");
    }

    @Test
    void rejectsAReferenceToALocalThatTheSymtabLacks() {
        builder.exprVar(0, INTEGER, ref("p::gone"));
        assertBroken("names the undeclared symbol 'p::gone'");
    }

    @Test
    void rejectsATypeThatNamesNothing() {
        builder.exprNullPointer(0, derived("m::t"));
        assertBroken("names the undeclared symbol 'm::t'");
    }

    @Test
    void rejectsMetadataThatNamesNothing() {
        add(procedure("q", List.of()).withResult(ref("q::r")));
        assertBroken("names the undeclared symbol 'q::r'");
    }

    @Test
    void rejectsASymbolThatIsDefinedTwice() {
        add(procedure("p", List.of()));
        assertBroken("defines 'p' again");
    }

    @Test
    void rejectsASymbolOutsideTheScopeOfItsPath() {
        add(procedure("q", List.of(variable("p::j", INTEGER, Storage.LOCAL))));
        assertBroken("defines 'p::j' in the scope 'q'");
    }
}
