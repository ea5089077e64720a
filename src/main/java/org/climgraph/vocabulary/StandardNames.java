package org.climgraph.vocabulary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.climgraph.fetch.InputFile;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;

/** Reads CF's table of standard names. An alias is another name of its entry. */
final class StandardNames {
    static final String SOURCE = "cf";

    private static final String NAMESPACE = "http://vocab.nerc.ac.uk/standard_name/";

    private final SortedMap<String, String> units = new TreeMap<>();
    private final Map<String, List<String>> aliases = new HashMap<>();
    private String version = "undated";

    private StandardNames() {}

    static Source read(InputFile file) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        StandardNames table = new StandardNames();
        try {
            table.parse(factory.createXMLStreamReader(file.content()));
        } catch (XMLStreamException e) {
            throw file.fault(
                    e.getLocation() == null ? 1 : e.getLocation().getLineNumber(), "not valid XML, or cut off");
        }
        return new Source(
                SOURCE,
                table.version,
                Source.NOT_STATED,
                "https://cfconventions.org/Data/cf-standard-names/",
                table.units.keySet().stream().map(table::variable).toList());
    }

    private void parse(XMLStreamReader xml) throws XMLStreamException {
        String id = "";
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamReader.START_ELEMENT) {
                switch (xml.getLocalName()) {
                    case "version_number" -> version = xml.getElementText().strip();
                    case "entry", "alias" ->
                        id = Objects.toString(xml.getAttributeValue(null, "id"), "")
                                .strip();
                    case "canonical_units" -> units.put(id, xml.getElementText());
                    case "entry_id" ->
                        aliases.computeIfAbsent(xml.getElementText().strip(), entry -> new ArrayList<>())
                                .add(id);
                    default -> {}
                }
            }
        }
        units.remove("");
    }

    private Entity variable(String id) {
        List<String> names = Stream.concat(Stream.of(id), aliases.getOrDefault(id, List.of()).stream())
                .map(name -> name.replace('_', ' '))
                .toList();
        List<Attribute> attributes = new ArrayList<>(List.of(Attribute.text(Terms.cg("standardName"), id)));
        Properties.addText(attributes, Terms.cg("unit"), units.getOrDefault(id, ""));
        // Names of one word, such as region and time, are those of coordinates.
        boolean quantity = id.contains("_");
        return new Entity(
                NAMESPACE + id + "/",
                quantity ? Properties.VARIABLE : Properties.CONCEPT,
                CommonWords.shared().names(names),
                quantity ? attributes : List.of());
    }
}
