package org.climgraph.sparql;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.vocabulary.XSD;

/** Writes SPARQL's JSON format for results. Jena's own writer takes longer than most queries do. */
public final class JsonRows {
    /** A failure must not leave a text that looks whole. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .build();

    private static final SerializedString TYPE = new SerializedString("type");
    private static final SerializedString VALUE = new SerializedString("value");

    private final JsonGenerator json;
    private final Map<Node, String> blanks = new HashMap<>();

    private JsonRows(JsonGenerator json) {
        this.json = json;
    }

    public static void write(RowSet rows, OutputStream out) {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            new JsonRows(json).write(rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(RowSet rows) throws IOException {
        List<Var> columns = rows.getResultVars();
        List<SerializedString> names =
                columns.stream().map(Var::getName).map(SerializedString::new).toList();
        json.writeStartObject();
        json.writeObjectFieldStart("head");
        json.writeArrayFieldStart("vars");
        for (SerializedString name : names) {
            json.writeString(name);
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeObjectFieldStart("results");
        json.writeArrayFieldStart("bindings");
        while (rows.hasNext()) {
            Binding row = rows.next();
            json.writeStartObject();
            for (int i = 0; i < columns.size(); i++) {
                Node term = row.get(columns.get(i));
                if (term != null) {
                    json.writeFieldName(names.get(i));
                    write(term);
                }
            }
            json.writeEndObject();
            json.writeRaw('\n');
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private void write(Node term) throws IOException {
        json.writeStartObject();
        json.writeFieldName(TYPE);
        if (term.isLiteral()) {
            json.writeString("literal");
            writeKind(term);
            writeValue(term.getLiteralLexicalForm());
        } else if (term.isURI()) {
            json.writeString("uri");
            writeValue(term.getURI());
        } else if (term.isBlank()) {
            json.writeString("bnode");
            writeValue(blanks.computeIfAbsent(term, unused -> "b" + blanks.size()));
        } else {
            json.writeString("triple");
            write(term.getTriple());
        }
        json.writeEndObject();
    }

    private void writeKind(Node literal) throws IOException {
        if (!literal.getLiteralLanguage().isEmpty()) {
            json.writeStringField("xml:lang", literal.getLiteralLanguage());
            if (literal.getLiteralBaseDirection() != null) {
                json.writeStringField(
                        "its:dir", literal.getLiteralBaseDirection().direction());
            }
        } else if (!literal.getLiteralDatatypeURI().equals(XSD.xstring.getURI())) {
            json.writeStringField("datatype", literal.getLiteralDatatypeURI());
        }
    }

    private void writeValue(String text) throws IOException {
        json.writeFieldName(VALUE);
        json.writeString(text);
    }

    private void write(Triple triple) throws IOException {
        json.writeObjectFieldStart(VALUE.getValue());
        json.writeFieldName("subject");
        write(triple.getSubject());
        json.writeFieldName("predicate");
        write(triple.getPredicate());
        json.writeFieldName("object");
        write(triple.getObject());
        json.writeEndObject();
    }
}
