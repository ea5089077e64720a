package org.climgraph.pipeline.eval;

import java.util.List;
import java.util.function.Predicate;

/** What two judges said of one fact. */
record Agreement(boolean first, boolean second) {
    static double observed(List<Agreement> pairs) {
        return share(pairs, pair -> pair.first == pair.second);
    }

    /** Cohen's kappa; NaN when both always give the one answer. */
    static double kappa(List<Agreement> pairs) {
        double first = share(pairs, Agreement::first);
        double second = share(pairs, Agreement::second);
        double byChance = first * second + (1 - first) * (1 - second);
        return (observed(pairs) - byChance) / (1 - byChance);
    }

    private static double share(List<Agreement> pairs, Predicate<Agreement> test) {
        return pairs.stream().filter(test).count() / (double) pairs.size();
    }
}
