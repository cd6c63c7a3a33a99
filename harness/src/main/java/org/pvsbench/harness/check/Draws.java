package org.pvsbench.harness.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pvsbench.matrix.VisibilityMatrix;

/** The pairs that one setting of a sampler finds under seed after seed: the experiment's own, and then further ones. */
final class Draws {
    /** Far from the seeds that people type. */
    private static final long FIRST_FURTHER_SEED = 1_000_000_007;

    private final String trial;
    private final VisibilityMatrix upper;
    private final FurtherSeeds further;
    private final int ownSeeds;
    private final List<Long> counts = new ArrayList<>();

    /** A sampler's pairs count as visible unless they are outside {@code upper}, and so proven hidden. */
    Draws(String trial, List<Long> ownCounts, VisibilityMatrix upper, FurtherSeeds further) {
        this.trial = trial;
        this.upper = upper;
        this.further = further;
        ownSeeds = ownCounts.size();
        counts.addAll(ownCounts);
    }

    int most() {
        return Math.max(ownSeeds, further.most());
    }

    /** Over that many seeds, or as near to it as the experiment's own and the limit allow. */
    Spread spreadOver(int seeds) throws IOException {
        while (counts.size() < Math.min(seeds, most())) {
            next();
        }
        return Spread.ofCounts(counts);
    }

    VisibilityMatrix next() throws IOException {
        VisibilityMatrix found = further.solver()
                .solve(trial, FIRST_FURTHER_SEED + counts.size())
                .and(upper);
        counts.add(found.pairCount());
        return found;
    }
}
