package dev.jfortran.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolIndex;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.codegen.emit.CodeGenVisitor;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.FallThroughVisitor;
import dev.jfortran.codegen.emit.LocationGenerator;
import dev.jfortran.codegen.emit.RuntimeSettings;
import dev.jfortran.codegen.emit.SymbolGenerator;
import dev.jfortran.codegen.emit.UnsupportedFeatureException;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.asr.AsrDialect;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.asr.SymbolOp;
import dev.jfortran.semantics.Analyzer;
import dev.jfortran.semantics.scope.LanguageOptions;
import dev.jfortran.semantics.scope.ModuleLoader;
import dev.jfortran.source.SourceOptions;
import dev.jfortran.syntax.ParsedFile;
import dev.jfortran.syntax.Parser;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CodeGenDriverTest {
    private static final String SOURCE = """
            module m
              type :: point
                real(8) :: x
                integer(1) :: tag
              end type
              integer :: calls
            contains
              pure integer function scaled(n)
                integer, intent(in) :: n
                scaled = 3 * (n + 1000)
              end function
              subroutine tally(p)
                type(point) :: p
                calls = scaled(calls) + p%tag
              end subroutine
            end module
            """;
    private static final SymbolRef MODULE = SymbolRef.top("m");
    private static final SymbolRef SCALED = MODULE.child("scaled");
    private static final SymbolRef TALLY = MODULE.child("tally");

    private ParsedFile parsed;
    private SymbolSource symbols;

    @BeforeEach
    void analyse() {
        Path file = Path.of("m.f90");
        parsed = Parser.parse(file, SOURCE.getBytes(StandardCharsets.UTF_8), SourceOptions.of(file));
        List<Symbol> units = Analyzer.analyse(
                        parsed.ast(), new NoModules(), LanguageOptions.DEFAULT, parsed.diagnostics())
                .units();
        assertThat(parsed.diagnostics().list()).isEmpty();
        symbols = SymbolIndex.of(units);
    }

    private static final class NoModules implements ModuleLoader {
        @Override
        public Exports module(String name, boolean intrinsic) {
            return null;
        }

        @Override
        public Parent parent(String ancestor, String submodule) {
            return null;
        }

        @Override
        public SymbolSource symbols() {
            return ref -> null;
        }
    }

    private CodeGenDriver driver(boolean markUnsupported, CodeGenExtension... extensions) {
        CodeGenOptions options =
                new CodeGenOptions(markUnsupported, RuntimeSettings.DEFAULT, Set.of(), List.of(extensions));
        return new CodeGenDriver(symbols, new DataLayout(symbols), options);
    }

    private SymbolOp convert(Symbol symbol) {
        return AsrDialect.convert(
                symbol,
                range -> new Location.Source(
                        "m.f90",
                        parsed.diagnostics().sourceMap().position(range).line(),
                        1));
    }

    private IrModule emit(CodeGenDriver driver, Symbol definition) {
        driver.emit(convert(definition));
        driver.finish();
        driver.verify();
        return driver.freeze();
    }

    private static CodeGenExtension visiting(CodeGenVisitor visitor) {
        return new CodeGenExtension() {
            @Override
            public List<CodeGenVisitor> visitors() {
                return List.of(visitor);
            }
        };
    }

    private static List<Location> locationsOf(IrModule module, String operation) {
        List<Location> locations = new ArrayList<>();
        module.walk(op -> {
            if (op.kind().opName().equals(operation)) {
                locations.add(op.location());
            }
        });
        return locations;
    }

    @Test
    void aWholeUnitDefinesAllThatItHolds() {
        IrModule module = emit(driver(false), symbols.get(MODULE));
        assertThat(module.lookup("m_M_scaled").region(0).isEmpty()).isFalse();
        assertThat(module.lookup("m_M_tally").region(0).isEmpty()).isFalse();
        assertThat(module.lookup("m_M_calls")).isNotNull();
    }

    @Test
    void aChosenProcedureOnlyRefersToTheOthers() {
        CodeGenDriver driver = driver(false);
        IrModule module = emit(driver, symbols.get(TALLY));
        assertThat(module.lookup("m_M_scaled").region(0).isEmpty()).isTrue();
        assertThat(driver.references()).containsOnlyKeys(SCALED, MODULE.child("calls"));
    }

    @Test
    void aPrototypeHasNoBodyButHasTheProceduresAttributes() {
        CodeGenDriver driver = driver(false);
        driver.emitPrototype((SymbolOp.Procedure) convert(symbols.get(SCALED)));
        driver.verify();
        IrModule module = driver.freeze();
        assertThat(module.lookup("m_M_scaled").region(0).isEmpty()).isTrue();
        assertThat(Printer.print(module)).contains("fortran.name = \"scaled\"", "fortran.pure");
    }

    @Test
    void finishingRecordsTheLayoutOfTheTypesUsed() {
        assertThat(Printer.print(emit(driver(false), symbols.get(TALLY))))
                .containsPattern("fortran.layout = .*record<\"point\", 16, 8>, size = 16");
    }

    @Test
    void aFrozenModuleTakesNothingMore() {
        CodeGenDriver driver = driver(false);
        emit(driver, symbols.get(SCALED));
        assertThatThrownBy(() -> driver.emit(convert(symbols.get(TALLY)))).hasMessageContaining("frozen");
    }

    @Test
    void locationsAreSourceLinesByDefault() {
        assertThat(locationsOf(emit(driver(false), symbols.get(SCALED)), "arith.muli"))
                .containsExactly(new Location.Source("m.f90", 10, 1));
    }

    @Test
    void locationsMayBeConsecutiveIds() {
        CodeGenExtension numbering = new CodeGenExtension() {
            @Override
            public LocationGenerator locationGenerator(LocationGenerator current) {
                return LocationGenerator.consecutiveIds();
            }
        };
        IrModule module = emit(driver(false, numbering), symbols.get(SCALED));
        Location.Id product = (Location.Id) locationsOf(module, "arith.muli").get(0);
        Location.Id sum = (Location.Id) locationsOf(module, "arith.addi").get(0);
        assertThat(sum.id()).isGreaterThan(product.id());
    }

    @Test
    void aSymbolGeneratorNamesDefinitionsAndUses() {
        CodeGenExtension prefixing = new CodeGenExtension() {
            @Override
            public SymbolGenerator symbolGenerator(SymbolGenerator current) {
                return symbol -> "my_" + current.name(symbol);
            }
        };
        assertThat(Printer.print(emit(driver(false, prefixing), symbols.get(TALLY))))
                .contains("@my_m_M_tally", "@my_m_M_scaled", "@my_m_M_calls")
                .doesNotContain("@m_M_");
    }

    @Test
    void childrenReenterAtTheHeadOfTheChain() {
        CodeGenVisitor literalsAreSeven = new FallThroughVisitor() {
            @Override
            public Entity visit(ExprOp expression, Context context) {
                return expression instanceof ExprOp.Literal
                        ? Scalar.of(expression.type(), context.builder().i32(7))
                        : null;
            }
        };
        assertThat(Printer.print(emit(driver(false, visiting(literalsAreSeven)), symbols.get(SCALED))))
                .contains("constant 7")
                .doesNotContain("1000");
    }

    @Test
    void aVisitorCanWrapTheRestOfTheChain() {
        CodeGenVisitor tracing = new FallThroughVisitor() {
            @Override
            public boolean visitBody(SymbolOp owner, List<StmtOp> body, Context context) {
                context.builder().call("entered", List.of(), List.of());
                return context.module().visitors().after(this).visitBody(owner, body, context);
            }
        };
        assertThat(Printer.print(emit(driver(false, visiting(tracing)), symbols.get(SCALED))))
                .containsSubsequence("call @entered", "arith.muli");
    }

    /** The function, with its expression replaced by one that nothing lowers. */
    private Symbol withUnknownIntrinsic() {
        Symbol.Procedure procedure = symbols.procedure(SCALED);
        Stmt.Assignment assignment = (Stmt.Assignment) procedure.body().get(0);
        Expr unknown =
                new Expr.IntrinsicCall(assignment.value().range(), new DataType.IntegerType(4), "novel", List.of());
        return procedure.withBody(List.of(assignment.withValue(unknown)));
    }

    @Test
    void whatNoVisitorLowersIsALocatedError() {
        assertThatThrownBy(() -> emit(driver(false), withUnknownIntrinsic()))
                .isInstanceOfSatisfying(UnsupportedFeatureException.class, error -> {
                    assertThat(error).hasMessage("the intrinsic function 'novel' is not supported yet");
                    assertThat(parsed.diagnostics()
                                    .sourceMap()
                                    .position(error.range())
                                    .line())
                            .isEqualTo(10);
                });
    }

    @Test
    void aDumpShowsWhatIsUnsupportedAndTheDriverListsIt() {
        CodeGenDriver driver = driver(true);
        assertThat(Printer.print(emit(driver, withUnknownIntrinsic()))).contains("\"unsupported.node\"", "'novel'");
        assertThat(driver.unsupported()).hasSize(1);
    }
}
