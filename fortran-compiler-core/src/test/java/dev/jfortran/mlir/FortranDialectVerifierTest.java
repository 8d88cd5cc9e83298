package dev.jfortran.mlir;

import static dev.jfortran.mlir.BrokenIr.rejects;
import static dev.jfortran.mlir.FloatType.F32;
import static dev.jfortran.mlir.IntegerType.I1;
import static dev.jfortran.mlir.IntegerType.I32;
import static dev.jfortran.mlir.IntegerType.I64;

import dev.jfortran.mlir.builder.Assignment;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.ArrayOp;
import dev.jfortran.mlir.dialect.fortran.ArrayType;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import dev.jfortran.mlir.dialect.fortran.BoxOp;
import dev.jfortran.mlir.dialect.fortran.BoxType;
import dev.jfortran.mlir.dialect.fortran.FortranOp;
import dev.jfortran.mlir.dialect.fortran.Global;
import dev.jfortran.mlir.dialect.fortran.Image;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import dev.jfortran.mlir.dialect.fortran.ProcedureType;
import dev.jfortran.mlir.dialect.fortran.RecordType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.mlir.dialect.fortran.Subscript;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FortranDialectVerifierTest {
    private static final RefType REF = RefType.of(I32);
    private static final RefType VOLATILE = RefType.of(I32, true);
    private static final BoxType BOX = BoxType.of(I32, 1);
    private static final ArrayType ARRAY = new ArrayType(I32, 1, false);
    private static final String VOLATILITY = "' must not drop or invent volatility";

    private static Value array(BrokenIr ir, RefType base) {
        return ir.b.view(ir.any(base), List.of(ir.b.i64(2)), List.of(ir.b.i64(4)));
    }

    private static Value expression(BrokenIr ir, int rank) {
        return ir.b.elemental(Collections.nCopies(rank, ir.b.i64(2)), i -> ir.any(I32));
    }

    private static Assignment assignment(BrokenIr ir, Value size) {
        return Assignment.of(expression(ir, 1), array(ir, REF), size, (value, place) -> {});
    }

    @TestFactory
    List<DynamicTest> volatility() {
        return List.of(
                rejects("cast" + VOLATILITY, ir -> ir.op(MemoryOp.CAST, REF, VOLATILE)),
                rejects("cast" + VOLATILITY, ir -> ir.op(MemoryOp.CAST, VOLATILE, I64)),
                rejects("offset" + VOLATILITY, ir -> ir.op(MemoryOp.OFFSET, VOLATILE, REF, I64)),
                rejects("field" + VOLATILITY, ir -> ir.op(MemoryOp.FIELD, REF, VOLATILE)),
                rejects("declare" + VOLATILITY, ir -> ir.op(MemoryOp.DECLARE, REF, VOLATILE)),
                rejects("box_addr" + VOLATILITY, ir -> ir.op(BoxOp.BOX_ADDR, REF, BOX.withVolatile(true))),
                rejects("view" + VOLATILITY, ir -> ir.op(ArrayOp.VIEW, ARRAY, VOLATILE, I64, I64)),
                rejects(
                        "project" + VOLATILITY,
                        ir -> ir.b.create(ArrayOp.PROJECT, ARRAY, array(ir, VOLATILE), ir.any(I64))),
                rejects(
                        "element" + VOLATILITY,
                        ir -> ir.b.create(ArrayOp.ELEMENT, REF, array(ir, VOLATILE), ir.any(I64))),
                rejects("section" + VOLATILITY, ir -> {
                    ir.b.section(array(ir, REF), List.of(Subscript.index(ir.any(I64))))
                            .definer()
                            .setOperand(0, early(ir));
                }),
                rejects(
                        "must change volatility and nothing else",
                        ir -> ir.op(MemoryOp.VOLATILE_CAST, RefType.of(F32), VOLATILE)),
                rejects(
                        "'fortran.store' must access the type",
                        ir -> ir.statement(MemoryOp.STORE, VOLATILE, RefType.of(REF))));
    }

    /** A volatile array, defined before the last operation. */
    private static Value early(BrokenIr ir) {
        Operation last = ir.last();
        last.remove();
        Value array = array(ir, VOLATILE);
        ir.b.insert(last);
        return array;
    }

    @TestFactory
    List<DynamicTest> memory() {
        Global small = Global.variable(1, 1, Linkage.INTERNAL);
        return List.of(
                rejects("needs a RefType, not i32", ir -> ir.op(MemoryOp.LOAD, I32, I32)),
                rejects("'fortran.load' must access the type", ir -> ir.op(MemoryOp.LOAD, I64, REF)),
                rejects(
                        "cannot access a value of this type",
                        ir -> ir.b.load(ir.b.alloca(new RecordType("t", 8, 8), ""))),
                rejects("must be in the entry block", ir -> ir.b.ifThen(ir.any(I1), () -> ir.op(MemoryOp.ALLOCA, REF))),
                rejects("must give a reference or a box", ir -> ir.op(MemoryOp.ALLOCA, I32)),
                rejects("needs i64 indices and sizes", ir -> ir.b.temporary(I32, ir.any(I32))),
                rejects("'fortran.declare' must keep the type", ir -> ir.op(MemoryOp.DECLARE, BOX, REF)),
                rejects("needs the attribute 'offset'", ir -> ir.op(MemoryOp.FIELD, REF, REF)),
                rejects("converts only among addresses and i64", ir -> ir.op(MemoryOp.CAST, I32, REF)),
                rejects("needs an address", ir -> ir.op(MemoryOp.NULL, I64)),
                rejects("must give an i1", ir -> ir.op(MemoryOp.IS_NULL, I32, REF)),
                rejects("needs an i8 to fill with", ir -> ir.statement(MemoryOp.FILL, REF, I32, I64)),
                rejects("'fortran.global' must be at the top", ir -> ir.statement(MemoryOp.GLOBAL)),
                rejects("a power of two", ir -> ir.b.global("g", Global.variable(3, 3, Linkage.INTERNAL))),
                rejects(
                        "has an image larger than itself",
                        ir -> ir.b.global("g", small.withImage(Image.of(new byte[2])))),
                rejects("holds the address of an undeclared symbol", ir -> {
                    ir.b.global("g", small);
                    ir.b.module()
                            .lookup("g")
                            .setAttribute(
                                    Global.NAME,
                                    Global.constant(
                                            new Image(List.of(new Image.Address("h", 0))), 8, Linkage.INTERNAL));
                }),
                rejects(
                        "must access the type that the field has",
                        ir -> ir.b.boxSet(ir.any(BOX), BoxField.RANK, ir.any(I32))),
                rejects(
                        "'fortran.box_get' has the wrong number of operands",
                        ir -> ir.b.boxGet(ir.any(BOX), BoxField.EXTENT)));
    }

    @TestFactory
    List<DynamicTest> values() {
        return List.of(
                rejects("'fortran.undef' cannot give a value of this type", ir -> ir.any(ARRAY)),
                rejects("'fortran.fence' does not apply", ir -> ir.op(FortranOp.FENCE, I32, I32)),
                rejects("needs a procedure to call", ir -> ir.statement(FortranOp.CALL, REF)),
                rejects(
                        "'fortran.call' does not match the signature",
                        ir -> ir.b.call(
                                ir.any(ProcedureType.ADDRESS),
                                Signature.of(List.of(I32), List.of()),
                                List.of(ir.any(F32)))));
    }

    @TestFactory
    List<DynamicTest> arrays() {
        return List.of(
                rejects(
                        "'fortran.view' must keep the element type",
                        ir -> ir.op(ArrayOp.VIEW, ARRAY, RefType.of(F32), I64, I64)),
                rejects(
                        "must give one dimension for each range",
                        ir -> ir.b.create(
                                ArrayOp.SECTION,
                                ARRAY,
                                Attributes.of(ArrayOp.RANGES, IntegerAttr.of(0)),
                                array(ir, REF),
                                ir.any(I64))),
                rejects(
                        "must keep the rank",
                        ir -> ir.b.create(ArrayOp.PROJECT, new ArrayType(I32, 2, false), array(ir, REF), ir.any(I64))),
                rejects(
                        "'fortran.element' has the wrong number of operands",
                        ir -> ir.b.element(array(ir, REF), List.of())),
                rejects(
                        "'fortran.element' must keep the element type",
                        ir -> ir.b.create(ArrayOp.ELEMENT, RefType.of(F32), array(ir, REF), ir.any(I64))),
                rejects(
                        "'fortran.elemental' cannot give a value",
                        ir -> ir.b.elemental(List.of(), i -> array(ir, REF))),
                rejects(
                        "'fortran.apply' must keep the element type",
                        ir -> ir.b.create(ArrayOp.APPLY, F32, expression(ir, 0))),
                rejects(
                        "needs an array or an expression of references",
                        ir -> ir.b.assign(
                                Assignment.of(expression(ir, 1), expression(ir, 1), ir.any(I64), (x, y) -> {}))),
                rejects(
                        "needs a source and a target of one rank",
                        ir -> ir.b.assign(expression(ir, 2), array(ir, REF))),
                rejects("needs an i64 element size", ir -> ir.b.assign(assignment(ir, ir.any(I32)))),
                rejects(
                        "needs a mask of i1",
                        ir -> ir.b.assign(assignment(ir, ir.any(I64)).where(expression(ir, 1)))),
                rejects(
                        "'fortran.assign' has a region with the wrong arguments",
                        ir -> ir.b.assign(assignment(ir, ir.any(I64))
                                .saving((x, y) -> {}, x -> ir.b.block().addArgument(I32)))),
                rejects("must be directly in an array operation", ir -> ir.statement(ArrayOp.YIELD)));
    }
}
