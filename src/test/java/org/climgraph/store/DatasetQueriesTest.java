package org.climgraph.store;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.query.Query;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each paragraph of {@code dataset-answers.txt} is a query's name and parameters, and then its rows. */
class DatasetQueriesTest {
    private static Store store;

    @BeforeAll
    static void open(@TempDir Path folder) {
        store = Stores.withDatasets(folder);
    }

    @AfterAll
    static void close() {
        store.close();
    }

    static Stream<Arguments> answers() {
        return Arrays.stream(Stores.resource("dataset-answers.txt").split("\\R\\R", -1))
                .map(paragraph -> paragraph.lines().toList())
                .map(lines -> Arguments.of(lines.get(0), lines.subList(1, lines.size())));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("answers")
    void givesItsAnswer(String call, List<String> expected) {
        List<String> words = List.of(call.split(" ", -1));
        Map<String, String> values = words.stream()
                .skip(1)
                .map(binding -> binding.split("=", 2))
                .collect(toMap(pair -> pair[0], pair -> pair[1]));
        Query query = SavedQueries.named(words.get(0)).orElseThrow().parse(values);

        List<String> rows = store.query(query, answer -> Stores.rows(answer.rowSet()));

        assertThat(rows).isEqualTo(expected);
    }

    @Test
    void noQueryOnDatasetsLacksAnAnswer() {
        assertThat(SavedQueries.all().stream()
                        .filter(query -> query.topic().startsWith("Dataset"))
                        .map(QueryText::name))
                .hasSizeGreaterThanOrEqualTo(40)
                .isSubsetOf(answers()
                        .map(arguments -> arguments.get()[0].toString().split(" ", -1)[0])
                        .toList());
    }
}
