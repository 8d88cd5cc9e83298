package dev.jfortran.codegen.emit;

import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.Value;
import java.util.List;

/** A type whose values a library owns. One link of the chain tells all the others how to handle them. */
public interface ForeignType {
    /** Does to one object what the helper of a derived type would, given the same addresses. */
    void apply(Context c, TypeHelper helper, List<Value> arguments);

    /** The text of a value, which lasts until the innermost cleanup scope ends. */
    Place text(Context c, Place value);
}
