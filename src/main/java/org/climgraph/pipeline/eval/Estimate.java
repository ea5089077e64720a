package org.climgraph.pipeline.eval;

import com.google.common.math.Quantiles;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A figure with its 95% interval. */
record Estimate(double value, double low, double high) {
    private static final int RESAMPLES = 1000;
    private static final double Z = 1.959964;

    /** Wilson's interval, which keeps a width when all or none are right. */
    static Estimate share(double share, double size) {
        double spread = Z * Z / size;
        double centre = (share + spread / 2) / (1 + spread);
        double half = Math.sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
        return new Estimate(share, Math.max(0, centre - half), Math.min(1, centre + half));
    }

    /** Draws the units again with replacement, the same way on every run, and takes the percentiles of the statistic. */
    static <T> Estimate bootstrap(List<T> units, ToDoubleFunction<List<T>> statistic) {
        Random random = new Random(0);
        double[] values = IntStream.range(0, units.size() < 2 ? 0 : RESAMPLES)
                .mapToObj(unused -> random.ints(units.size(), 0, units.size())
                        .mapToObj(units::get)
                        .toList())
                .mapToDouble(statistic)
                .filter(value -> !Double.isNaN(value))
                .toArray();
        double value = statistic.applyAsDouble(units);
        return values.length == 0
                ? new Estimate(value, Double.NaN, Double.NaN)
                : new Estimate(
                        value,
                        Quantiles.scale(40).index(1).compute(values),
                        Quantiles.scale(40).index(39).compute(values));
    }

    @Override
    public String toString() {
        return Figures.decimal(value)
                + (Double.isNaN(low) ? "" : " [" + Figures.decimal(low) + ", " + Figures.decimal(high) + "]");
    }
}
