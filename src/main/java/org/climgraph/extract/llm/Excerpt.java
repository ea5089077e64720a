package org.climgraph.extract.llm;

import java.util.List;
import org.climgraph.extract.Sentence;
import org.climgraph.model.Document;
import org.climgraph.model.Passage;

/** A sentence's words and the passage that they are in. */
record Excerpt(String words, Passage passage) {
    static List<Excerpt> of(Document document, List<Sentence> sentences) {
        return sentences.stream()
                .map(sentence -> new Excerpt(sentence.span().of(document.text()), sentence.passage()))
                .toList();
    }

    /** As running text, with a blank line between passages. */
    static String joined(List<Excerpt> excerpts) {
        StringBuilder text = new StringBuilder();
        Passage previous = null;
        for (Excerpt excerpt : excerpts) {
            boolean table = excerpt.passage.kind() == Passage.Kind.TABLE;
            text.append(excerpt.passage.equals(previous) ? (table ? "\n" : " ") : "\n\n")
                    .append(table ? excerpt.words : excerpt.words.replaceAll("\\s+", " "));
            previous = excerpt.passage;
        }
        return text.toString().strip();
    }
}
