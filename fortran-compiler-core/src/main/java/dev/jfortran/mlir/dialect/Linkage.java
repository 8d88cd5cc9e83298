package dev.jfortran.mlir.dialect;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Printer;
import java.util.Locale;

/** How a symbol is seen from other objects. */
public enum Linkage implements Attribute {
    /** Has no symbol in the object. Modules that use the same name must define the same thing. */
    PRIVATE,
    /** Seen only in the object that its module becomes part of. */
    INTERNAL,
    EXTERNAL,
    /** Another definition, which may differ, takes precedence. */
    WEAK,
    /** All definitions are equivalent, and one that is unused may be dropped. */
    LINKONCE,
    /** A common block: the largest size and any initial value win. */
    COMMON;

    @Override
    public void print(StringBuilder out) {
        Printer.quote(name().toLowerCase(Locale.ROOT), out);
    }
}
