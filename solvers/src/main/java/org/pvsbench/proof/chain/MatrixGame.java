package org.pvsbench.proof.chain;

import java.util.List;

/**
 * Solves a zero-sum game by the simplex method: one player mixes rows to make the payoff low, the other mixes columns
 * to make it high. Its answers are only suggestions, so it gives up quietly where rounding would make it go round.
 *
 * <p>With payoffs between −1 and 1, it maximises Σx under (2 − payoff)·x ≤ 1 and x ≥ 0. The tableau has a line for each
 * row and then the objective, and in each line an entry for each column and then the right-hand side. A variable is
 * labelled with its column, or with {@code ~row} if it is that row's slack.
 */
public final class MatrixGame {
    private static final double LEAST_GAIN = 1e-13;
    private static final double LEAST_PIVOT = 1e-10;
    private static final int MOST_PIVOTS = 60;

    private final int rows;
    private final int columns;
    private final double[][] tableau;
    private final double[] rowScales;
    private final int[] basic;
    private final int[] free;

    /** Each row is scaled so that its largest entry has size 1, which changes the value but not its sign. */
    public MatrixGame(List<double[]> payoffs) {
        rows = payoffs.size();
        columns = payoffs.get(0).length;
        tableau = new double[rows + 1][];
        rowScales = new double[rows];
        basic = new int[rows];
        free = new int[columns];
        for (int row = 0; row < rows; row++) {
            fill(row, payoffs.get(row));
        }
        tableau[rows] = new double[columns + 1];
        for (int column = 0; column < columns; column++) {
            tableau[rows][column] = -1;
            free[column] = column;
        }
    }

    private void fill(int row, double[] payoffs) {
        double largest = Double.MIN_NORMAL;
        for (double payoff : payoffs) {
            largest = Math.max(largest, Math.abs(payoff));
        }
        double scale = 1 / largest;
        double[] line = new double[columns + 1];
        for (int column = 0; column < columns; column++) {
            line[column] = 2 - payoffs[column] * scale;
        }
        line[columns] = 1;
        tableau[row] = line;
        rowScales[row] = scale;
        basic[row] = ~row;
    }

    public void solve() {
        for (int pivots = 0; pivots < MOST_PIVOTS; pivots++) {
            int column = mostGainful();
            int row = column < 0 ? -1 : firstBinding(column);
            if (row < 0) {
                return;
            }
            pivot(row, column);
        }
    }

    /** The scaled payoff that the mix of columns gets from every row. */
    public double value() {
        return 2 - 1 / tableau[rows][columns];
    }

    /** Weights for the rows as they were given. None is negative. */
    public double[] rowWeights() {
        double[] weights = new double[rows];
        for (int column = 0; column < columns; column++) {
            if (free[column] < 0 && tableau[rows][column] > 0) {
                weights[~free[column]] = tableau[rows][column] * rowScales[~free[column]];
            }
        }
        return weights;
    }

    /** Weights that add up to 1. */
    public double[] columnWeights() {
        double[] weights = new double[columns];
        for (int row = 0; row < rows; row++) {
            if (basic[row] >= 0) {
                weights[basic[row]] = Math.max(0, tableau[row][columns]) / tableau[rows][columns];
            }
        }
        return weights;
    }

    private int mostGainful() {
        int best = -1;
        double least = -LEAST_GAIN;
        for (int column = 0; column < columns; column++) {
            if (tableau[rows][column] < least) {
                least = tableau[rows][column];
                best = column;
            }
        }
        return best;
    }

    private int firstBinding(int column) {
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int row = 0; row < rows; row++) {
            double[] line = tableau[row];
            if (line[column] > LEAST_PIVOT && line[columns] < least * line[column]) {
                least = line[columns] / line[column];
                best = row;
            }
        }
        return best;
    }

    private void pivot(int row, int column) {
        double[] pivotLine = tableau[row];
        double inverse = 1 / pivotLine[column];
        pivotLine[column] = 1;
        for (int entry = 0; entry <= columns; entry++) {
            pivotLine[entry] *= inverse;
        }
        for (int other = 0; other <= rows; other++) {
            double[] line = tableau[other];
            if (other != row) {
                double factor = line[column];
                line[column] = 0;
                for (int entry = 0; entry <= columns; entry++) {
                    line[entry] -= factor * pivotLine[entry];
                }
            }
        }
        int label = basic[row];
        basic[row] = free[column];
        free[column] = label;
    }
}
