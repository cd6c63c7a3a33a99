package org.pvsbench.method.flood;

/**
 * Tells which of a link's goals any chain from it could reach, without following the chains one by one. Merged chains
 * hold all the lines of the single ones, so a goal that they miss is hidden from this link.
 */
final class LookAhead {
    private final Goals goals;
    private final MergedChains chains;
    private long reached;

    LookAhead(Stepper stepper) {
        goals = stepper.goals;
        chains = new MergedChains(stepper, this::arrive);
    }

    long goalsInReach(Link link) {
        reached = 0;
        chains.spreadFrom(link);
        goals.restore(reached);
        return reached;
    }

    /** A goal that has been reached is set aside, so that no more work is spent on it. */
    private void arrive(Link link) {
        long met = goals.at(link.exit, link.goals);
        reached |= met;
        goals.setAside(met);
    }
}
