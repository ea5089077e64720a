package org.climgraph.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.climgraph.server.web.Highlights.End;
import org.climgraph.server.web.Highlights.Piece;
import org.junit.jupiter.api.Test;

class HighlightsTest {
    @Test
    void showsAnEndThatLiesInsideTheOther() {
        assertThat(Highlights.of("The Kenya drought", new End(0, 17), new End(4, 9)))
                .containsExactly(
                        new Piece("The ", "subject"), new Piece("Kenya", "object"), new Piece(" drought", "subject"));
    }

    @Property(seed = "1", tries = 200)
    void keepsTheQuotationWholeWhereverTheEndsLie(
            @ForAll String text,
            @ForAll @IntRange(min = -5, max = 30) int one,
            @ForAll @IntRange(min = -5, max = 30) int other) {
        String quotation = "𝛼" + text;
        assertThat(Highlights.of(quotation, new End(one, other), new End(other, other + 3)).stream()
                        .map(Piece::text)
                        .collect(Collectors.joining()))
                .isEqualTo(quotation);
    }
}
