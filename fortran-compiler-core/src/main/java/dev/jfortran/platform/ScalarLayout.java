package dev.jfortran.platform;

/** The sizes of scalars in bytes. Each is aligned to its size, and a complex to the size of one part. */
public final class ScalarLayout {
    /** The size of an address. */
    public static final int ADDRESS = 8;

    private static final int EXTENDED_KIND = 10;
    private static final int EXTENDED_SIZE = 16;

    private ScalarLayout() {}

    /** The size of an integer, a logical, a real or one character of this kind. */
    public static int size(int kind) {
        return kind == EXTENDED_KIND ? EXTENDED_SIZE : kind;
    }
}
