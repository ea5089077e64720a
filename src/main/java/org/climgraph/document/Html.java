package org.climgraph.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.input.ProxyInputStream;
import org.climgraph.model.Allowance;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Parses HTML, paying for the tree as it grows. */
final class Html {
    private Html() {}

    static Document parse(byte[] content, @Nullable String charset) {
        InputStream paid = new ProxyInputStream(new ByteArrayInputStream(content)) {
            private int at;

            @Override
            protected void afterRead(int count) {
                long bytes = 0;
                for (int end = at + count; at < end; at++) {
                    boolean tag = content[at] == '<' && at + 1 < content.length && content[at + 1] != '/';
                    bytes += tag ? Xml.ELEMENT_BYTES : content[at] == '=' ? Xml.ATTRIBUTE_BYTES : 3;
                }
                Allowance.claim(bytes);
            }
        };
        try {
            return Jsoup.parse(paid, charset, "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The body of a piece of HTML. */
    static Element body(String html) {
        return parse(("<body>" + html).getBytes(UTF_8), UTF_8.name()).body();
    }
}
