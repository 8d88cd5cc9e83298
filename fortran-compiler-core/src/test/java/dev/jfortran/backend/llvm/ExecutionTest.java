package dev.jfortran.backend.llvm;

import static dev.jfortran.mlir.FloatType.F32;
import static dev.jfortran.mlir.FloatType.F64;
import static dev.jfortran.mlir.IntegerType.I32;
import static dev.jfortran.mlir.IntegerType.I64;
import static dev.jfortran.mlir.IntegerType.I8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.api.NativeTools;
import dev.jfortran.backend.Mode;
import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Successor;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.MathOp;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.Aliasing;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import dev.jfortran.mlir.dialect.fortran.BoxType;
import dev.jfortran.mlir.dialect.fortran.Global;
import dev.jfortran.mlir.dialect.fortran.Image;
import dev.jfortran.mlir.dialect.fortran.ProcedureType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.mlir.dialect.fortran.Subscript;
import dev.jfortran.passes.Pipeline;
import dev.jfortran.testing.UpstreamTools;
import dev.jfortran.testing.Workspace;
import dev.jfortran.toolchain.Bundle;
import dev.jfortran.toolchain.CodeFlags;
import dev.jfortran.toolchain.Command;
import dev.jfortran.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds programs that check themselves, and runs them through our translation and through upstream's. */
class ExecutionTest {
    @TempDir
    Path folder;

    private final Builder b = new Builder(new IrModule());
    private int checks;

    @Test
    void structuredControlFlowAndBranchesNest() throws IOException {
        run(() -> {
            Value ten = opaque(b.i64(10));
            Value sum = b.forLoop(ten, List.of(b.i64(0)), (i, carried) -> {
                        Block low = b.newBlock();
                        Block high = b.newBlock();
                        Block join = b.newBlock(I64);
                        b.switchOn(i, List.of(0L, 1L, -7L), List.of(low, low, low), high);
                        b.moveTo(low);
                        b.branch(join, b.i64(100));
                        b.moveTo(high);
                        b.branchIf(
                                b.compare(Comparison.LT, i, 9),
                                new Successor(join, List.of(i)),
                                new Successor(join, List.of(b.i64(0))));
                        b.moveTo(join);
                        return List.of(b.add(carried.get(0), join.argument(0)));
                    })
                    .get(0);
            expect(sum, 235);
            expect(b.pow(opaque(b.i32(3)), ten), 59_049);
            expect(b.pow(opaque(b.i32(2)), b.neg(ten)), 0);
            expect(b.pow(opaque(b.i32(-1)), b.i32(-3)), -1);
            expect(b.mul(b.pow(b.real(F64, 2), b.neg(ten)), 1024), 1);
        });
    }

    @Test
    void everyPrecisionReachesItsOwnMathFunctions() throws IOException {
        run(() -> {
            for (FloatType type : FloatType.values()) {
                Value half = opaque(b.real(type, 0.5));
                expectNear(b.math(MathOp.SIN, half), Math.sin(0.5));
                expectNear(b.math(MathOp.ATAN2, half, half), Math.PI / 4);
                expectNear(b.math(MathOp.LOG1P, half), Math.log1p(0.5));
                expectNear(b.math(MathOp.POWF, half, half), Math.sqrt(0.5));
                expectNear(b.math(MathOp.FMA, half, half, half), 0.75);
                expectNear(b.math(MathOp.COPYSIGN, half, b.real(type, -0.0)), -0.5);
                expectNear(b.rem(b.constant(type, 3), b.real(type, 1.25)), 0.5);
                expect(b.math(MathOp.ROUND, half), 1);
                expect(b.math(MathOp.ROUNDEVEN, half), 0);
                expectNear(b.binary(ArithOp.MAXNUMF, b.real(type, Double.NaN), b.fence(b.mul(half, half))), 0.25);
            }
            expect(b.math(MathOp.CTLZ, opaque(b.i32(0))), 32);
            expect(b.math(MathOp.CTPOP, opaque(b.constant(IntegerType.I128, -1))), 128);
            expect(b.abs(opaque(b.i32(-4))), 4);
        });
    }

