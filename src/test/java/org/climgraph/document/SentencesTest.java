package org.climgraph.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.climgraph.model.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentencesTest {
    private static List<String> split(String text) {
        return Sentences.of(text, new Span(0, text.length())).stream()
                .map(span -> span.of(text))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Author et al. (2020) show it in Fig. 3 and Sect. A2, e.g. CESM2 at 0.25°.|It is dry.",
                "We use v2.1.|ERA5 agrees.",
                "It was run by A. B. Author at the U.S. Geological Survey.|Is it wet?|No.",
                "It warms by 2 K.|CESM2 agrees at 30° N.|MIROC6 does not.",
                "It is dry in the U.S.|The rest is wet.",
                "It is dry. [3,4]|It was wet [5].|piControl is neither.",
                "They said “it is dry.”|We agree with Author et al.|Others do not.",
                "1. The first point.|Another."
            })
    void splitsScientificEnglish(String marked) {
        assertThat(split(marked.replace('|', ' '))).containsExactly(marked.split("\\|", -1));
    }

    @Test
    void splitsAtAStopThatLostItsSpace() {
        assertThat(split("It is dry.The rest (a third).ERA5 is at www.example.ORG now."))
                .containsExactly("It is dry.", "The rest (a third).", "ERA5 is at www.example.ORG now.");
    }

    @Test
    void splitsChinese() {
        assertThat(split("降水减少0.5毫米。气温升高！为什么？")).containsExactly("降水减少0.5毫米。", "气温升高！", "为什么？");
    }

    @Test
    void staysWithinThePassage() {
        assertThat(Sentences.of("One. Two. Three.", new Span(4, 10))).containsExactly(new Span(5, 9));
    }

    @Property(seed = "1", tries = 500)
    void losesNothingButSpace(@ForAll @Chars({'a', 'A', '1', '.', '?', '。', ' ', '\n', ')', '[', ']'}) String text) {
        List<String> sentences = split(text);

        assertThat(String.join("", sentences).replaceAll("\\s", "")).isEqualTo(text.replaceAll("\\s", ""));
        assertThat(sentences)
                .allSatisfy(sentence -> assertThat(sentence).isNotEmpty().isEqualTo(sentence.strip()));
    }
}
