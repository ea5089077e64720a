package org.climgraph.extract.normal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Span;

/** A value, and where a text has it. */
public record Found<T>(Span span, T value) {

    /** The matches within a span that make a value. */
    static <T> List<Found<T>> all(Pattern pattern, String text, Span within, Function<Matcher, Optional<T>> read) {
        List<Found<T>> found = new ArrayList<>();
        Matcher matcher = pattern.matcher(text).region(within.start(), within.end());
        while (matcher.find()) {
            Span span = new Span(matcher.start(), matcher.end());
            read.apply(matcher).ifPresent(value -> found.add(new Found<>(span, value)));
        }
        return found;
    }
}
