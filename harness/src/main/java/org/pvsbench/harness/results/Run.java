package org.pvsbench.harness.results;

import java.io.Serializable;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Guarantee;

/**
 * One row of {@code runs.csv}. Each component is a column of the same name in snake_case; a nested record stands for
 * its own components, and is null when they are all empty.
 *
 * @param level the level's name, unique in its folder
 * @param label the series that the trial belongs to
 * @param parameters every setting, defaults too, as typed after the generator's name
 * @param repeat counts from 1
 * @param reason why the status is not {@code ok}; else empty
 * @param work present when the status is {@code ok}
 * @param scores present when the status is {@code ok}
 * @param proven present when the level also has a certificate
 * @param viewers present when the status is {@code ok}, except in rows of version 0.1.0
 * @param byObjects present for a mesh
 * @param byArea likewise
 * @param pixels present for a mesh, and for a level that has faces
 * @param walk present for a level that has faces
 * @param isReference whether this trial's matrix is the one that the level's others are scored against
 * @param trial names the trial's files in the folder
 */
public record Run(
        String level,
        String label,
        String generator,
        String parameters,
        long seed,
        int repeat,
        int threads,
        Status status,
        String reason,
        Guarantee guarantee,
        int cells,
        @Nullable Work work,
        @Nullable Scores scores,
        @Nullable Proven proven,
        @Nullable Viewers viewers,
        @Nullable ByObjects byObjects,
        @Nullable ByArea byArea,
        @Nullable Pixels pixels,
        @Nullable Walk walk,
        boolean isReference,
        String levelHash,
        Machine machine,
        String trial) {

    /**
     * What the generator spent.
     *
     * @param seconds wall-clock time, preparation included; null for a matrix that was computed elsewhere
     * @param reportedSeconds the solving time that an external program claims for itself
     * @param samples a sampler's rays, pixels or lines
     * @param peakMemoryBytes the most heap that it held at once, the scene apart; for an external program, the most
     *     resident memory. Null where it was not measured.
     */
    public record Work(
            @Nullable Double seconds,
            @Nullable Double cpuSeconds,
            @Nullable Double reportedSeconds,
            @Nullable Long samples,
            int unsampledCells,
            Map<String, Long> counters,
            Map<String, String> notes,
            @Nullable Long peakMemoryBytes)
            implements Serializable {}

    /**
     * The trial's pairs A against the reference's R.
     *
     * @param missRate missed pairs over the size of R
     * @param overestimate extra pairs over the size of R
     * @param worstCell the cell that misses most pairs, if any does
     * @param missedFaces summed over cells: the faces that the reference would draw and this matrix would not
     * @param facesPerCell the mean number of faces drawn
     * @param runLengthBytes the size of the matrix in Quake's run-length code
     */
    public record Scores(
            long visiblePairs,
            long missedPairs,
            long extraPairs,
            long referencePairs,
            double missRate,
            double overestimate,
            @Nullable Integer worstCell,
            int worstCellMissedPairs,
            @Nullable Long missedFaces,
            @Nullable Double facesPerCell,
            long runLengthBytes) {}

    /**
     * The trial's pairs against a certificate. The true count of missed pairs lies from {@code provenMissedPairs} to
     * that plus {@code undecidedMissedPairs}, and likewise for extra pairs.
     *
     * @param witnessedPairs the size of the lower bound
     * @param provenWorstCell this and the rest are as in {@link Scores}, with the lower bound in the reference's place
     */
    public record Proven(
            long provenMissedPairs,
            long provenExtraPairs,
            long undecidedMissedPairs,
            long undecidedExtraPairs,
            long witnessedPairs,
            @Nullable Integer provenWorstCell,
            int provenWorstCellMissedPairs,
            @Nullable Long provenMissedFaces) {}

    /**
     * How the errors fall on the viewers: against the certificate if the level has one, and else against the reference.
     * A viewer's miss is the share of its due targets that its row lacks; viewers that are due none do not count.
     *
     * @param viewerMissP50 the miss that half the viewers do not exceed, and likewise for the others
     * @param missedByVolume missed pairs over due pairs, each pair weighted by its viewer's volume; this and the rest
     *     are null if no viewer that is due anything has a volume
     */
    public record Viewers(
            double viewerMissP10,
            double viewerMissP25,
            double viewerMissP50,
            double viewerMissP75,
            double viewerMissP90,
            double viewerMissP99,
            double viewerMissMax,
            @Nullable Double missedByVolume,
            @Nullable Double extraByVolume,
            @Nullable Double undecidedByVolume) {}

    /** The parts of a row that rest on the level's reference or certificate. */
    public record Counts(
            @Nullable Scores scores,
            @Nullable Proven proven,
            @Nullable Viewers viewers,
            @Nullable ByObjects byObjects,
            @Nullable ByArea byArea) {
        public static final Counts NONE = new Counts(null, null, null, null, null);
    }

    /**
     * Pairs of a view cell and an object, which is seen when any of its triangles is. They are counted against the
     * certificate, as in {@link Proven}, or where there is none against the reference.
     *
     * @param referenceObjects those of the lower bound, or of the reference
     */
    public record ByObjects(
            long visibleObjects,
            long referenceObjects,
            long missedObjects,
            long extraObjects,
            long undecidedMissedObjects,
            long undecidedExtraObjects) {}

    /** As {@link ByObjects}, with each pair of a view cell and a triangle counted by the triangle's area. */
    public record ByArea(
            double visibleArea,
            double referenceArea,
            double missedArea,
            double extraArea,
            double undecidedMissedArea,
            double undecidedExtraArea) {
        /** Where nothing is due, any area counts as the whole. */
        public double shareOf(double area) {
            return referenceArea > 0 ? area / referenceArea : Math.signum(area);
        }

        /** The undecided area that it lacks would then be visible, and add to the whole. */
        public double mostMissedShare() {
            double most = missedArea + undecidedMissedArea;
            return most == 0 ? 0 : most / (referenceArea + undecidedMissedArea);
        }
    }

    /**
     * The share of a camera's pixels, from 0 to 1, whose nearest face or triangle would not be drawn.
     *
     * @param pixelErrorP99 the 99th percentile over the cameras; absent in the first version of the format
     */
    public record Pixels(double pixelErrorMean, @Nullable Double pixelErrorP99, double pixelErrorMax) {}

    /** Means per frame of a walk through the level: with this matrix and the frustum, the frustum alone, or neither. */
    public record Walk(
            int walkFrames,
            int walkFramesMissing,
            double walkFacesPerFrame,
            double walkFacesFrustum,
            double walkFacesNoCulling,
            double walkOverdraw,
            double walkOverdrawFrustum,
            double walkOverdrawNoCulling) {}

    public Counts counts() {
        return new Counts(scores, proven, viewers, byObjects, byArea);
    }

    /** The same trial under other names, as a row of a report that gathers several folders. */
    public Run renamed(String newLevel, String newLabel, String newTrial) {
        return new Run(
                newLevel,
                newLabel,
                generator,
                parameters,
                seed,
                repeat,
                threads,
                status,
                reason,
                guarantee,
                cells,
                work,
                scores,
                proven,
                viewers,
                byObjects,
                byArea,
                pixels,
                walk,
                isReference,
                levelHash,
                machine,
                newTrial);
    }

    /** The same trial as scored in another folder, where it is not the reference and the cameras may be others. */
    public Run rescored(Counts counts, boolean hasSameCameras) {
        return new Run(
                level,
                label,
                generator,
                parameters,
                seed,
                repeat,
                threads,
                status,
                reason,
                guarantee,
                cells,
                work,
                counts.scores(),
                counts.proven(),
                counts.viewers(),
                counts.byObjects(),
                counts.byArea(),
                hasSameCameras ? pixels : null,
                hasSameCameras ? walk : null,
                false,
                levelHash,
                machine,
                trial);
    }

    public boolean isOk() {
        return status == Status.OK;
    }

    /** The work of a trial that is known to be {@code ok}. */
    public Work requireWork() {
        return Objects.requireNonNull(work, () -> "trial " + trial + " has no result");
    }

    /** The scores of a trial that is known to be {@code ok}. */
    public Scores requireScores() {
        return Objects.requireNonNull(scores, () -> "trial " + trial + " has no scores");
    }

    /** The generator with its settings, as {@code -g} takes it. */
    public String spec() {
        return parameters.isEmpty() ? generator : generator + ":" + parameters;
    }
}
