package org.pvsbench.proof.checker;

import java.math.BigInteger;

/** The number {@code digits × 2^exponent}. Every finite double is one, and so is every sum and product of them. */
record Exact(BigInteger digits, int exponent) {
    private static final int FRACTION_BITS = 52;
    private static final int KEPT_BITS = 62;
    private static final Exact ONE = of(1);

    static Exact of(double value) {
        if (value == 0) {
            return new Exact(BigInteger.ZERO, 0);
        }
        int exponent = Math.getExponent(value) - FRACTION_BITS;
        long digits = (long) Math.scalb(value, -exponent);
        int zeros = Long.numberOfTrailingZeros(digits);
        return new Exact(BigInteger.valueOf(digits >> zeros), exponent + zeros);
    }

    Exact plus(Exact other) {
        int lower = Math.min(exponent, other.exponent);
        return new Exact(digits.shiftLeft(exponent - lower).add(other.digits.shiftLeft(other.exponent - lower)), lower);
    }

    Exact minus(Exact other) {
        return plus(new Exact(other.digits.negate(), other.exponent));
    }

    Exact times(Exact other) {
        return new Exact(digits.multiply(other.digits), exponent + other.exponent);
    }

    Exact squared() {
        return times(this);
    }

    int sign() {
        return digits.signum();
    }

    /** The quotient as a double, which is off by less than 2⁻⁵¹ of its size. */
    double over(Exact divisor) {
        int dropped = Math.max(0, digits.bitLength() - KEPT_BITS);
        int droppedBelow = Math.max(0, divisor.digits.bitLength() - KEPT_BITS);
        double quotient = (double) digits.shiftRight(dropped).longValue()
                / (double) divisor.digits.shiftRight(droppedBelow).longValue();
        return Math.scalb(quotient, exponent + dropped - divisor.exponent - droppedBelow);
    }

    double rounded() {
        return over(ONE);
    }
}
