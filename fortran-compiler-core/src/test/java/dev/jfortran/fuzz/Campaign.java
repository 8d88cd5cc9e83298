package dev.jfortran.fuzz;

/** Which inputs a fuzzer tries: by default a short, fixed slice, and more with {@code -Dfuzz.inputs=N -Dfuzz.seed=S}. */
record Campaign(long firstSeed, int inputs) {
    static Campaign of(int slice) {
        return new Campaign(Long.getLong("fuzz.seed", 0), Integer.getInteger("fuzz.inputs", slice));
    }

    /** The seed of one input. Neighbouring seeds would start {@link Random} on similar numbers. */
    long seed(int input) {
        return new java.util.SplittableRandom(firstSeed + input).nextLong();
    }
}
