package org.climgraph.rdf;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;

class CodePointsTest {
    @Property(seed = "1", tries = 200)
    void agreesWithCountingFromTheStart(@ForAll @Chars({'a', '\uD835', '\uDF03'}) String text) {
        CodePoints codePoints = new CodePoints(text);
        for (int i = 0; i <= text.length(); i++) {
            assertThat(codePoints.offset(i)).isEqualTo(text.codePointCount(0, i));
        }
    }
}
