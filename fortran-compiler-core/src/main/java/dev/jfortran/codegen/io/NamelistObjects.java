package dev.jfortran.codegen.io;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.layout.TypeCodes;
import dev.jfortran.codegen.data.Parts;
import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.data.SizedComponents;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.platform.RuntimeConstants;
import dev.jfortran.platform.RuntimeEntry;
import dev.jfortran.semantics.query.Members;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes the objects of a namelist group, with their components, to the runtime. */
final class NamelistObjects {
    private final IoCalls io;
    private final Context c;
    private final Builder b;
    private final StmtOp.InputOutput op;

    NamelistObjects(IoCalls io, StmtOp.InputOutput op) {
        this.io = io;
        this.c = io.context();
        this.b = c.builder();
        this.op = op;
    }

    void declare(Symbol.Namelist group) {
        List<ExprOp> objects = op.items();
        for (int i = 0; i < objects.size(); i++) {
            Entity object = c.data(objects.get(i));
            Element element = object.element();
            io.call(
                    RuntimeEntry.IO_NAMELIST_OBJECT,
                    c.text(group.names().get(i)),
                    typeCode(element),
                    c.sizeOf(element),
                    ArrayEntities.address(c, object));
            if (object instanceof ArrayPlace array) {
                declareDimensions(array.lowerBounds(), array.extents(), b.stridesOf(array.view()));
            }
            declareParts(element, object instanceof Place scalar ? scalar : null, 1);
        }
    }

    /** @param object the structure itself, unless it is an element of an array */
    private void declareParts(Element element, @Nullable Place object, int depth) {
        DefinedProcedure defined = DefinedProcedure.find(c, op, element);
        if (defined != null) {
            io.call(RuntimeEntry.IO_NAMELIST_PROCEDURE, defined.address(), defined.typeRecord());
        } else if (element.type() instanceof DataType.DerivedType type) {
            for (Symbol.Variable component : new Members(c.symbols()).components(type.definition())) {
                declareComponent(object, component, depth);
            }
        }
    }

    private void declareComponent(@Nullable Place object, Symbol.Variable component, int depth) {
        Entity part = object == null ? null : Parts.component(c, object, component);
        Value offset = b.i64(c.module().layout().offset(component.self()));
        if (SizedComponents.isOutside(c, component)) {
            if (object == null || part == null) {
                throw c.unsupported("an array in a namelist whose elements' size depends on a LEN parameter");
            }
            offset = b.sub(
                    b.cast(ArrayEntities.address(c, part), IntegerType.I64), b.cast(object.address(), IntegerType.I64));
        }
        Shapes shape =
                part != null ? Shapes.of(c, part) : Shapes.ofConstant(c, component.withLengthParameters(List.of()));
        Value bytes = c.sizeOf(shape.element());
        io.call(
                RuntimeEntry.IO_NAMELIST_COMPONENT,
                c.text(component.self().sourceName()),
                typeCode(shape.element()),
                bytes,
                offset,
                b.i32(depth));
        declareDimensions(shape.lowerBounds(), shape.extents(), b.contiguousStrides(shape.extents(), bytes));
        declareParts(shape.element(), part instanceof Place scalar ? scalar : null, depth + 1);
    }

    private void declareDimensions(List<Value> lowerBounds, List<Value> extents, List<Value> strides) {
        for (int i = 0; i < extents.size(); i++) {
            io.call(RuntimeEntry.IO_NAMELIST_DIMENSION, lowerBounds.get(i), extents.get(i), strides.get(i));
        }
    }

    /** The runtime sees C_PTR and C_FUNPTR as any other structure. */
    private Value typeCode(Element element) {
        return b.i32(
                element.type() instanceof DataType.DerivedType
                        ? RuntimeConstants.TYPE_STRUCT
                        : TypeCodes.of(element.type()));
    }
}
