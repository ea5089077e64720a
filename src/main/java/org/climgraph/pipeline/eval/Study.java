package org.climgraph.pipeline.eval;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.jena.graph.Triple;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.model.InputException;
import org.climgraph.store.Store;

/** What a store's claims show with no labels: how many there are, how many are corroborated, and how they still grow. */
public final class Study {
    private final List<Claim> claims;
    private final int papers;
    private final List<Saturation> curves;

    private record Claim(String paper, String property, Triple triple, double confidence) {}

    /** Leaves out the properties with these local names. */
    public Study(Store store, Set<String> except) {
        List<Claim> read = new ArrayList<>();
        Map<String, Set<String>> entities = new HashMap<>();
        Map<String, Set<String>> terms = new HashMap<>();
        this.papers = StoredFact.read(store, graph -> {
            StoredFact.claims(graph, except)
                    .forEach(claim -> read.add(
                            new Claim(claim.paper().getURI(), claim.name(), claim.triple(), claim.confidence())));
            Map<Resource, List<Resource>> types = new HashMap<>();
            List<Resource> all = StoredFact.instances(graph, "Paper");
            for (Resource paper : all) {
                for (Resource entity : StoredFact.objects(paper, StoredFact.cg("mentions"))) {
                    note(entities, entity.getURI(), paper.getURI());
                    types.computeIfAbsent(entity, it -> StoredFact.objects(it, RDF.type))
                            .forEach(type -> note(terms, type.toString(), paper.getURI()));
                }
            }
            return all.size();
        });
        if (papers == 0) {
            throw new InputException(store.folder() + ": the store has no papers");
        }
        read.forEach(claim -> note(terms, claim.property(), claim.paper()));
        this.claims = read;
        this.curves = List.of(
                Saturation.of("Entities mentioned", entities.values(), papers),
                Saturation.of("Distinct facts", papersOfEachFact(claims), papers),
                Saturation.of("Classes and properties in use", terms.values(), papers));
    }

    public List<Figures> figures() {
        List<List<String>> byProperty = new ArrayList<>(List.of(row(Marks.ALL, claims)));
        claims.stream()
                .collect(Collectors.groupingBy(Claim::property, TreeMap::new, Collectors.toList()))
                .forEach((property, its) -> byProperty.add(row(property, its)));
        return List.of(
                new Figures("Distinct facts in all " + papers + " papers", headings("Property"), byProperty),
                new Figures(
                        "Distinct facts by least confidence",
                        headings("From"),
                        claims.stream()
                                .map(Claim::confidence)
                                .filter(Double::isFinite)
                                .distinct()
                                .sorted()
                                .map(least -> row(
                                        Figures.decimal(least),
                                        claims.stream()
                                                .filter(claim -> claim.confidence() >= least)
                                                .toList()))
                                .toList()),
                new Figures(
                        "Saturation, as the mean over all orders of the papers",
                        List.of("Count", "After half the papers", "After all", "New in the last paper"),
                        curves.stream()
                                .map(curve -> Figures.row(
                                        curve.name(),
                                        Math.round(curve.after(papers / 2)),
                                        Math.round(curve.after(papers)),
                                        curve.after(papers) - curve.after(papers - 1)))
                                .toList()));
    }

    /** The saturation curves as SVG. */
    public String plot() {
        return Saturation.plot(curves);
    }

    private static List<String> headings(String first) {
        return List.of(first, "Facts", "Per paper", "In two or more papers", "Share");
    }

    private List<String> row(String name, List<Claim> some) {
        Collection<Set<String>> facts = papersOfEachFact(some);
        long corroborated = facts.stream().filter(stating -> stating.size() > 1).count();
        return Figures.row(
                name,
                facts.size(),
                facts.stream().mapToDouble(Set::size).sum() / papers,
                corroborated,
                corroborated / (double) facts.size());
    }

    private static Collection<Set<String>> papersOfEachFact(List<Claim> some) {
        Map<Triple, Set<String>> stating = new HashMap<>();
        some.forEach(claim -> note(stating, claim.triple(), claim.paper()));
        return stating.values();
    }

    private static <T> void note(Map<T, Set<String>> papersOf, T thing, String paper) {
        papersOf.computeIfAbsent(thing, unused -> new HashSet<>()).add(paper);
    }
}
