package org.climgraph.vocabulary;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Name;

/**
 * Writes the bytes that {@link Unpacker} reads. Strings that recur (classes, properties, the heads of ids) are symbols:
 * numbers in a table that precedes the entities.
 */
final class Packer {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Map<String, Integer> symbols = new LinkedHashMap<>();

    void entity(Entity entity) {
        id(entity.id());
        symbol(entity.type());
        number(entity.names().size());
        for (Name name : entity.names()) {
            text(name.text());
            symbol(name.language());
            number(name.ambiguous() ? 1 : 0);
        }
        number(entity.attributes().size());
        for (Attribute attribute : entity.attributes()) {
            symbol(attribute.property());
            String datatype = attribute.datatype();
            symbol(datatype == null ? "" : datatype);
            if (datatype == null) {
                id(attribute.value());
            } else {
                text(attribute.value());
            }
        }
    }

    void texts(List<String> texts) {
        number(texts.size());
        texts.forEach(this::text);
    }

    /** Seven bits a byte, lowest first; the eighth says that more follow. */
    void number(int number) {
        int rest = number;
        for (; rest > 0x7f; rest >>>= 7) {
            out.write(rest | 0x80);
        }
        out.write(rest);
    }

    void raw(byte[] bytes) {
        out.writeBytes(bytes);
    }

    int size() {
        return out.size();
    }

    List<String> symbols() {
        return List.copyOf(symbols.keySet());
    }

    byte[] bytes() {
        return out.toByteArray();
    }

    private void id(String id) {
        int tail = id.lastIndexOf('/', id.length() - 2) + 1;
        symbol(id.substring(0, tail));
        text(id.substring(tail));
    }

    private void symbol(String symbol) {
        Integer known = symbols.putIfAbsent(symbol, symbols.size());
        number(known == null ? symbols.size() - 1 : known);
    }

    private void text(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        number(bytes.length);
        raw(bytes);
    }
}
