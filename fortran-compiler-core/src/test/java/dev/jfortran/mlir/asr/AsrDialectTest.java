package dev.jfortran.mlir.asr;

import static dev.jfortran.asr.Trees.INTEGER;
import static dev.jfortran.asr.Trees.assign;
import static dev.jfortran.asr.Trees.literal;
import static dev.jfortran.asr.Trees.procedure;
import static dev.jfortran.asr.Trees.ref;
import static dev.jfortran.asr.Trees.use;
import static dev.jfortran.asr.Trees.variable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.asr.Expr;
import dev.jfortran.asr.LoopControl;
import dev.jfortran.asr.Node;
import dev.jfortran.asr.RandomTrees;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Verifier;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class AsrDialectTest {
    private static final Stmt LOOP = new Stmt.DoLoop(
            77, 1, new LoopControl(ref("p::i"), literal(1), literal(9), null), List.of(assign("p::i", use("p::i"))));
    private static final Symbol PROCEDURE = procedure("p", List.of(variable("p::i", INTEGER, Storage.DUMMY)), LOOP);

    @Test
    void theViewOfEveryConstructorMirrorsItsRecord() throws ReflectiveOperationException {
        Symbol everything = RandomTrees.everything();
        IrModule module = new IrModule();

        assertMirrors(AsrDialect.convert(everything, Locator.NONE, module), everything);
        Verifier.verify(module);
    }

    private static void assertMirrors(@Nullable Object view, @Nullable Object tree)
            throws ReflectiveOperationException {
        if (view instanceof NodeOp op && tree instanceof Node node) {
            assertThat(op.getClass().getSimpleName()).startsWith(node.getClass().getSimpleName());
            for (RecordComponent field : node.getClass().getRecordComponents()) {
                assertMirrors(
                        op.getClass().getMethod(field.getName()).invoke(op),
                        field.getAccessor().invoke(node));
            }
        } else if (view instanceof List<?> views && tree instanceof List<?> trees) {
            assertThat(views).hasSameSizeAs(trees);
            for (int i = 0; i < trees.size(); i++) {
                assertMirrors(views.get(i), trees.get(i));
            }
        } else {
            assertThat(view).isEqualTo(tree);
        }
    }

    @Test
    void aDumpNamesRegionsAndShowsTypesAndSymbols() {
        assertThat(Printer.print(AsrDialect.module(List.of(PROCEDURE), Locator.NONE)))
                .containsSubsequence(
                        "\"asr.symbol.procedure\"() ({ // symtab",
                        "{self = @p::@i, type = !asr.integer<4>, storage = #asr.dummy",
                        "{ // metadata",
                        "\"asr.metadata\"() {form = #asr.external, dummies = [@p::@i]}",
                        "\"asr.stmt.do_loop\"() ({ // head",
                        "\"asr.loop_control\"(%0, %1)",
                        "{ // body",
                        "\"asr.expr.var\"() {variable = @p::@i} : () -> !asr.integer<4>")
                .doesNotContain("range");
    }

    @Test
    void aNodeWithoutARangeIsLocatedAtItsParent() {
        StmtOp.DoLoop loop = (StmtOp.DoLoop) AsrDialect.convert(LOOP, Location.Id::new);

        assertThat(loop.head().location()).isEqualTo(new Location.Id(77));
        assertThat(loop.children()).containsExactly(loop.head(), loop.body().get(0));
    }

    @Test
    void aLoweringMustHandleEveryConstructor() {
        assertThat(StmtOp.Lowering.class.getMethods())
                .hasSameSizeAs(Stmt.class.getPermittedSubclasses())
                .allMatch(method -> Modifier.isAbstract(method.getModifiers()));
        assertThat(ExprOp.Lowering.class.getMethods())
                .hasSameSizeAs(Expr.class.getPermittedSubclasses())
                .allMatch(method -> Modifier.isAbstract(method.getModifiers()));
    }

    @Test
    void aVeryLongBodyConverts() {
        Symbol longBody = procedure("p", List.of()).withBody(Collections.nCopies(100_000, assign("x", literal(1))));

        assertThat(((SymbolOp.Procedure) AsrDialect.convert(longBody, Locator.NONE)).body())
                .hasSize(100_000);
    }
}
