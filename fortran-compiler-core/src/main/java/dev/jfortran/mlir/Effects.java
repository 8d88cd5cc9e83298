package dev.jfortran.mlir;

/** What an operation may do besides computing its results. */
public final class Effects {
    public static final Effects NONE = new Effects(0);
    public static final Effects READ = new Effects(1);
    public static final Effects WRITE = new Effects(2);

    /** Gives fresh storage: removable when unused, but two are never the same. */
    public static final Effects ALLOCATE = new Effects(4);

    /** Reads and writes the one abstract resource that orders all volatile accesses. */
    public static final Effects VOLATILE = new Effects(8);

    /** Anything, as a call of an unknown procedure may. */
    public static final Effects UNKNOWN = READ.and(WRITE).and(ALLOCATE).and(VOLATILE);

    private final int bits;

    private Effects(int bits) {
        this.bits = bits;
    }

    /** The effects of everything in the regions of an operation. */
    public static Effects within(Operation parent) {
        Effects all = NONE;
        for (int i = 0; i < parent.regionCount(); i++) {
            for (Block block : parent.region(i).blocks()) {
                for (Operation op = block.first(); op != null; op = op.next()) {
                    all = all.and(op.effects());
                }
            }
        }
        return all;
    }

    public Effects and(Effects other) {
        return includes(other) ? this : new Effects(bits | other.bits);
    }

    public boolean includes(Effects other) {
        return (bits & other.bits) == other.bits;
    }

    /** Whether an operation with these effects must stay even if its results are unused. */
    public boolean isObservable() {
        return includes(WRITE) || includes(VOLATILE);
    }
}
