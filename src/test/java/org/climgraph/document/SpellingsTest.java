package org.climgraph.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nothing else     | the precipi-           | tation fell    | the precipitation fell
            nothing else     | in MPI-                | ESM1-2-LR      | in MPI-ESM1-2-LR
            nothing else     | in MPI-ESM1-           | 2-LR           | in MPI-ESM1-2-LR
            nothing else     | a high-                | resolution run | a high-resolution run
            nothing else     | a high-                | er peak        | a higher peak
            nothing else     | both short-            | and long-term  | both short- and long-term
            a re-analysis    | the re-                | analysis       | the re-analysis
            a reanalysis     | the re-                | analysis       | the reanalysis
            we ran HadGEM3   | in Had-                | GEM3           | in HadGEM3
            nothing else     | for 1979–              | 2014           | for 1979–2014
            nothing else     | at https://example.    | org/rain       | at https://example.org/rain
            nothing else     | at https://example.org/ | for all       | at https://example.org/ for all
            """)
    void mendsALineEndByThePapersOwnSpellings(String elsewhere, String line, String next, String joined) {
        StringBuilder text = new StringBuilder(line);
        new Spellings(List.of(elsewhere, line, next)).prepare(text, next);

        assertThat(text + next).isEqualTo(joined);
    }
}
