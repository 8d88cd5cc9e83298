package dev.jfortran.codegen.intrinsic.reference;

import dev.jfortran.asr.DataType;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import java.util.List;
import java.util.function.Function;

/**
 * The argument of an optional dummy that was written in the call, but may be absent at run time.
 *
 * @param entity its data, which may be described but not touched while it is absent
 */
public record OptionalArgument(Entity entity, Value present) {
    /** Whether it is known at compile time to be present. */
    public boolean isCertain() {
        return Builder.isConstant(present, 1);
    }

    /** Its numbers or logicals, converted to the type of the value that stands in for them while it is absent. */
    public Entity orElse(Context c, DataType common, Value otherwise) {
        Builder b = c.builder();
        Function<List<Value>, Entity> element = indices -> Scalar.of(
                common,
                b.ifValue(
                        present,
                        () -> b.convert(Scalars.load(c, ArrayEntities.element(c, entity, indices)), otherwise.type()),
                        () -> otherwise));
        return entity.rank() == 0
                ? element.apply(List.of())
                : ArrayEntities.lazy(c, Element.of(common), ArrayEntities.extents(entity), element);
    }
}
