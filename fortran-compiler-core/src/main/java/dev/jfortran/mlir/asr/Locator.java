package dev.jfortran.mlir.asr;

import dev.jfortran.mlir.Location;

/** Gives an operation its location. */
@FunctionalInterface
public interface Locator {
    /** Leaves every location unknown. */
    Locator NONE = range -> Location.UNKNOWN;

    /** The location for a packed source range, which is 0 if there is none. */
    Location locate(long range);
}
