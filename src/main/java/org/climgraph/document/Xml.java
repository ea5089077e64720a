package org.climgraph.document;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.climgraph.model.Allowance;
import org.climgraph.model.InputException;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Tag;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Parses XML strictly into the same kind of tree as HTML, with names in lower case and without prefixes. Nothing
 * outside the file is loaded.
 */
final class Xml extends DefaultHandler {
    static final int MAX_DEPTH = 200;
    static final int MAX_ELEMENTS = 1_000_000;

    /** The heap that the tree takes for an element with its text node, and for an attribute. */
    private static final int ELEMENT_BYTES = 160;

    private static final int ATTRIBUTE_BYTES = 130;

    private final Element top = new Element("document");
    private final Deque<Element> open = new ArrayDeque<>();
    private final Map<String, Tag> tags = new HashMap<>();
    private final StringBuilder text = new StringBuilder();
    private int elements;

    private Xml() {
        open.push(top);
    }

    /** The root element. */
    static Element parse(byte[] content) {
        Xml tree = new Xml();
        try {
            parser().parse(new ByteArrayInputStream(content), tree);
        } catch (SAXParseException e) {
            throw new InputException(
                    "the XML is not well-formed at line " + e.getLineNumber() + ": " + e.getMessage(), e);
        } catch (SAXException | IOException e) {
            throw new InputException("the XML cannot be read: " + e.getMessage(), e);
        }
        return tree.top.child(0);
    }

    private static SAXParser parser() throws SAXException {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("jdk.xml.maxElementDepth", "0");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", Integer.toString(Documents.MAX_TEXT));
            return parser;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void startElement(String namespace, String localName, String name, Attributes attributes) {
        if (open.size() > MAX_DEPTH || ++elements > MAX_ELEMENTS) {
            throw new InputException(
                    "the XML has more than the limit of " + MAX_DEPTH + " levels or " + MAX_ELEMENTS + " elements");
        }
        Allowance.claim(ELEMENT_BYTES + (long) ATTRIBUTE_BYTES * attributes.getLength());
        endText();
        Element element = new Element(tags.computeIfAbsent(name, key -> new Tag(local(key), "")), null);
        for (int i = 0; i < attributes.getLength(); i++) {
            element.attributes().add(local(attributes.getQName(i)), attributes.getValue(i));
        }
        open.element().appendChild(element);
        open.push(element);
    }

    @Override
    public void endElement(String namespace, String localName, String name) {
        endText();
        open.pop();
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        Allowance.claim(4L * length);
        text.append(characters, start, length);
    }

    /** The DTDs of JATS name characters as HTML does. */
    @Override
    public void skippedEntity(String name) {
        if (Entities.isNamedEntity(name)) {
            text.append(Entities.getByName(name));
        } else if (!name.startsWith("%")) {
            throw new InputException("the text of &" + name + "; is outside the file and is not loaded; write it out");
        }
    }

    private void endText() {
        if (!text.isEmpty()) {
            open.element().appendChild(new TextNode(text.toString()));
            text.setLength(0);
        }
    }

    private static String local(String name) {
        return name.substring(name.indexOf(':') + 1).toLowerCase(Locale.ROOT);
    }
}
