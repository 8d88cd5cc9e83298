package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Printer;
import java.util.Locale;

/** What else may designate the storage of a declared variable. Equal names mean the same storage. */
public enum Aliasing implements Attribute {
    /** A plain local variable or dummy argument: only its own name reaches it. */
    LOCAL,
    /** Called procedures may reach it too, by use, host or storage association. */
    SHARED,
    /** Pointers and called procedures may reach it too. */
    TARGET,
    /** It may be any target: a pointer's data, or a dummy argument with the TARGET attribute. */
    POINTER,
    /** It shares storage with all of the same name, unless their byte ranges are given and are apart. Treated as a target too. */
    EQUIVALENCED;

    @Override
    public void print(StringBuilder out) {
        Printer.quote(name().toLowerCase(Locale.ROOT), out);
    }
}
