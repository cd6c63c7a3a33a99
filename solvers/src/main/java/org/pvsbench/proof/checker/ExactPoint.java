package org.pvsbench.proof.checker;

/** A point or direction on which arithmetic does not round. */
record ExactPoint(Exact x, Exact y, Exact z) {
    static ExactPoint of(double x, double y, double z) {
        return new ExactPoint(Exact.of(x), Exact.of(y), Exact.of(z));
    }

    ExactPoint plus(ExactPoint other) {
        return new ExactPoint(x.plus(other.x), y.plus(other.y), z.plus(other.z));
    }

    ExactPoint minus(ExactPoint other) {
        return new ExactPoint(x.minus(other.x), y.minus(other.y), z.minus(other.z));
    }

    ExactPoint times(Exact factor) {
        return new ExactPoint(x.times(factor), y.times(factor), z.times(factor));
    }

    Exact dot(ExactPoint other) {
        return x.times(other.x).plus(y.times(other.y)).plus(z.times(other.z));
    }

    ExactPoint cross(ExactPoint other) {
        return new ExactPoint(
                y.times(other.z).minus(z.times(other.y)),
                z.times(other.x).minus(x.times(other.z)),
                x.times(other.y).minus(y.times(other.x)));
    }

    boolean isZero() {
        return x.sign() == 0 && y.sign() == 0 && z.sign() == 0;
    }
}
