package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.climgraph.model.Attribute;
import org.climgraph.model.Correction;
import org.climgraph.model.Decision;
import org.climgraph.model.Entity;
import org.climgraph.model.Name;
import org.climgraph.model.Span;
import org.junit.jupiter.api.Test;

class StoredDecisionsTest {
    @Test
    void readsTheFormThatStoresHave() {
        String thing = """
                {"id": "model/x", "type": "urn:t", "names": [{"text": "X", "language": "", "ambiguous": false}],
                 "attributes": [{"property": "urn:p", "value": "y", "datatype": null}]}""";
        String json = """
                {"number": 3, "action": "ACCEPT", "summary": "s", "note": "n", "withdrawal": null,
                 "signature": {"curator": "c", "time": "2027-01-01T00:00:00Z"},
                 "corrections": [
                  {"of": "fact", "textHash": "h", "subject": {"start": 0, "end": 1}, "subjectType": "urn:s", "property": "urn:p",
                   "object": {"start": 0, "end": 1}, "objectType": "urn:o", "evidence": {"start": 0, "end": 1}},
                  {"of": "link", "textHash": "h", "span": {"start": 0, "end": 1}, "target": THING},
                  {"of": "entity", "retired": THING, "kept": THING},
                  {"of": "name", "alias": "a", "target": THING}]}""".replace("THING", thing);
        Entity x = new Entity("model/x", "urn:t", List.of(Name.of("X")), List.of(Attribute.link("urn:p", "y")));
        Span span = new Span(0, 1);

        assertThat(StoredDecisions.read(json.getBytes(UTF_8)))
                .isEqualTo(new Decision(
                        3,
                        Decision.Action.ACCEPT,
                        List.of(
                                new Correction.OfFact("h", span, "urn:s", "urn:p", span, "urn:o", span),
                                        new Correction.OfLink("h", span, x),
                                new Correction.OfEntity(x, x), new Correction.OfName("a", x)),
                        "s",
                        "n",
                        new Decision.Signature("c", Instant.parse("2027-01-01T00:00:00Z")),
                        null));
    }
}