    @Test
    void complexNumbersPassToAndFromLibmAndDivideWithoutOverflow() throws IOException {
        run(() -> {
            for (FloatType type : FloatType.values()) {
                Value z = opaque(b.complex(b.constant(type, -3), b.constant(type, 4)));
                Value root = b.math(MathOp.SQRT, z);
                expectNear(b.re(root), 1);
                expectNear(b.im(root), 2);
                expectNear(b.abs(b.sub(b.mul(root, root), z)), 0);
                expectNear(b.abs(b.sub(b.div(z, root), root)), 0);
                expectNear(b.im(b.div(root, b.complex(b.im(root), b.re(root)))), 0.6);
                expectNear(b.im(b.pow(z, b.constant(z.type(), 1))), 4);
            }
            Value huge = opaque(b.complex(b.real(F32, 1e30), b.real(F32, 1e30)));
            expectNear(b.re(b.div(huge, opaque(huge))), 1);
        });
    }

    @Test
    void complexArgumentsBeyondTheRegistersAndSeveralResultsArrive() throws IOException {
        List<Type> inputs = new ArrayList<>(List.of(F64, ComplexType.C80, ComplexType.C128));
        inputs.addAll(Collections.nCopies(5, ComplexType.C64));
        inputs.addAll(Collections.nCopies(3, ComplexType.C32));
        Signature signature = Signature.of(inputs, List.of(ComplexType.C64, I32));
        b.function(
                "total",
                signature,
                Linkage.INTERNAL,
                parameters -> b.returnValues(List.of(
                        parameters.stream()
                                .map(p -> b.convert(p, ComplexType.C64))
                                .reduce(b::add)
                                .orElseThrow(),
                        b.i32(7))));
        run(() -> {
            Value z = b.complex(b.real(F64, 1), b.real(F64, 2));
            List<Value> results = b.call(
                    b.addressOf("total", ProcedureType.ADDRESS),
                    signature,
                    inputs.stream().map(t -> b.convert(z, t)).toList());
            expect(b.re(results.get(0)), 11);
            expect(b.im(results.get(0)), 20);
            expect(results.get(1), 7);
        });
    }

    @Test
    void aFunctionMayBeCalledWithOtherSignatures() throws IOException {
        b.function(
                "early",
                Signature.of(List.of(), List.of()),
                Linkage.INTERNAL,
                unused -> b.call("late", List.of(), List.of(b.i32(1), b.i32(2))));
        b.function("late", Signature.of(List.of(I32), List.of(I32)), Linkage.EXTERNAL, b::returnValues);
        run(() ->
                expect(b.call("late", List.of(I32), List.of(b.i32(5), b.i64(6))).get(0), 5));
    }

    @Test
    void imagesHoldBytesRepeatsAndAddresses() throws IOException {
        Image image = new Image(List.of(
                new Image.Address("odd \"name\"", 4),
                Image.Bytes.repeated(new byte[] {-2, 1, 0, 0}, 3001),
                new Image.Zeros(4),
                Image.Bytes.repeated(new byte[] {'"', '\\', -1}, 2)));
        b.global("odd \"name\"", Global.variable(8, 4, Linkage.COMMON));
        b.global("odd \"name\"", Global.variable(4, 4, Linkage.COMMON));
        b.global("table", Global.variable(20_000, 8, Linkage.EXTERNAL).withImage(image));
        run(() -> {
            Value table = b.addressOf("table", RefType.BYTES);
            expect(b.load(b.field(table, 8 + 4 * 3000, "last", I32)), 510);
            expect(b.load(b.field(table, 8 + 4 * 3001, "gap", I32)), 0);
            expect(b.load(b.field(table, 8 + 4 * 3002 + 5, "byte", I8)), -1);
            b.store(b.i32(9), b.load(RefType.of(I32), table));
            expect(b.load(b.field(b.addressOf("odd \"name\"", RefType.BYTES), 4, "second", I32)), 9);
            byte[] pattern = {0, '"', '\\', '\r', '\n', -1, 0};
            Value large = b.constantData(new Image(List.of(Image.Bytes.repeated(pattern, 10_000))), I8);
            for (int i = 0; i < pattern.length; i++) {
                expect(b.load(b.offset(large, b.i64(69_993 + i), I8)), pattern[i]);
            }
        });
    }

