package org.climgraph.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.corpus.FakeOpenAlex.work;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkFilesTest {
    private static final ObjectNode ONE = work(1, "CO<sub>2</sub> &amp; rain", "the wet gets the rain", 7);
    private static final ObjectNode TWO = work(2, "Second", "");

    private final List<String> bad = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void everyLayoutGivesTheSameWorks() throws IOException {
        List<Work> works = read(ONE + "\n" + TWO + "\n");

        assertThat(works.get(0))
                .extracting(Work::doi, Work::title, Work::summary)
                .containsExactly("10.5555/w1", "CO2 & rain", "the wet gets the rain");
        assertThat(List.of(
                        "\uFEFF\r\n" + TWO + "\r\n\r\n" + ONE,
                        "{\"meta\":{},\"results\":[" + ONE + "," + TWO + "],\"group_by\":[]}",
                        "{\"results\":[" + ONE + "\n," + TWO + "]}",
                        "[" + TWO + "," + ONE + ",{\"id\":\"https://openalex.org/I5\"}]",
                        ONE.toPrettyString() + TWO.toPrettyString()))
                .allSatisfy(layout -> assertThat(read(layout)).isEqualTo(works));
        assertThat(bad).isEmpty();
    }

    @Test
    void theLaterRecordOfAWorkWins() throws IOException {
        ObjectNode later = work(1, "Corrected", "").put("updated_date", "2026-02-01");

        assertThat(read(later + "\n" + ONE)).extracting(Work::title).containsExactly("Corrected");
    }

    @Test
    void aBadLineIsNamedAndCostsNoOther() throws IOException {
        assertThat(read(ONE + "\n{\"id\": oops\n{\"title\":\"x\"}\n" + TWO)).hasSize(2);
        assertThat(bad)
                .satisfiesExactly(
                        line -> assertThat(line).contains("works.json:2: the JSON"),
                        line -> assertThat(line).contains("works.json:3: not an OpenAlex work"));
    }

    @Test
    void aFileThatIsCutOffIsRefused() {
        assertThatThrownBy(() -> read(ONE + "\n" + TWO.toString().substring(0, 30)))
                .hasMessageEndingWith("works.json:2: the JSON is cut off or damaged");
        assertThatThrownBy(() -> read("{\"results\":[" + ONE)).hasMessageContaining("cut off");
        assertThatThrownBy(() -> read("[" + ONE + ",\n" + TWO)).hasMessageContaining("cut off");
    }

    private List<Work> read(String content) throws IOException {
        Path file = Files.writeString(folder.resolve("works.json"), content);
        return WorkFiles.read(List.of(file), work -> true, bad::add).list();
    }
}
