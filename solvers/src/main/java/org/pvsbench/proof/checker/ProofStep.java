package org.pvsbench.proof.checker;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What a proof does with one {@link ChainCase}: it refutes it, or parts it into smaller ones. A step is stored as a
 * byte that tells its kind, and then its numbers, big-endian.
 */
public sealed interface ProofStep {
    /** More would spoil the bound on the rounding of their sum. No refutation needs more than seven. */
    int MOST_TERMS = 15;

    int GROW = 16;
    int HALVE = 18;

    /** The end of a chain, or the window there. */
    enum End {
        SOURCE,
        TARGET
    }

    /** One {@linkplain ChainCase#condition condition} of the exit at that place in the chain, with its weight. */
    record Term(int place, int condition, float weight) {}

    /** No line meets all these conditions. Its byte is the number of terms. */
    record Refute(List<Term> terms) implements ProofStep {
        @Override
        public void write(DataOutput out) throws IOException {
            out.writeByte(terms.size());
            for (Term term : terms) {
                out.writeInt(term.place());
                out.writeInt(term.condition());
                out.writeFloat(term.weight());
            }
        }
    }

    /** One case for each exit that could come next into the gap from that end. */
    record Grow(End end) implements ProofStep {
        @Override
        public void write(DataOutput out) throws IOException {
            out.writeByte(end == End.SOURCE ? GROW : GROW + 1);
        }
    }

    /** One case for each side of the plane {@code (x, y, z) · p + constant = 0} in the window at that end. */
    record Halve(End end, double x, double y, double z, double constant) implements ProofStep {
        @Override
        public void write(DataOutput out) throws IOException {
            out.writeByte(end == End.SOURCE ? HALVE : HALVE + 1);
            for (double number : new double[] {x, y, z, constant}) {
                out.writeDouble(number);
            }
        }
    }

    void write(DataOutput out) throws IOException;

    /** What is not a step is an {@link IOException}. */
    static ProofStep read(DataInput in) throws IOException {
        int kind = in.readUnsignedByte();
        End end = kind % 2 == 0 ? End.SOURCE : End.TARGET;
        if (kind > HALVE + 1) {
            throw new IOException("no step is of the kind " + kind);
        }
        if (kind >= HALVE) {
            return new Halve(end, readFinite(in), readFinite(in), readFinite(in), readFinite(in));
        }
        if (kind >= GROW) {
            return new Grow(end);
        }
        List<Term> terms = new ArrayList<>(kind);
        while (terms.size() < kind) {
            terms.add(new Term(in.readInt(), in.readInt(), in.readFloat()));
        }
        return new Refute(terms);
    }

    private static double readFinite(DataInput in) throws IOException {
        double number = in.readDouble();
        if (!Double.isFinite(number)) {
            throw new IOException("a plane has the coefficient " + number);
        }
        return number;
    }
}
