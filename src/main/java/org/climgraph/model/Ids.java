package org.climgraph.model;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * How things are identified. An id is either a public IRI or a path such as {@code model/cesm2}, which the store's base
 * IRI completes, so that vocabularies and findings are the same under every base.
 */
public final class Ids {
    public static final String DEFAULT_BASE = "https://w3id.org/climgraph/id/";

    private static final Pattern WORD_BREAK = Pattern.compile("(?<=[a-z])(?=[A-Z])");

    private Ids() {}

    /** The id of a thing with no public IRI, from its class and name. */
    public static String mint(String type, String name) {
        return WORD_BREAK.matcher(localName(type)).replaceAll("-").toLowerCase(Locale.ROOT) + "/" + key(name);
    }

    /** A name without its case, accents, spaces and punctuation: {@code MPI-ESM1.2 LR} gives {@code mpiesm12lr}. */
    public static String key(String name) {
        StringBuilder key = new StringBuilder(name.length());
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD);
        for (int i = 0; i < plain.length(); ) {
            int c = plain.codePointAt(i);
            if (Character.isLetterOrDigit(c)) {
                key.appendCodePoint(Character.toLowerCase(c));
            }
            i += Character.charCount(c);
        }
        return key.toString();
    }

    /** A quantity with its marks spelt out, since an id would drop them and make 2.5 km the same as 25 km. */
    public static String spelt(String name) {
        return Character.isDigit(name.charAt(0))
                ? name.replace(".", "p")
                        .replaceAll("(°|degrees?)", "deg")
                        .replace("×", "x")
                        .replace("/", "over")
                : name;
    }

    public static boolean isPublic(String id) {
        return id.indexOf(':') > 0;
    }

    public static String iri(String base, String id) {
        return isPublic(id) ? id : base + id;
    }

    public static String localName(String iri) {
        return iri.substring(Math.max(iri.lastIndexOf('#'), iri.lastIndexOf('/')) + 1);
    }

    /** The first 128 bits of the SHA-256 of the parts, in hexadecimal. */
    public static String hash(String... parts) {
        return DigestUtils.sha256Hex(String.join("\0", parts).getBytes(StandardCharsets.UTF_8))
                .substring(0, 32);
    }
}
