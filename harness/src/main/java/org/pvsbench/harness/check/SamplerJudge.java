package org.pvsbench.harness.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.harness.score.Contradiction;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;

/**
 * Judges what a sampler misses. Which pairs those are is a matter of its random numbers, so only their number is held
 * to the baseline, as a mean over seeds. Seeds are added until either the loss stands clear of chance, or a loss of
 * {@link #LOSS_TO_CATCH} is ruled out.
 *
 * @param tolerance the share of its pairs that a sampler may always lose
 */
record SamplerJudge(Evidence evidence, double tolerance, FurtherSeeds further) {
    private static final double LOSS_TO_CATCH = 0.05;

    /** Standard errors. So many, because the deviation is an estimate, and the test is repeated as seeds are added. */
    private static final double CHANCE = 4;

    private static final int FEWEST_SEEDS = 4;

    /** If another seed finds this many pairs that the baseline lacks, new random numbers would surely find one. */
    private static final int TELLING_GAIN = 20;

    /** Shares of the pairs that the baseline found, on average over that many seeds. */
    private record Loss(int seeds, double share, double byChance) {}

    /** A method with no guarantee counts as a sampler if it has erred only as samplers do. */
    static boolean isSampler(Guarantee guarantee, long missedPairs, long extraPairs) {
        return guarantee == Guarantee.SAMPLED || (guarantee == Guarantee.NONE && missedPairs > 0 && extraPairs == 0);
    }

    void judge(List<Rerun> setting) throws IOException {
        // A repeat has the same random numbers, and so is no further evidence.
        Map<Long, Rerun> bySeed = new LinkedHashMap<>();
        setting.forEach(rerun -> bySeed.putIfAbsent(rerun.seed(), rerun));
        List<Rerun> seeds = List.copyOf(bySeed.values());
        Finding joint = new Finding("", "", new ArrayList<>(), new ArrayList<>());
        try {
            judgePairs(seeds, joint);
        } catch (BadInputException noResult) {
            joint.faults().add(String.valueOf(noResult.getMessage()));
        }
        judgeUnsampled(seeds, joint);
        for (Rerun rerun : setting) {
            rerun.finding().faults().addAll(joint.faults());
            rerun.finding().notes().addAll(joint.notes());
        }
    }

    private void judgePairs(List<Rerun> seeds, Finding finding) throws IOException {
        Churn churn = new Churn(evidence.upper().shape());
        seeds.forEach(rerun -> churn.add(foundBefore(rerun), foundNow(rerun)));
        if (churn.lost() == 0) {
            if (churn.gained() > 0) {
                finding.notes().add("visible pairs newly found: " + churn.gained());
            }
            return;
        }
        Loss loss = lossOf(seeds, churn);
        double allowed = Math.max(tolerance, loss.byChance());
        List<String> lines = loss.share() > allowed ? finding.faults() : finding.notes();
        lines.add(String.format(
                Locale.ROOT,
                "finds %s %s pairs, as a mean over %d %s; a loss of %s is allowed",
                Shares.percent(Math.abs(loss.share())),
                loss.share() > 0 ? "fewer" : "more",
                loss.seeds(),
                loss.seeds() == 1 ? "seed" : "seeds",
                Shares.percent(allowed)));
        lines.add("under the experiment's own seeds, visible pairs newly missed: " + churn.lost() + "; newly found: "
                + churn.gained());
        if (!churn.worstViewers().isEmpty()) {
            lines.add(churn.places() + "; " + exampleFrom(churn.worstViewers().get(0), seeds));
        }
        if (loss.share() <= allowed && loss.share() + loss.byChance() > Math.max(LOSS_TO_CATCH, tolerance)) {
            lines.add("chance could hide a loss of " + Shares.percent(loss.share() + loss.byChance())
                    + "; a baseline of more seeds would narrow that");
        }
    }

    private Loss lossOf(List<Rerun> seeds, Churn churn) throws IOException {
        Baseline.Trial first = seeds.get(0).before();
        Draws draws = new Draws(
                first.id(),
                seeds.stream().map(rerun -> foundNow(rerun).pairCount()).toList(),
                evidence.upper(),
                further);
        Spread own = Spread.ofCounts(
                seeds.stream().map(rerun -> foundBefore(rerun).pairCount()).toList());
        if (churn.gained() == 0
                && draws.most() > seeds.size()
                && draws.next().minus(foundBefore(seeds.get(0))).pairCount() >= TELLING_GAIN) {
            // The random numbers are as they were, so no part of the loss is chance.
            return new Loss(seeds.size(), churn.lost() / (own.mean() * own.seeds()), 0);
        }
        // A baseline of version 1 knows only its own seeds, so today's code must show the deviation.
        Spread before = first.spread() != null
                ? first.spread()
                : new Spread(
                        own.seeds(),
                        own.mean(),
                        draws.spreadOver(Spread.FEWEST_SEEDS).deviation());
        for (int wanted = FEWEST_SEEDS; ; wanted *= 2) {
            Spread now = draws.spreadOver(wanted);
            double error = before.deviation() * Math.sqrt(1.0 / before.seeds() + 1.0 / now.seeds());
            Loss loss = new Loss(now.seeds(), 1 - now.mean() / before.mean(), CHANCE * error / before.mean());
            if (loss.share() > Math.max(tolerance, loss.byChance())
                    || loss.share() + loss.byChance() < LOSS_TO_CATCH
                    || now.seeds() >= Math.min(before.seeds(), draws.most())) {
                return loss;
            }
        }
    }

    private VisibilityMatrix foundBefore(Rerun rerun) {
        return evidence.matrixOf(rerun.before()).and(evidence.upper());
    }

    private VisibilityMatrix foundNow(Rerun rerun) {
        return rerun.matrix().and(evidence.upper());
    }

    private String exampleFrom(int viewer, List<Rerun> seeds) {
        VisibilityMatrix missed = seeds.stream()
                .map(rerun -> foundBefore(rerun).minus(rerun.matrix()))
                .max(Comparator.comparingLong(pairs -> pairs.pairCount(viewer)))
                .orElseThrow();
        return Contradiction.example(
                VisibilityMatrix.of(missed.shape(), each -> each == viewer ? missed.targetsOf(viewer) : Row.of()),
                evidence.witnesses());
    }

    /** By chance a cell is as likely to lose its samples as to gain some, so the cells that have gained show the spread. */
    private static void judgeUnsampled(List<Rerun> seeds, Finding finding) {
        long before = seeds.stream()
                .mapToLong(rerun -> rerun.before().unsampledCells().size())
                .sum();
        long now =
                seeds.stream().mapToLong(rerun -> rerun.unsampledCells().size()).sum();
        long gained = seeds.stream()
                .mapToLong(rerun -> rerun.before().unsampledCells().stream()
                        .filter(Predicate.not(Set.copyOf(rerun.unsampledCells())::contains))
                        .count())
                .sum();
        if (now != before) {
            (now - before > CHANCE * Math.sqrt(2.0 * gained) ? finding.faults() : finding.notes())
                    .add("cells unsampled, summed over the seeds: " + now + ", where there were " + before);
        }
    }
}
