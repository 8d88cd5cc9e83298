package dev.jfortran.semantics.numeric;

import ch.obermuhlner.math.big.BigComplex;
import java.math.BigDecimal;
import java.math.MathContext;

/** A complex number. Each part of a product or a quotient is correctly rounded. */
public record Complex(Real re, Real im) {
    public static Complex of(Real re) {
        return new Complex(re, re.format().zero());
    }

    static Complex of(RealFormat format, BigComplex value) {
        return new Complex(format.of(value.re), format.of(value.im));
    }

    public RealFormat format() {
        return re.format();
    }

    public boolean isFinite() {
        return re.isFinite() && im.isFinite();
    }

    public boolean isZero() {
        return re.isZero() && im.isZero();
    }

    BigComplex toDecimal() {
        return BigComplex.valueOf(re.toDecimal(), im.toDecimal());
    }

    public Complex convert(RealFormat target) {
        return new Complex(re.convert(target), im.convert(target));
    }

    public Complex negate() {
        return new Complex(re.negate(), im.negate());
    }

    public Complex conjugate() {
        return new Complex(re, im.negate());
    }

    public Complex add(Complex other) {
        return new Complex(re.add(other.re), im.add(other.im));
    }

    public Complex multiply(Complex other) {
        if (re.isOrdinary() && im.isOrdinary() && other.re.isOrdinary() && other.im.isOrdinary()) {
            return of(format(), toDecimal().multiply(other.toDecimal()));
        }
        return new Complex(
                re.multiply(other.re).subtract(im.multiply(other.im)),
                re.multiply(other.im).add(im.multiply(other.re)));
    }

    public Complex divide(Complex other) {
        if (other.im.isZero()) {
            return new Complex(re.divide(other.re), im.divide(other.re));
        }
        if (!isFinite() || !other.isFinite()) {
            return isFinite() ? of(format().zero()) : new Complex(format().nan(), format().nan());
        }
        BigComplex divisor = other.toDecimal();
        BigComplex numerator = toDecimal().multiply(divisor.conjugate());
        BigDecimal norm = divisor.re.pow(2).add(divisor.im.pow(2));
        MathContext context = RealFunctions.context(format(), 0);
        return new Complex(
                format().of(numerator.re.divide(norm, context)), format().of(numerator.im.divide(norm, context)));
    }
}
