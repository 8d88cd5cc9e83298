package dev.jfortran.backend;

/** What a back end makes of one module: text that does not depend on the unit it will be part of. */
public interface Code {
    /** A measure of the work that it gives clang, in bytes of LLVM IR. */
    int size();

    /** Everything that a unit takes from it, for hashing. */
    byte[] content();

    /** Whether another unit may hold a copy, for inlining. */
    boolean importable();
}
