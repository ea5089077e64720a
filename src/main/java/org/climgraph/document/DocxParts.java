package org.climgraph.document;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.climgraph.model.Allowance;
import org.climgraph.model.InputException;
import org.jsoup.nodes.Element;

/** The XML parts of a Word file that hold its text. Pictures and embedded objects are never unpacked. */
final class DocxParts {
    private static final Pattern PART = Pattern.compile("(?i)word/(document|styles|footnotes|endnotes)\\d*\\.xml");
    private static final String UNREADABLE =
            "the file is damaged, has a password or is not a .docx; save it again from Word with no password";

    private DocxParts() {}

    /** The root of each part by its own name: document, styles, footnotes and endnotes. */
    static Map<String, Element> of(byte[] content) {
        Map<String, Element> parts = new HashMap<>();
        int allowed = Documents.MAX_MARKUP;
        try (ZipFile zip = ZipFile.builder().setByteArray(content).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                Matcher name = PART.matcher(entry.getName());
                if (name.matches()) {
                    byte[] xml = unpack(zip, entry, allowed);

                    allowed -= xml.length;
                    Element root = Xml.parse(xml);
                    parts.putIfAbsent(root.normalName(), root);
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException(UNREADABLE, e);
        }
        if (!parts.containsKey("document")) {
            throw new InputException(UNREADABLE);
        }
        return parts;
    }

    private static byte[] unpack(ZipFile zip, ZipArchiveEntry entry, int allowed) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            if (entry.getSize() > allowed) {
                throw new InputException(
                        "its text unpacks to more than the limit of " + (Documents.MAX_MARKUP >> 20) + " MB");
            }
            Allowance.claim(entry.getSize());
            byte[] xml = IOUtils.toByteArray(in, entry.getSize());
            CRC32 check = new CRC32();
            check.update(xml);
            if (check.getValue() != entry.getCrc()) {
                throw new InputException(UNREADABLE);
            }
            return xml;
        }
    }
}
