package org.climgraph.vocabulary;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Name;

/** A cursor over the bytes that {@link Packer} wrote. */
final class Unpacker {
    private final byte[] bytes;
    private final List<String> symbols;
    private int position;

    Unpacker(byte[] bytes, int position, List<String> symbols) {
        this.bytes = bytes;
        this.position = position;
        this.symbols = symbols;
    }

    Entity entity() {
        return new Entity(id(), symbol(), names(), attributes());
    }

    String id() {
        return symbol().concat(text());
    }

    Unpacker skipId() {
        number();
        int length = number();
        position += length;
        return this;
    }

    String symbol() {
        return symbols.get(number());
    }

    List<Name> names() {
        List<Name> names = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            names.add(new Name(text(), symbol(), number() == 1));
        }
        return names;
    }

    List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            texts.add(text());
        }
        return texts;
    }

    int number() {
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[position++];
            number |= (next & 0x7f) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    byte[] rest() {
        return Arrays.copyOfRange(bytes, position, bytes.length);
    }

    private List<Attribute> attributes() {
        List<Attribute> attributes = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            String property = symbol();
            String datatype = symbol();
            attributes.add(
                    datatype.isEmpty() ? Attribute.link(property, id()) : new Attribute(property, text(), datatype));
        }
        return attributes;
    }

    private String text() {
        int length = number();
        String text = new String(bytes, position, length, StandardCharsets.UTF_8);
        position += length;
        return text;
    }
}
