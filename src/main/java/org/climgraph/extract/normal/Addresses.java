package org.climgraph.extract.normal;

import com.google.common.base.CharMatcher;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.climgraph.model.Span;

/** Finds the DOIs and web addresses at which data are offered. */
public final class Addresses {
    /** Typesetting leaves a space where an address was broken, which the next piece's slash gives away. */
    private static final String REST = "(?:[\\w.~:/?#@!$&*+=%-]|\\(\\w{1,12}\\)(?=[\\w/])"
            + "|(?<=[/.\\-_]) (?=[A-Za-z\\d][\\w.-]{0,60}[/.]\\w|(?:org|com|gov|edu|html?)\\b)){3,300}+";

    /** An old DOI that goes on in angle brackets is an article's, and its head is that of a whole volume. */
    private static final Pattern DOI = Pattern.compile("(?<![\\d.])10\\.\\d{4,9}/ ?" + REST + "(?!<)");

    private static final Pattern URL =
            Pattern.compile("(?:(?:ht-?t?ps?|ftp) ?[:：] ?/{0,2} ?|(?<![\\w/.])(?=www\\.))" + REST);
    private static final Pattern SCHEME = Pattern.compile("^(?:(?:ht-?t?p(s?)|(ftp))[:：]/*)?");
    private static final CharMatcher CLOSING = CharMatcher.anyOf(".:?!*");

    private Addresses() {}

    /** DOIs in lower case, without a resolver. */
    public static List<Found<String>> dois(String text, Span within) {
        return Found.all(
                DOI, text, within, match -> Optional.of(joined(match.group()).toLowerCase(Locale.ROOT)));
    }

    /** Well-formed addresses, other than those of DOIs. */
    public static List<Found<String>> urls(String text, Span within) {
        return Found.all(URL, text, within, match -> url(joined(match.group())));
    }

    private static Optional<String> url(String written) {
        String url = SCHEME.matcher(written)
                .replaceFirst(scheme ->
                        scheme.group(2) != null ? "ftp://" : "s".equals(scheme.group(1)) ? "https://" : "http://");
        try {
            String host = new URI(url).getHost();
            return host != null && host.contains(".") && !host.endsWith("doi.org")
                    ? Optional.of(url)
                    : Optional.empty();
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    private static String joined(String written) {
        return CLOSING.trimTrailingFrom(written.replace(" ", ""));
    }
}
