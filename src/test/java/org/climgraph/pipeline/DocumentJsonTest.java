package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.climgraph.model.Document;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.climgraph.model.Table;
import org.junit.jupiter.api.Test;

class DocumentJsonTest {
    @Property(seed = "1", tries = 200)
    void readsBackWhatItWrote(
            @ForAll @Chars({'a', '"', '\\', '\n', '\0', '气', '\uD835', '\uDF03'}) String text, @ForAll boolean full) {
        Span all = new Span(0, text.length());
        Document document = new Document(
                "pdf",
                text,
                full ? "10.1/x" : null,
                text,
                List.of(new Passage(all, Passage.Kind.TABLE, text)),
                List.of(0, 7),
                List.of(new Table(all, full ? all : null, List.of(List.of(all, all), List.of()))));

        assertThat(DocumentJson.read(DocumentJson.write(document))).isEqualTo(document);
    }

    @Test
    void ignoresUnknownKeysAndTakesMissingListsAsEmpty() {
        String json = """
                {"format": "text", "title": "T", "text": "Rain.", "authors": ["A"],
                 "passages": [{"span": [0, 5], "kind": "PARAGRAPH", "section": "1", "language": "en"}]}""";

        assertThat(DocumentJson.read(json.getBytes(UTF_8)))
                .isEqualTo(new Document(
                        "text",
                        "T",
                        null,
                        "Rain.",
                        List.of(new Passage(new Span(0, 5), Passage.Kind.PARAGRAPH, "1")),
                        List.of(),
                        List.of()));
    }
}
