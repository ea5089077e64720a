package org.climgraph.schema;

import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Terms;

/** What differs between two schemas, and how far each difference can reach. Layout, order and syntax do not count. */
public final class SchemaChange {
    private final Schema before;
    private final Schema after;
    private final Difference<Axiom> axioms;
    private final Difference<Axiom> guards;
    private final Difference<Axiom> integrity;
    private final Difference<Licence> licences;

    /** What only the first of two sets has, and what only the second has. */
    public record Difference<T>(Set<T> removed, Set<T> added) {
        public static <T> Difference<T> between(Collection<T> before, Collection<T> after) {
            Set<T> first = Set.copyOf(before);
            Set<T> second = Set.copyOf(after);
            return new Difference<>(
                    Sets.difference(first, second).immutableCopy(),
                    Sets.difference(second, first).immutableCopy());
        }

        public Stream<T> all() {
            return Stream.concat(removed.stream(), added.stream());
        }

        public boolean isEmpty() {
            return removed.isEmpty() && added.isEmpty();
        }
    }

    public SchemaChange(Schema before, Schema after) {
        this.before = before;
        this.after = after;
        axioms = difference(before.ontology(), after.ontology());
        guards = difference(guards(before), guards(after));
        integrity = before.files().sameIntegrityShapes(after.files())
                ? new Difference<>(Set.of(), Set.of())
                : difference(before.files().integrityShapes(), after.files().integrityShapes());
        licences = Difference.between(before.licences(), after.licences());
    }

    public Schema before() {
        return before;
    }

    public Schema after() {
        return after;
    }

    public Difference<Licence> licences() {
        return licences;
    }

    /** The axioms and annotations, in words. */
    public Difference<String> axioms() {
        return words(List.of(axioms));
    }

    /** The guards and integrity shapes, in words. */
    public Difference<String> shapes() {
        return words(List.of(guards, integrity));
    }

    /** Whether a licensed candidate may be judged otherwise. */
    public boolean changesGuards() {
        return !guards.isEmpty();
    }

    public boolean changesIntegrityShapes() {
        return !integrity.isEmpty();
    }

    /** Whether words may be taken for other things, or things be of other classes. Then any paper can change. */
    public boolean changesClasses() {
        return !axioms.all().allMatch(axiom -> isProse(axiom) || isAboutRelations(axiom))
                || Difference.between(licensed(before), licensed(after)).all().anyMatch(after::isBeneath)
                || !before.alignments().equals(after.alignments())
                || before.classes().stream()
                        .anyMatch(type -> !before.reported(type).equals(after.reported(type)));
    }

    /** Whether the reasoner might find something that it did not find before. */
    public boolean needsReasoning() {
        return !licences.added().isEmpty()
                || !axioms.all()
                        .allMatch(axiom -> isProse(axiom) || axiom.predicate().equals(Alignment.CUE.getURI()));
    }

    /** The properties that are declared or limited otherwise, or that gain or lose the shapes of their ends. */
    public Set<String> retypedProperties() {
        Stream<String> limited = axioms.all()
                .filter(axiom -> isAboutRelations(axiom) && !axiom.predicate().equals(Alignment.CUE.getURI()))
                .map(Axiom::subject);
        return Stream.concat(
                        limited,
                        Difference.between(licensed(before), licensed(after)).all())
                .collect(Collectors.toSet());
    }

    private static List<String> licensed(Schema schema) {
        return schema.licences().stream().map(Licence::property).toList();
    }

    private static boolean isProse(Axiom axiom) {
        return axiom.predicate().equals(RDFS.label.getURI())
                || Schema.DEFINITIONS.contains(axiom.predicate())
                || axiom.predicate().startsWith(Terms.DCTERMS)
                || axiom.predicate().equals(OWL2.versionInfo.getURI());
    }

    private static boolean isAboutRelations(Axiom axiom) {
        return Stream.of(Alignment.CUE, RDFS.domain, RDFS.range)
                        .anyMatch(predicate -> predicate.getURI().equals(axiom.predicate()))
                || (axiom.predicate().equals(RDF.type.getURI())
                        && axiom.object().equals(OWL2.ObjectProperty.getURI()));
    }

    private static Model guards(Schema schema) {
        return LicenceShapes.withoutPlainLicences(schema.files().candidateShapes());
    }

    private static Difference<Axiom> difference(Model before, Model after) {
        return Difference.between(Axiom.in(before), Axiom.in(after));
    }

    private static Difference<String> words(List<Difference<Axiom>> parts) {
        return new Difference<>(
                parts.stream()
                        .flatMap(part -> part.removed().stream())
                        .map(Axiom::text)
                        .collect(Collectors.toSet()),
                parts.stream()
                        .flatMap(part -> part.added().stream())
                        .map(Axiom::text)
                        .collect(Collectors.toSet()));
    }
}
