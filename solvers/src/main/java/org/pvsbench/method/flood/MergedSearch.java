package org.pvsbench.method.flood;

/** The search of {@link MergedFlood}: an undecided cell is seen as soon as {@link MergedChains} arrive in it. */
final class MergedSearch extends RimSearch {
    private final Link first = new Link();
    private final MergedChains chains;

    MergedSearch(Stepper stepper) {
        super(stepper);
        chains = new MergedChains(stepper, this::arrive);
    }

    @Override
    void searchFrom(int source) {
        first.begin(exits, source);
        first.goals = goals.beyond(source);
        chains.spreadFrom(first);
    }

    private void arrive(Link link) {
        if (viewpoint.isUndecided(exits.into[link.exit])) {
            goals.reach(link);
        }
    }
}
