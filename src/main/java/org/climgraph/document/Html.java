package org.climgraph.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import org.apache.commons.io.input.ProxyInputStream;
import org.climgraph.model.Allowance;
import org.climgraph.model.InputException;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Parses HTML, paying for the tree as it grows. */
final class Html {
    private static final int SHORT = 1 << 16;

    /** The parser keeps 512 levels open, and past them loses the text of cells. */
    private static final int DEEPEST_TABLE = 500;

    private Html() {}

    static Document parse(byte[] content, @Nullable String charset) {
        // Mending misnested tags can multiply the elements, so the size of the file says little of the tree's.
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        InputStream paid = new ProxyInputStream(new ByteArrayInputStream(content)) {
            private long allocated = threads.getCurrentThreadAllocatedBytes();

            @Override
            protected void afterRead(int count) {
                long before = allocated;
                allocated = threads.getCurrentThreadAllocatedBytes();
                Allowance.claim(allocated - before);
            }
        };
        try {
            Document page = Jsoup.parse(paid, charset, "");
            if (page.getElementsByTag("table").stream()
                    .anyMatch(table -> table.parents().size() > DEEPEST_TABLE)) {
                throw new InputException("a table is nested more than " + DEEPEST_TABLE + " levels deep");
            }
            return page;

        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The body of a piece of HTML. */
    static Element body(String html) {
        return html.length() < SHORT
                ? Jsoup.parseBodyFragment(html).body()
                : parse(("<body>" + html).getBytes(UTF_8), UTF_8.name()).body();
    }
}
