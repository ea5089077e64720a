package org.climgraph.llm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.climgraph.Mutants;
import org.junit.jupiter.api.Test;

class ReplyFuzzTest {
    private static final Prompt PROMPT =
            new Prompt("test", "", "rows", List.of(Prompt.Field.integer("id"), Prompt.Field.text("name")));

    @Provide
    Arbitrary<String> replies() {
        return Mutants.of(
                "{\"rows\": [{\"id\": 1, \"name\": \"ERA5 \\u00b0\"}, {\"id\": \"2\", \"more\": [1.5e3, {}]}]}",
                "<think>{a}</think> Here: ```json\n{\"rows\": [{\"name\": \" a \"}]}\n```");
    }

    @Property(seed = "1", tries = 2000)
    void aDamagedReplyGivesNoRowsOrRowsThatAreKeptAsTheyAre(@ForAll("replies") String reply) {
        List<Row> rows = PROMPT.rows(reply).orElse(List.of());
        Reply kept = new Reply("test", "a:b", "1", Map.of("question", rows));

        rows.forEach(row -> assertThat(row.values().keySet()).isNotEmpty().isSubsetOf("id", "name"));
        assertThat(Reply.fromBytes(kept.toBytes())).isEqualTo(kept);
    }

    @Test
    void aReplyNestedWithoutEndIsNotOfTheForm() {
        assertThat(PROMPT.rows("{\"rows\":" + "[".repeat(100_000))).isEmpty();
    }
}
