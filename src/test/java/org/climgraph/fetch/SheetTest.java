package org.climgraph.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
    private final List<String> badRows = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,start date\n\"Rain, daily\",2001\nSnow,\n",
                "\ufeffName;Start_Date\r\nRain, daily;2001\r\n;\r\nSnow\r\n",
                "Name\n\n START DATE \tTitle\t\t\r2001\tRain, daily\t\r\tSnow\u00a0",
                "sep=;\nOur list, 2026;;\n;name;start date\n;Rain, daily;2001\n;name;start date\n;Snow;",
                "name, start date\n \"Rain, daily\" , 2001\nSnow,\n"
            })
    void readsATableHoweverItWasSaved(String content) throws IOException {
        assertThat(read(content)).containsExactly("Rain, daily/2001", "Snow/");
        assertThat(badRows).isEmpty();
    }

    @Test
    void reportsABadRowByItsLineAndKeepsTheRest() throws IOException {
        assertThat(read("Title\nname,start date\n\n\"two\nlines\",1\nRain, daily,2001\nSnow,2\n"))
                .containsExactly("two\nlines/1", "Snow/2");
        assertThat(badRows).singleElement().asString().startsWith("list.csv:6: the row has 3 cells");
    }

    @Test
    void refusesAFileThatIsCutOffOrHasNoClearHeader() {
        assertThatThrownBy(() -> read("name,start date\nRain,1\n\"Sno")).hasMessageStartingWith("list.csv:3: a quot");
        assertThatThrownBy(() -> read("a,b\n1,2\n")).hasMessageEndingWith("the columns 'name' or 'title'");
        assertThatThrownBy(() -> read("name,Name\n1,2\n")).hasMessageEndingWith("two columns are named 'name'");
    }

    private List<String> read(String content) throws IOException {
        List<String> rows = new ArrayList<>();
        Sheet.open(
                        new InputFile("list.csv", "list.csv", new ByteArrayInputStream(content.getBytes(UTF_8))),
                        "name|title")
                .forEach(row -> rows.add(row.get("name|title") + "/" + row.get("start date")), badRows::add);
        return rows;
    }
}
