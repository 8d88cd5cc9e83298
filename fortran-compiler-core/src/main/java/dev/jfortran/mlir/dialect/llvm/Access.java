package dev.jfortran.mlir.dialect.llvm;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Printer;
import java.util.Locale;

/** How a load or store accesses memory. Addresses and descriptors never alias other data. */
public enum Access implements Attribute {
    DATA,
    DESCRIPTOR,
    VOLATILE;

    @Override
    public void print(StringBuilder out) {
        Printer.quote(name().toLowerCase(Locale.ROOT), out);
    }
}
