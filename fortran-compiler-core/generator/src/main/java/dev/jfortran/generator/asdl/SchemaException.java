package dev.jfortran.generator.asdl;

/** A mistake in the ASDL or in the storage policy. It fails the build. */
final class SchemaException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SchemaException(String message) {
        super(message);
    }
}
