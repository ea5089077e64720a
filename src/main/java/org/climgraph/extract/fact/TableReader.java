package org.climgraph.extract.fact;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;
import org.climgraph.model.Table;
import org.climgraph.schema.Schema;

/** Reads a table that has a named thing to each row, or to each column, and its properties under their headings. */
final class TableReader {
    private static final int MOST_HEADING_ROWS = 3;

    private final Schema schema;
    private final Naming naming;
    private final List<Heading> headings = new ArrayList<>();

    /** A {@code cg:heading} of a property. */
    private record Heading(String property, Pattern pattern) {
        boolean isIn(String words) {
            return pattern.matcher(words).find();
        }
    }

    private record Cell(Span span, String text, List<Mention> mentions, Optional<Mention> name) {}

    TableReader(Schema schema, Naming naming) {
        this.schema = schema;
        this.naming = naming;
        for (String property : new TreeSet<>(schema.properties())) {
            Naming.patterns(schema, property, "heading")
                    .forEach(pattern -> headings.add(new Heading(property, pattern)));
        }
    }

    /** What this reader asks of a table about two classes: where two readers agree on it, they read alike. */
    List<String> questionsOn(List<String> pair) {
        return headings.stream()
                .map(heading -> heading + " " + schema.licenses(pair.get(0), heading.property(), pair.get(1)))
                .toList();
    }

    List<Statement> read(Table table, String text, NavigableMap<Integer, Mention> mentions, Trials log) {
        int width = table.rows().stream().mapToInt(List::size).max().orElse(0);
        // Under which heading a cell of a short row stands is anyone's guess.
        List<List<Cell>> rows = table.rows().stream()
                .filter(row -> row.size() == width)
                .map(row -> row.stream().map(span -> cell(span, text, mentions)).toList())
                .toList();
        List<Statement> statements = read(rows, log);
        return statements.isEmpty() ? read(transposed(rows), log) : statements;
    }

    private Cell cell(Span span, String text, NavigableMap<Integer, Mention> mentions) {
        String words = span.of(text);
        List<Mention> own = mentions.subMap(span.start(), span.end()).values().stream()
                .filter(mention -> span.contains(mention.span()))
                .toList();
        return new Cell(span, words, own, nameIn(words, own));
    }

    private static List<List<Cell>> transposed(List<List<Cell>> rows) {
        return IntStream.range(0, rows.isEmpty() ? 0 : rows.get(0).size())
                .mapToObj(column -> rows.stream().map(row -> row.get(column)).toList())
                .toList();
    }

    private List<Statement> read(List<List<Cell>> rows, Trials log) {
        int top = (int) rows.stream()
                .takeWhile(row -> row.stream().allMatch(cell -> cell.name().isEmpty()))
                .count();
        if (top == 0 || top == rows.size()) {
            return List.of();
        }
        List<String> titles = transposed(rows.subList(0, Math.min(top, MOST_HEADING_ROWS))).stream()
                .map(column -> column.stream()
                        .map(Cell::text)
                        .distinct()
                        .collect(Collectors.joining(" "))
                        .strip())
                .toList();
        List<List<Cell>> body = rows.subList(top, rows.size());
        List<Integer> named = IntStream.range(0, titles.size())
                .filter(column -> holdsNames(body, column))
                .boxed()
                .toList();
        named.forEach(column -> body.forEach(row ->
                row.get(column).name().ifPresent(name -> log.on(List.of(name.type(), name.type())))));
        // With two columns of subjects, such as global and regional models, a third could describe either.
        List<Integer> subjects = named.stream()
                .filter(column -> headings.stream().noneMatch(heading -> heading.isIn(titles.get(column))))
                .toList();
        List<Statement> statements = new ArrayList<>();
        if (subjects.size() == 1) {
            body.forEach(row -> statements.addAll(read(row, subjects.get(0), titles, log)));
        }
        return statements;
    }

    private boolean holdsNames(List<List<Cell>> body, int column) {
        long filled =
                body.stream().filter(row -> !row.get(column).text().isBlank()).count();
        long names =
                body.stream().filter(row -> row.get(column).name().isPresent()).count();
        return names >= 2 && 3 * names >= filled;
    }

    private List<Statement> read(List<Cell> row, int key, List<String> titles, Trials log) {
        Mention subject = row.get(key).name().orElse(null);
        List<Statement> statements = new ArrayList<>();
        for (int column = 0; subject != null && column < row.size(); column++) {
            String title = titles.get(column);
            Span evidence = row.get(key).span().union(row.get(column).span());
            for (Mention object : column == key ? List.<Mention>of() : valuesIn(row.get(column))) {
                log.on(List.of(subject.type(), object.type()));
                headings.stream()
                        .filter(heading -> heading.isIn(title))
                        .map(Heading::property)
                        .distinct()
                        .filter(property -> schema.licenses(subject.type(), property, object.type()))
                        .forEach(property -> statements.add(new Statement(
                                subject, property, object, evidence, Stance.STATED, "the heading \"" + title + "\"")));
            }
        }
        return statements;
    }

    /** The one thing that a cell names, if the cell says nothing else: "CESM1(BGC)" is not CESM1. */
    private Optional<Mention> nameIn(String text, List<Mention> mentions) {
        long things = mentions.stream()
                .map(mention -> mention.entity() == null
                        ? mention.name()
                        : mention.entity().id())
                .distinct()
                .count();

        return mentions.stream()
                .findFirst()
                .filter(name -> things == 1 && naming.style(name.type()) == Naming.Style.IDENTIFIER)
                .filter(name -> Token.words(besideMentions(text, mentions)).stream()
                        .allMatch(word -> Words.LIGHT_NOUN.has(word) || naming.accompanies(word.lower(), name.type())));
    }

    private static String besideMentions(String text, List<Mention> mentions) {
        String rest = text;
        for (Mention mention : mentions) {
            rest = rest.replace(mention.text(), " ");
        }
        return rest;
    }

    /** The cell's mentions, or else the whole of it where that has the form of a value, as "25 km" has. */
    private List<Mention> valuesIn(Cell cell) {
        return !cell.mentions().isEmpty()
                ? cell.mentions()
                : naming.classOfCell(cell.text()).stream()
                        .map(type -> new Mention(cell.span(), cell.text(), cell.text(), type, null))
                        .toList();
    }
}
