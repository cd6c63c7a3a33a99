package org.pvsbench.harness.report;

import java.util.List;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Basis;
import org.pvsbench.harness.score.Ranking;

/**
 * A level, with what its errors rest on.
 *
 * @param name as the figures show it
 */
record ScoredLevel(StoredLevel stored, String name, Basis basis, Ranking ranking) {

    static ScoredLevel of(StoredLevel stored, String name, List<Run> runs) {
        Basis basis = Basis.of(stored, runs);
        return new ScoredLevel(stored, name, basis, new Ranking(basis, runs));
    }
}
