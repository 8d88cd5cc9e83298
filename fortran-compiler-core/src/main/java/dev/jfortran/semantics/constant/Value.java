package dev.jfortran.semantics.constant;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.semantics.numeric.Complex;
import dev.jfortran.semantics.numeric.Real;
import dev.jfortran.semantics.numeric.RealFormat;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A constant together with its type, whose length and extents are all known. */
final class Value {
    private final DataType element;
    private final List<Long> extents;
    private final Constant constant;

    Value(DataType type, Constant constant) {
        this.element = DataTypes.element(type);
        this.extents = DataTypes.extents(type);
        this.constant = constant;
    }

    static Value array(DataType element, List<Long> extents, List<Constant> elements) {
        return extents.isEmpty()
                ? new Value(element, elements.get(0))
                : new Value(new DataType.ArrayType(element, extents), new Constant.ArrayValue(elements));
    }

    static Value repeated(Value scalar, List<Long> extents) {
        return extents.isEmpty()
                ? scalar
                : new Value(
                        new DataType.ArrayType(scalar.element, extents), new Constant.RepeatedValue(scalar.constant));
    }

    /** An integer, wrapped around to the width of its type. */
    static Value of(DataType type, BigInteger value) {
        int width = Byte.SIZE * DataTypes.kind(type);
        BigInteger wrapped = value;
        if (value.bitLength() >= width) {
            BigInteger modulus = BigInteger.ONE.shiftLeft(width);
            wrapped = value.mod(modulus);
            wrapped = wrapped.testBit(width - 1) ? wrapped.subtract(modulus) : wrapped;
        }
        return new Value(type, new Constant.IntegerValue(wrapped));
    }

    static Value of(DataType type, long value) {
        return of(type, BigInteger.valueOf(value));
    }

    static Value of(DataType type, boolean value) {
        return new Value(type, new Constant.LogicalValue(value));
    }

    static Value of(Real value) {
        return new Value(new DataType.RealType(value.format().kind()), new Constant.RealValue(value.bits()));
    }

    static Value of(Complex value) {
        return new Value(
                new DataType.ComplexType(value.format().kind()),
                new Constant.ComplexValue(value.re().bits(), value.im().bits()));
    }

    static Value ofText(int kind, int[] codes) {
        byte[] data = new byte[codes.length * kind];
        for (int i = 0; i < data.length; i++) {
            data[i] = (byte) (codes[i / kind] >> (Byte.SIZE * (i % kind)));
        }
        return new Value(new DataType.CharacterType(kind, codes.length), new Constant.CharacterValue(Bytes.of(data)));
    }

    static Value ofIntegers(DataType element, List<Long> values) {
        List<Constant> elements = new ArrayList<>();
        for (long value : values) {
            elements.add(of(element, value).constant);
        }
        return array(element, List.of((long) values.size()), elements);
    }

    static long sizeOf(List<Long> extents) {
        return DataTypes.constantSize(Shapes.shaped(new DataType.NoType(), extents));
    }

    DataType element() {
        return element;
    }

    DataType type() {
        return Shapes.shaped(element, extents);
    }

    Category category() {
        return Category.of(element);
    }

    int kind() {
        return DataTypes.kind(element);
    }

    List<Long> extents() {
        return extents;
    }

    int rank() {
        return extents.size();
    }

    long size() {
        return sizeOf(extents);
    }

    Constant constant() {
        return constant;
    }

    Expr.Literal toLiteral(long range) {
        return new Expr.Literal(range, type(), constant);
    }

    /** Whether every element is known to be the same, without looking at them. */
    boolean isUniform() {
        return !(constant instanceof Constant.ArrayValue || constant instanceof Constant.PackedValue);
    }

    /** An element, in array element order. A scalar stands for every element. */
    Constant get(long index) {
        if (constant instanceof Constant.ArrayValue array) {
            return array.elements().get((int) index);
        } else if (constant instanceof Constant.PackedValue packed) {
            return Transfers.unpack(packed, element, (int) index);
        }
        return constant instanceof Constant.RepeatedValue repeated ? repeated.element() : constant;
    }

    Value at(long index) {
        return extents.isEmpty() ? this : new Value(element, get(index));
    }

    BigInteger integer() {
        return ((Constant.IntegerValue) constant).value();
    }

    /** An integer's bits as a number that is not negative. */
    BigInteger unsigned() {
        BigInteger value = integer();
        return value.signum() < 0 ? value.add(BigInteger.ONE.shiftLeft(Byte.SIZE * kind())) : value;
    }

    /** An integer, or the nearest {@code long}. */
    long toLong() {
        BigInteger value = integer();
        if (value.bitLength() < Long.SIZE) {
            return value.longValue();
        }
        return value.signum() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    List<Long> toLongs() {
        List<Long> values = new ArrayList<>();
        for (long i = 0, size = size(); i < size; i++) {
            values.add(at(i).toLong());
        }
        return values;
    }

    RealFormat format() {
        return RealFormat.ofKind(kind());
    }

    Real real() {
        return format().fromBits(((Constant.RealValue) constant).bits());
    }

    Complex complex() {
        Constant.ComplexValue value = (Constant.ComplexValue) constant;
        return new Complex(format().fromBits(value.realBits()), format().fromBits(value.imaginaryBits()));
    }

    boolean isTrue() {
        return ((Constant.LogicalValue) constant).value();
    }

    /** The codes of a string's characters. */
    int[] text() {
        Bytes data = ((Constant.CharacterValue) constant).data();
        int kind = kind();
        int[] codes = new int[data.length() / kind];
        for (int i = 0; i < data.length(); i++) {
            codes[i / kind] |= Byte.toUnsignedInt(data.get(i)) << (Byte.SIZE * (i % kind));
        }
        return codes;
    }
}
