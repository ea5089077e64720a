package org.climgraph.pipeline.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    @Test
    void wilsonsIntervalKeepsAWidthWhenAllAreRight() {
        assertThat(Estimate.share(1, 20)).hasToString("1.000 [0.839, 1.000]");
        assertThat(Estimate.share(0.95, 200)).hasToString("0.950 [0.910, 0.973]");
    }

    @Test
    void theBootstrapOfAShareIsCloseToItsBinomialInterval() {
        List<Counts> documents = IntStream.range(0, 100)
                .mapToObj(i -> i % 2 == 0 ? Counts.RIGHT : Counts.MISSED)
                .toList();

        Estimate recall =
                Estimate.bootstrap(documents, drawn -> Counts.sum(drawn).recall());

        assertThat(recall.low()).isCloseTo(0.40, within(0.015));
        assertThat(recall.high()).isCloseTo(0.60, within(0.015));
        assertThat(Estimate.bootstrap(documents, drawn -> Counts.sum(drawn).recall()))
                .isEqualTo(recall);
    }

    @Test
    void kappaDiscountsAgreementByChance() {
        List<Agreement> pairs = Stream.of(
                        Collections.nCopies(20, new Agreement(true, true)),
                        Collections.nCopies(5, new Agreement(true, false)),
                        Collections.nCopies(10, new Agreement(false, true)),
                        Collections.nCopies(15, new Agreement(false, false)))
                .flatMap(List::stream)
                .toList();

        assertThat(Agreement.kappa(pairs)).isCloseTo(0.4, within(1e-9));
        assertThat(Agreement.kappa(pairs.subList(0, 20))).isNaN();
    }

    @Test
    void saturationIsTheMeanOverEveryChoiceOfPapers() {
        Saturation curve = Saturation.of("things", List.of(Set.of("a", "b", "c"), Set.of("a", "b"), Set.of("c")), 3);

        assertThat(curve.after(0)).isZero();
        assertThat(curve.after(1)).isCloseTo((2 + 2 + 2) / 3.0, within(1e-9));
        assertThat(curve.after(2)).isCloseTo((2 + 3 + 3) / 3.0, within(1e-9));
        assertThat(curve.after(3)).isEqualTo(3);
    }
}
