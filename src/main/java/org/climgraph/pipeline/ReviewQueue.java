package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.query.ParameterizedSparqlString;
import org.apache.jena.sparql.engine.binding.Binding;
import org.climgraph.fetch.Classpath;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;
import org.climgraph.store.Store;
import org.climgraph.vocabulary.Sense;
import org.jspecify.annotations.Nullable;

/** Finds in a store's graph the items and entities that a curator names. */
record ReviewQueue(Store store, Setup setup) {
    private static final int SHORTEST_ID = 6;

    List<ReviewItem> open() {
        return items("", true);
    }

    /** The item with this IRI, or whose id begins so. */
    ReviewItem item(String name) {
        String id = Ids.localName(name).toLowerCase(Locale.ROOT);
        List<ReviewItem> found = id.length() < SHORTEST_ID ? List.of() : items("/" + id, false);
        if (found.size() != 1) {
            throw new InputException(
                    found.isEmpty()
                            ? "no claim, rejected fact or doubtful link has the id '" + name + "'; see 'review list'"
                            : "several items begin with '" + name + "'; give more of the IRI");
        }
        return found.get(0);
    }

    /** The entity with this IRI or id, or the only one of this name. */
    Entity entity(String name) {
        String id = idOf(name);
        Optional<Entity> listed = setup.vocabulary().entity(id);
        if (listed.isPresent()) {
            return listed.get();
        }
        List<Binding> rows = select("review-entity.rq", query -> {
            query.setIri("iri", setup.iris().of(id));
            query.setLiteral("name", name);
        });
        Map<String, Entity> found = new LinkedHashMap<>();
        setup.vocabulary().senses(name).stream().map(Sense::entity).forEach(entity -> found.put(entity.id(), entity));
        grouped(rows, "entity").forEach((iri, own) -> found.putIfAbsent(idOf(iri), described(idOf(iri), own)));
        if (found.size() != 1) {
            throw new InputException(
                    found.isEmpty()
                            ? "no entity has the IRI or name '" + name + "'"
                            : "several entities are named '" + name + "'; give one of these IRIs: "
                                    + found.keySet().stream()
                                            .map(setup.iris()::of)
                                            .collect(Collectors.joining(" ")));
        }
        return found.values().iterator().next();
    }

    private String idOf(String iri) {
        return iri.startsWith(setup.iris().base())
                ? iri.substring(setup.iris().base().length())
                : iri;
    }

    private Entity described(String id, List<Binding> rows) {
        String type = rows.stream()
                .map(row -> text(row, "type"))
                .max(Comparator.comparingInt(t -> setup.schema().superClasses(t).size()))
                .orElseThrow();
        List<Attribute> parents = rows.stream()
                .map(row -> text(row, "parent"))
                .filter(parent -> !parent.isEmpty())
                .distinct()
                .map(parent -> Attribute.link(Terms.GN + "parentFeature", idOf(parent)))
                .toList();
        return new Entity(id, type, List.of(Name.of(text(rows.get(0), "label"))), parents);
    }

    private List<ReviewItem> items(String id, boolean open) {
        List<Binding> rows = select("review-items.rq", query -> {
            query.setLiteral("id", id);
            query.setLiteral("open", open);
        });
        return grouped(rows, "item").values().stream().map(ReviewQueue::item).toList();
    }

    private static ReviewItem item(List<Binding> rows) {
        Binding row = rows.get(0);
        String property = text(row, "property");
        boolean claim = row.contains("subject");
        ReviewItem.Kind kind =
                property.isEmpty() ? ReviewItem.Kind.LINK : claim ? ReviewItem.Kind.CLAIM : ReviewItem.Kind.REJECTED;
        ReviewItem.Proposed triple = property.isEmpty()
                ? null
                : new ReviewItem.Proposed(
                        text(row, "subject", "subjectType"),
                        property,
                        text(row, "object", "objectType"),
                        claim ? null : text(row, "gate"));
        String words = triple == null
                ? text(row, "mention")
                : text(row, "subjectLabel", "subjectText") + " " + Ids.localName(property) + " "
                        + text(row, "objectLabel", "objectText");
        return new ReviewItem(
                text(row, "item"),
                kind,
                text(row, "paper"),
                text(row, "title"),
                words,
                text(row, "reason"),
                triple,
                rows.stream().map(ReviewQueue::quote).distinct().toList(),
                grouped(rows.stream().filter(each -> each.contains("option")).toList(), "option").values().stream()
                        .map(ReviewQueue::option)
                        .toList());
    }

    private static ReviewItem.Quote quote(Binding row) {
        return new ReviewItem.Quote(
                text(row, "quotation", "proposed"),
                row.contains("page") ? Integer.valueOf(text(row, "page")) : null,
                span(row, "start", "end"),
                span(row, "subjectStart", "subjectEnd"),
                span(row, "objectStart", "objectEnd"));
    }

    /** Namesakes are often in one country, so a place is shown with its subdivisions too. */
    private static ReviewItem.Option option(List<Binding> rows) {
        String label = Stream.of("optionLabel", "optionSubdivision", "optionCountry")
                .flatMap(part -> rows.stream().map(row -> text(row, part)).distinct())
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(", "));
        return new ReviewItem.Option(text(rows.get(0), "option"), label);
    }

    private static @Nullable Span span(Binding row, String start, String end) {
        return row.contains(start)
                ? new Span(Integer.parseInt(text(row, start)), Integer.parseInt(text(row, end)))
                : null;
    }

    /** The value of the first of the variables that has one. */
    private static String text(Binding row, String... variables) {
        return Stream.of(variables)
                .map(row::get)
                .filter(Objects::nonNull)
                .findFirst()
                .map((Node node) -> node.isURI() ? node.getURI() : node.getLiteralLexicalForm())
                .orElse("");
    }

    private static Map<String, List<Binding>> grouped(List<Binding> rows, String variable) {
        return rows.stream()
                .collect(Collectors.groupingBy(row -> text(row, variable), LinkedHashMap::new, Collectors.toList()));
    }

    private List<Binding> select(String file, Consumer<ParameterizedSparqlString> binder) {
        ParameterizedSparqlString query = new ParameterizedSparqlString(Classpath.text(ReviewQueue.class, file));
        binder.accept(query);
        List<Binding> rows = new ArrayList<>();
        return store.query(query.asQuery(), answer -> {
            requireNonNull(answer.rowSet()).forEach(row -> rows.add(row.detach()));
            return rows;
        });
    }
}
