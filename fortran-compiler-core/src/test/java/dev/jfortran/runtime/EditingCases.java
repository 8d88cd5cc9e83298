package dev.jfortran.runtime;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Locale;
import java.util.Random;

/**
 * Random formats with values to write or text to read, one to a line: the direction, the type, the format in 40
 * columns, and then the bits of the value in hexadecimal or the text.
 */
final class EditingCases {
    private final Random random;

    EditingCases(long seed) {
        this.random = new Random(seed);
    }

    String realOutput() {
        int kind = pick(4, 4, 8, 8, 8, 10, 16);
        boolean isExtreme = random.nextInt(8) == 0;
        return line(
                "w",
                "r" + kind,
                random.nextInt(12) == 0 ? "*" : realFormat(isExtreme),
                realBits(kind, isExtreme).toString(16));
    }

    String integerOutput() {
        int kind = pick(1, 2, 4, 8, 16);
        BigInteger value = new BigInteger(random.nextInt(8 * kind), random);
        int width = random.nextInt(24);
        String digits = random.nextBoolean() ? "" : "." + random.nextInt(width == 0 ? 12 : width + 1);
        String format = "(" + pick("", "", "sp,") + pick("i", "i", "i", "b", "o", "z") + width + digits + ")";
        return line(
                "w",
                "i" + kind,
                format,
                (random.nextBoolean() ? value : value.negate())
                        .mod(BigInteger.TWO.pow(8 * kind))
                        .toString(16));
    }

    String realInput() {
        int kind = pick(4, 4, 8, 8, 8, 10, 16);
        String text = random.nextInt(4) == 0
                ? nearTie(kind)
                : pick("", "", "-", "+") + digits(12) + pick("", ".", "." + digits(14)) + exponent(kind);
        if (random.nextInt(3) == 0) {
            return line("r", "r" + kind, "*", text);
        }
        String modes = pick("", "", "ru,", "rd,", "rz,", "rn,") + pick("", "", "", "2p,", "-1p,");
        return line(
                "r",
                "r" + kind,
                "(" + modes + pick("f", "e", "g", "es") + (text.length() + random.nextInt(3)) + "." + random.nextInt(5)
                        + ")",
                text);
    }

    String integerInput() {
        String text = pick("", " ", "-", "+") + digits(10) + pick("", "", "", " 1", "x");
        String format =
                random.nextInt(3) == 0 ? "*" : "(" + pick("", "bz,") + "i" + (text.length() + random.nextInt(2)) + ")";
        return line("r", "i" + pick(2, 4, 4, 8, 16), format, text);
    }

    /**
     * Exponent forms of width 0 are left out, as versions of gfortran differ in them. So are the rounding modes where
     * gfortran does not round correctly: with G, with F0.0, and with F for values far below the last place.
     */
    private String realFormat(boolean isExtreme) {
        String letter = pick("f", "f", "e", "d", "es", "en", "g");
        int digits = random.nextInt(pick(6, 6, 20, 40)) + (letter.equals("f") || letter.length() == 2 ? 0 : 1);
        int width = letter.equals("f") && random.nextInt(4) == 0 ? 0 : digits + 1 + random.nextInt(14);
        String exponent =
                letter.equals("f") || letter.equals("d") || random.nextInt(3) > 0 ? "" : "e" + (1 + random.nextInt(4));
        String scale = random.nextInt(4) > 0 || digits < 2 ? "" : pick("1p,", "2p,", "-1p,");
        boolean isUnreliable = letter.equals("g") || (letter.equals("f") && (isExtreme || width + digits == 0));
        String rounding = isUnreliable ? "" : pick("", "", "", "ru,", "rd,", "rz,", "rn,", "rc,");
        return "(" + pick("", "", "", "sp,", "dc,") + rounding + scale + letter + width + "." + digits + exponent + ")";
    }

    /** Many values have few bits, so that ties occur. */
    private BigInteger realBits(int kind, boolean isExtreme) {
        int fractionBits = kind == 4 ? 23 : kind == 8 ? 52 : kind == 10 ? 63 : 112;
        int exponentBits = kind == 4 ? 8 : kind == 8 ? 11 : 15;
        int bias = (1 << (exponentBits - 1)) - 1;
        int exponent = isExtreme ? random.nextInt(Math.min(2 * bias, bias + 600)) : bias + random.nextInt(50) - 20;
        int cleared = random.nextBoolean() ? 0 : fractionBits - random.nextInt(12);
        BigInteger fraction =
                new BigInteger(fractionBits, random).shiftRight(cleared).shiftLeft(cleared);
        if (random.nextInt(40) == 0) {
            exponent = 0;
            fraction = BigInteger.ZERO;
        }
        if (kind == 10) {
            fraction = exponent == 0 ? fraction : fraction.setBit(fractionBits);
            fractionBits++;
        }
        int signAndExponent = (random.nextInt(2) << exponentBits) + exponent;
        return BigInteger.valueOf(signAndExponent).shiftLeft(fractionBits).or(fraction);
    }

    /** A number at or very near the middle between two reals. */
    private String nearTie(int kind) {
        float single = Math.scalb(1 + random.nextFloat(), random.nextInt(60) - 20);
        double value = Math.scalb(1 + random.nextDouble(), random.nextInt(100) - 30);
        BigDecimal tie = kind == 4
                ? new BigDecimal(single).add(new BigDecimal(Math.ulp(single) / 2))
                : new BigDecimal(value).add(new BigDecimal(Math.ulp(value) / 2));
        return tie.round(new MathContext(pick(17, 19, 19, 90))).toString();
    }

    private String exponent(int kind) {
        int size = random.nextInt(pick(10, 30, kind == 4 ? 50 : 330));
        return pick("", "", "e" + size, "E-" + size, "d+" + size, "-" + size);
    }

    private String digits(int most) {
        StringBuilder digits = new StringBuilder();
        random.ints(1 + random.nextInt(most), 0, 10).forEach(digits::append);
        return digits.toString();
    }

    private static String line(String direction, String type, String format, String data) {
        return String.format(Locale.ROOT, "%s %-3s %-40s%s", direction, type, format, data);
    }

    private int pick(int... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
