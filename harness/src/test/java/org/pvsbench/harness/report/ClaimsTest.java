package org.pvsbench.harness.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Basis;
import org.pvsbench.harness.score.Verdict;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.MatrixShape;

/** No verdict or ranking may claim more than its basis shows. */
class ClaimsTest {
    private final MadeUpResults results = new MadeUpResults();

    private Study study() {
        return results.study(Clock.WALL);
    }

    private ScoredLevel level() {
        return study().levels().get(0);
    }

    private List<String> verdicts() {
        return results.runs().stream()
                .map(run -> Verdict.of(run, level().basis()))
                .toList();
    }

    private Optional<String> fastestWithin(double share) {
        return level().ranking().fastestWithin(share).map(Run::label);
    }

    private List<String> front() {
        return new Front(study().time(), List.of())
                .ofAll(study().tracks()).stream()
                        .map(track -> track.first().fullName())
                        .toList();
    }

    @Test
    void rowsOfAnotherSceneOrCertificateAreRefused() {
        results.level("one", 100, new StoredLevel.Bracket(800, 800, List.of()));
        MadeUpResults.Trial pasted = results.add("rays", "", 1.0, 0, 0);
        pasted.proven = new Run.Proven(0, 0, 0, 0, 9000, null, 0, null);
        assertThatThrownBy(this::level).isInstanceOf(BadInputException.class).hasMessageContaining("is 9000, not 800");

        pasted.hash = "other";
        assertThatThrownBy(this::level).hasMessageContaining("scene hash of trial trial-0 is other");

        pasted.level = "unlisted";
        assertThatThrownBy(this::level).hasMessageContaining("'unlisted', which results.json does not list");
    }

    @Test
    void aLowerBoundCallsNobodyConservativeOrAccurateAndRewardsFindingMore() {
        results.referenceGuarantee = Guarantee.SAMPLED;
        MadeUpResults.Trial reference = results.add("few rays", "rays=1", 2.0, 0, 0);
        reference.isReference = true;
        reference.guarantee = Guarantee.SAMPLED;
        results.add("more rays", "rays=2", 3.0, 0, 120).guarantee = Guarantee.SAMPLED;
        results.add("guided", "rays=3", 1.0, 10, 100).guarantee = Guarantee.SAMPLED;
        results.add("all ones", "", 0.001, 0, 8900);

        assertThat(verdicts())
                .containsExactly(
                        "reference",
                        "lacks none of the reference, adds 12%",
                        "lacks 1% of the reference, adds 10%",
                        "lacks none of the reference, adds 890%, but culls nothing");
        assertThat(fastestWithin(0.5)).isEmpty();
        assertThat(new LevelTables(study()).timeToError()).isEmpty();
        assertThat(front()).containsExactly("more rays", "guided");
    }

    @Test
    void aReferenceWinsNothingByMatchingItselfAtAnySeed() {
        results.add("loose flood", "clip=none", 0.1, 0, 0).isReference = true;
        results.add("loose flood", "clip=none", 0.1, 0, 0).seed = 2;
        results.add("rays", "", 1.0, 5, 0);

        assertThat(fastestWithin(0.01)).contains("rays");
        assertThat(front()).containsExactly("rays");
        assertThat(new LevelTables(study()).timeToError().orElseThrow().rows()).hasSize(1);
    }

    @Test
    void lackingOnlyUndecidedPairsIsNoProvenMissAndNoProofOfAccuracy() {
        results.level("one", 100, new StoredLevel.Bracket(800, 840, List.of()));
        results.add("lower", "", 1.0, 0, 0).proven = new Run.Proven(0, 0, 40, 0, 800, null, 0, null);
        results.add("between", "", 2.0, 0, 0).proven = new Run.Proven(0, 0, 32, 8, 800, null, 0, null);
        results.add("upper", "", 3.0, 0, 0).proven = new Run.Proven(0, 0, 0, 40, 800, null, 0, null);

        assertThat(verdicts())
                .containsExactly("no proven miss", "no proven miss, 0% to 1% extra", "conservative, 0% to 5% extra");
        assertThat(fastestWithin(0.01)).isEmpty();
        assertThat(fastestWithin(0.05)).contains("lower");
        assertThat(front()).containsExactly("lower", "between", "upper");
        assertThat(new LevelTables(study()).timeToError().orElseThrow().rows().get(0))
                .containsExactly("lower", "1 s", "1 s", "–", "–", "–", "–");
    }

    @Test
    void nobodyIsFastestAcrossMachines() {
        results.add("rays", "", 1.0, 0, 0);
        results.add("rays", "", 2.0, 0, 0).cpu = "Beta";

        assertThat(fastestWithin(0.1)).isEmpty();
    }

    @Test
    void aRectangleOfOnesCullsNothing() {
        results.add("all ones", "", 1.0, 0, 2000);

        assertThat(Verdict.of(
                        results.runs().get(0), new Basis(Basis.Kind.UPPER_BOUND, "", MatrixShape.of(3, 1000), 1000, 0)))
                .contains("culls nothing");
    }

    @Test
    void nobodyMissesMoreThanAllHoweverWideTheBracket() {
        results.level("one", 100, new StoredLevel.Bracket(100, 400, List.of()));
        results.add("rays", "", 1.0, 0, 0).proven = new Run.Proven(90, 0, 300, 0, 100, null, 0, null);

        assertThat(verdicts()).containsExactly("not conservative: 90% to 97.5% missed");
        assertThat(new LevelCharts(study(), false)
                        .speedAndAccuracy()
                        .orElseThrow()
                        .panels())
                .extracting(panel -> panel.band().orElseThrow().top())
                .containsExactly(1.0, 3.0);
    }
}
