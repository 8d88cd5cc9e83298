package dev.jfortran.codegen.emit;

import java.io.Serial;

/** Valid Fortran that no visitor lowers. It becomes an error at its place in the source. */
public final class UnsupportedFeatureException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    private final long range;
    private final String feature;

    public UnsupportedFeatureException(long range, String feature) {
        super(feature + " is not supported yet");
        this.range = range;
        this.feature = feature;
    }

    public long range() {
        return range;
    }

    public String feature() {
        return feature;
    }
}
