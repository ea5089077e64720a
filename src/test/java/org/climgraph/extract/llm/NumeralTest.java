package org.climgraph.extract.llm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.climgraph.model.Span;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumeralTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "−0.12 | -0.12", "1,234.5 | 1234.5", "0,85 | 0.85", "0,850 | 0.85", "0.62** | 0.62",
                        "0.85±0.02 | 0.85 0.02",
                "-0.123 4 | -0.1234", "1.2×10^-3 | 0.0012", "3.1E+02 | 310", "1980-2000 | 1980 2000", "12% | 12",
                        ".5 | 0.5",
                "CESM2 | ''", "MPI-ESM1.2-LR | ''", "SSP5-8.5 | ''", "GISS-E2-1-G | ''", "W m-2 | ''", "r1i1p1f1 | ''"
            })
    void readsTheNumbersOfACellAndNoneOfACode(String cell, String numbers) {
        assertThat(Numeral.in(cell, new Span(0, cell.length()), true).stream()
                        .map(number -> number.value().toPlainString())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(numbers);
    }
}