    @Test
    void overlappingAssignmentsReadTheOldValues() throws IOException {
        run(() -> {
            Value box = b.allocaBox(BoxType.of(I64, 1), "a");
            Value n = opaque(b.i64(1000));
            b.boxSetAddr(box, b.temporary(I64, b.mul(n, 8)));
            b.boxSet(box, BoxField.STRIDE, b.i64(0), b.i64(8));
            Value a = b.view(
                    b.boxAddr(b.declare(box, "a", Aliasing.LOCAL)),
                    List.of(n),
                    List.of(b.boxGet(box, BoxField.STRIDE, b.i64(0))));
            b.assign(b.elemental(List.of(n), i -> i.get(0)), a);
            b.assign(b.valuesOf(b.section(a, List.of(Subscript.range(b.add(n, -1), b.i64(-1), n)))), a);
            Value rest = b.add(n, -1);
            b.assign(
                    b.valuesOf(b.section(a, List.of(Subscript.range(b.i64(0), b.i64(1), rest)))),
                    b.section(a, List.of(Subscript.range(b.i64(1), b.i64(1), rest))));
            expect(b.load(b.element(a, List.of(b.i64(999)))), 1);
            expect(b.load(b.element(a, List.of(b.i64(2)))), 998);
        });
    }

    /** The same value, which no pass can see through. */
    private Value opaque(Value value) {
        Value slot = b.volatileCast(b.alloca(value.type(), ""), true);
        b.store(value, slot);
        return b.load(slot);
    }

    private void expect(Value value, long expected) {
        check(b.compare(Comparison.EQ, value, expected));
    }

    private void expectNear(Value value, double expected) {
        check(b.compare(Comparison.LT, b.abs(b.sub(b.convert(value, F64), b.real(F64, expected))), b.real(F64, 1e-5)));
    }

    /** Exits with the number of the check if it fails. */
    private void check(Value condition) {
        int number = ++checks;
        b.ifThen(b.not(condition), () -> {
            b.call("exit", List.of(), List.of(b.i32(number)));
            b.unreachable();
        });
    }

    private void run(Runnable main) throws IOException {
        b.setLocation(new Location.Source("main \"1\".f90", 1, 1));
        b.function("main", Signature.of(List.of(), List.of(I32)), Linkage.EXTERNAL, unused -> {
            b.setLocation(new Location.Source("included.inc", 2, 70_000));
            main.run();
            b.returnValues(List.of(b.i32(0)));
        });
        Verifier.verify(b.module());
        IrModule expanded = new Pipeline(true, true).run(b.module());
        for (int level : new int[] {0, 2}) {
            LlvmOptions options = new LlvmOptions(level > 0, false, true, true);
            IrModule lowered = LlvmLowering.lower(expanded, options);
            Verifier.verify(lowered);
            LlvmUnit unit = new LlvmUnit(false);
            unit.add(LlvmTranslator.translate(lowered, options), Mode.EXPORTED);
            Path object = folder.resolve("ours.o");
            Command.Outcome outcome =
                    toolchain().llvm().compileIr(unit.finish(), new CodeFlags(level, "generic"), true, object);
            assertThat(outcome.errors()).isEmpty();
            linkAndRun(object);
        }
        UpstreamTools upstream = new UpstreamTools(new Workspace(folder));
        upstream.verify(Printer.printWithLocations(b.module()));
        linkAndRun(upstream.compile(
                Printer.print(LlvmLowering.lower(expanded, new LlvmOptions(false, false, true, false)))));
    }

    private static Toolchain toolchain() {
        Path cache = NativeTools.defaultCacheDirectory();
        return new Toolchain(
                () -> NativeTools.unpackLlvm(() -> Path.of(System.getProperty("jfortran.llvmJar")), cache),
                () -> Bundle.unpackRuntime(cache));
    }

    private void linkAndRun(Path object) throws IOException {
        Command.Outcome linked = toolchain()
                .llvm()
                .link(toolchain().newLink(false).files(List.of(object)), folder, folder.resolve("program"));
        assertThat(linked.errors()).isEmpty();
        new Workspace(folder).run("program");
    }
}
