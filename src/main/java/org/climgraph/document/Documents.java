package org.climgraph.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Allowance;
import org.climgraph.model.Document;
import org.climgraph.model.InputException;
import org.climgraph.model.Passage;
import org.climgraph.model.Passage.Kind;
import org.jsoup.nodes.Element;

/** Reads papers from JATS, PDF, HTML, GROBID's TEI, Word, Markdown and plain text. */
public final class Documents {
    /** The size of the largest file that is read. */
    public static final int MAX_BYTES = 100 * 1024 * 1024;

    /** The most text that one paper may hold, in bytes of a text file or characters of a PDF. */
    static final int MAX_TEXT = 10 * 1024 * 1024;

    /** The size of the largest XML or HTML, packed in a Word file or not. */
    static final int MAX_MARKUP = 50 * 1024 * 1024;

    private static final Pattern SUPPLEMENT = Wording.anyOf("\\W*", "supplement", "(?:\\s+(?:for|to|of)\\b:?)?");
    private static final int PASSAGES_OF_A_TITLE_PAGE = 4;

    /** With less content than this, a file is an abstract or a landing page. */
    private static final int FULL_TEXT = 5000;

    /** The formats, from the best rendition to the worst. */
    private static final List<String> RANKING = List.of("jats", "pdf", "html", "tei", "docx", "markdown", "text");

    private static final List<Format> FORMATS = List.of(
            new Format(List.of(".pdf"), PdfReader::read),
            new Format(List.of(".xml", ".nxml", ".jats", ".tei"), Documents::readXml),
            new Format(List.of(".html", ".htm", ".xhtml"), content -> HtmlReader.read(atMost(MAX_MARKUP, content))),
            new Format(List.of(".docx"), DocxReader::read),
            new Format(List.of(".md", ".markdown"), content -> MarkdownReader.read(decode(atMost(MAX_TEXT, content)))),
            new Format(List.of(".txt"), content -> TextReader.read(decode(atMost(MAX_TEXT, content)))));

    private record Format(List<String> extensions, Function<byte[], Document> reader) {}

    private Documents() {}

    /** Whether a file of this name is in a format that can be read. */
    public static boolean supports(String fileName) {
        return formatOf(fileName).isPresent();
    }

    /**
     * Reads one file. A paper that shows no title gets the file's name as its title.
     *
     * @throws InputException with one line that names the file and what is wrong with it
     */
    public static Document read(String fileName, byte[] content) {
        try {
            Format format = formatOf(fileName)
                    .orElseThrow(() ->
                            new InputException("unknown format; give a .pdf, .xml, .html, .docx, .md or .txt file"));
            if (content.length == 0) {
                throw new InputException("the file is empty");
            }
            Document read = Allowance.run(() -> format.reader().apply(atMost(MAX_BYTES, content)));
            if (read.passages().isEmpty()) {
                throw new InputException("the file holds no text");
            }
            Matcher label = SUPPLEMENT.matcher(read.title());
            String own = label.lookingAt()
                    ? read.title().substring(label.end()).replaceFirst("^[\\s:–-]+", "")
                    : read.title();
            String title = own.isEmpty() ? fileName.replaceAll(".*[/\\\\]|\\.[^.]*$", "") : own;
            return new Document(
                    read.format(), title, read.doi(), read.text(), read.passages(), read.pageStarts(), read.tables());
        } catch (InputException e) {
            throw new InputException(fileName + ": " + e.getMessage(), e);
        } catch (StackOverflowError e) {
            throw new InputException(fileName + ": the file is nested too deeply to be read", e);
        }
    }

    /** Orders the renditions of one paper: the lower is the better, an abstract comes after every full text, and a supplement last. */
    public static int rank(Document document) {
        int length = document.content().stream()
                .mapToInt(passage -> passage.span().length())
                .sum();
        int rank = RANKING.indexOf(document.format()) + (length < FULL_TEXT ? RANKING.size() : 0);
        boolean supplement = document.passages().stream()
                .limit(PASSAGES_OF_A_TITLE_PAGE)
                .anyMatch(passage -> marksSupplement(passage, passage.span().of(document.text())));
        return supplement ? rank + 2 * RANKING.size() : rank;
    }

    /** An article's own first page may point to its supplement, but neither in the title nor as a bare label. */
    private static boolean marksSupplement(Passage passage, String words) {
        if (passage.kind() == Kind.TITLE || passage.span().start() == 0) {
            return announcesSupplement(words);
        }
        return passage.kind() != Kind.HEADING && SUPPLEMENT.matcher(words).matches();
    }

    static boolean announcesSupplement(String words) {
        return SUPPLEMENT.matcher(words).lookingAt();
    }

    private static Optional<Format> formatOf(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return FORMATS.stream()
                .filter(format -> format.extensions().stream().anyMatch(name::endsWith))
                .findFirst();
    }

    private static Document readXml(byte[] content) {
        Element root = Xml.parse(atMost(MAX_MARKUP, content));
        if (root.nameIs("tei")) {
            return TeiReader.read(root);
        }
        // PubMed Central and OAI servers wrap an article in elements of their own.
        List<Element> articles = root.select("article:has(> front)");
        if (articles.size() != 1) {
            throw new InputException(
                    articles.isEmpty()
                            ? "the XML is neither a JATS article nor TEI: its root is <" + root.normalName() + ">"
                            : "the XML holds " + articles.size() + " articles; give each in a file of its own");
        }
        return JatsReader.read(articles.get(0));
    }

    private static byte[] atMost(int limit, byte[] content) {
        if (content.length > limit) {
            throw new InputException("the file is larger than the limit of " + (limit >> 20) + " MB");
        }
        return content;
    }

    static String decode(byte[] content) {
        Allowance.claimBriefly(3L * content.length);
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(content)).toString();
        } catch (CharacterCodingException e) {
            throw new InputException("the file is not valid UTF-8; save it as UTF-8", e);
        }
    }
}
