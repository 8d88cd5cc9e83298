package dev.jfortran.codegen.intrinsic.system;

import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.codegen.intrinsic.reference.OptionalArgument;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.RefType;

/** A string argument as the runtime takes it: null and of length 0 if it is absent. */
record Text(Value address, Value length) {
    static Text of(Invocation call, int position) {
        Builder b = call.builder();
        OptionalArgument given = call.optional(position);
        if (given == null) {
            return new Text(b.zero(RefType.BYTES), b.i64(0));
        }
        Place text = (Place) given.entity();
        return new Text(
                b.select(given.present(), b.coerce(text.address(), RefType.BYTES), b.zero(RefType.BYTES)),
                b.select(given.present(), text.element().characters(), b.i64(0)));
    }
}
