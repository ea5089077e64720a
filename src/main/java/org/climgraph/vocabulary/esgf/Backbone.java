package org.climgraph.vocabulary.esgf;

import static org.climgraph.model.Terms.cg;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.vocabulary.Vocabulary;
import org.climgraph.vocabulary.esgf.Archive.Retracted;
import org.climgraph.vocabulary.esgf.Census.Tally;
import org.climgraph.vocabulary.esgf.Things.Kind;
import org.climgraph.vocabulary.esgf.Things.Thing;

/** Turns an archive into entities: links with their dataset counts, holdings and retractions. */
final class Backbone {
    /** Projects whose sources are bodies of data, not models. */
    private static final Pattern DATA_PROJECT = Pattern.compile("(?i)(obs|ana|input)4MIPs|obs4REF|CREATE-IP");

    private static final String DATASET_COUNT = cg("datasetCount");

    private record Link(Thing subject, String property, Thing object) {}

    /** What a holding is of, as links to its model, experiment, frequency, domain and driver. */
    private record Scope(Thing source, List<Link> links) {}

    private record Pair(Thing source, List<Thing> experiments) {}

    private final Things things;
    private final Codes codes = new Codes();
    private final Census census;
    private final Map<Link, Long> counts = new HashMap<>();
    private final Map<Thing, Long> totals = new HashMap<>();
    private final Map<Pair, Map<Thing, Long>> ensembles = new HashMap<>();
    private final Map<Pair, Long> ensembleSizes = new HashMap<>();
    private final Map<Pair, List<Retracted>> retractions = new HashMap<>();
    private final List<Entity> nodes = new ArrayList<>();

    Backbone(Archive archive, Vocabulary vocabulary) {
        things = new Things(vocabulary);
        census = new Census(archive, things, codes);
        census.tallies.forEach(this::count);
        for (Retracted one : archive.retracted()) {
            Pair pair = new Pair(source(one.profile()), all(one.profile(), Facet.EXPERIMENT, Kind.EXPERIMENT));
            retractions.computeIfAbsent(pair, key -> new ArrayList<>()).add(one);
        }
    }

    long datasets() {
        return census.datasets();
    }

    /** To be called once. */
    List<Entity> entities(Coverage coverage, Consumer<String> notes) {
        addCoverage(coverage, notes);
        counts.forEach((link, count) -> link(
                link.subject(),
                link.property(),
                link.object().id(),
                link.object().label(),
                count));
        totals.forEach((thing, count) -> thing.add(Attribute.integer(DATASET_COUNT, count)));
        ensembles.forEach(this::addEnsemble);
        addHoldings();
        retractions.forEach(this::addRetraction);
        nodes.addAll(things.entities());
        return nodes;
    }

    private void count(Set<Profile> profiles, Tally tally) {
        Set<Link> links = new HashSet<>();
        Set<Thing> counted = new HashSet<>();
        Map<Link, Integer> varying = new HashMap<>();
        Set<Pair> runs = new HashSet<>();
        for (Profile profile : profiles) {
            Thing source = source(profile);
            List<Thing> experiments = all(profile, Facet.EXPERIMENT, Kind.EXPERIMENT);
            links.addAll(links(profile, source, experiments));
            counted.add(source);
            counted.addAll(experiments);
            String property = isData(profile) ? "providesVariable" : "producesVariable";
            tally.variables.forEach((variable, count) -> varying.put(new Link(source, property, variable), count));
            if (!isData(profile)) {
                tally.members.forEach((member, count) -> varying.put(new Link(source, "hasMember", member), count));
                experiments.forEach(experiment -> runs.add(new Pair(source, List.of(experiment))));
            }
        }
        links.forEach(link -> counts.merge(link, (long) tally.datasets, Long::sum));
        varying.forEach((link, count) -> counts.merge(link, (long) count, Long::sum));
        counted.forEach(thing -> totals.merge(thing, (long) tally.datasets, Long::sum));
        for (Pair pair : tally.members.isEmpty() ? Set.<Pair>of() : runs) {
            Map<Thing, Long> members = ensembles.computeIfAbsent(pair, key -> new HashMap<>());
            tally.members.forEach((member, count) -> members.merge(member, (long) count, Long::sum));
            ensembleSizes.merge(pair, (long) tally.datasets, Long::sum);
        }
    }

    private List<Link> links(Profile profile, Thing source, List<Thing> experiments) {
        List<Link> links = new ArrayList<>();
        List<Thing> institutions = all(profile, Facet.INSTITUTION, Kind.INSTITUTION);
        add(links, source, "hasFrequency", all(profile, Facet.FREQUENCY, Kind.FREQUENCY));
        add(links, source, "hasResolution", all(profile, Facet.RESOLUTION, Kind.RESOLUTION));
        if (isData(profile)) {
            add(links, source, "providedBy", institutions);
            return links;
        }
        List<Thing> projects = new ArrayList<>(all(profile, Facet.PROJECT, Kind.PROJECT));
        if (isRegional(profile)) {
            // Many institutes run one regional model, and its era is only that of its drivers.
            add(links, source, "runBy", institutions);
            add(links, source, "hasDomain", all(profile, Facet.DOMAIN, Kind.DOMAIN));
            add(links, source, "drivenBy", all(profile, Facet.DRIVER, Kind.DRIVER));
        } else {
            add(links, source, "developedBy", institutions);
            projects.addAll(all(profile, Facet.ERA, Kind.ERA));
            projects.addAll(all(profile, Facet.ACTIVITY, Kind.ACTIVITY));
        }
        add(links, source, "participatesIn", projects);
        add(links, source, "hasModelType", all(profile, Facet.MODEL_TYPE, Kind.MODEL_TYPE));
        add(links, source, "appliesToRealm", all(profile, Facet.REALM, Kind.REALM));
        add(links, source, "ranExperiment", experiments);
        for (Thing experiment : experiments) {
            add(links, experiment, "participatesIn", projects);
            add(links, experiment, "runBy", institutions);
            add(links, experiment, "hasSubExperiment", all(profile, Facet.SUB_EXPERIMENT, Kind.SUB_EXPERIMENT));
            add(links, experiment, "inFamily", all(profile, Facet.FAMILY, Kind.FAMILY));
            add(links, experiment, "hasForcing", all(profile, Facet.FORCING, Kind.FORCING));
        }
        return links;
    }

    /** A domain links to every place that it covers, and its models to the countries among them. */
    private void addCoverage(Coverage coverage, Consumer<String> notes) {
        Map<Thing, Map<Entity, Long>> countries = new HashMap<>();
        SortedSet<Thing> domains = new TreeSet<>(Thing.BY_ID);
        counts.forEach((link, count) -> {
            if (link.property().equals("hasDomain")) {
                domains.add(link.object());
                coverage.of(link.object().code()).stream()
                        .flatMap(covered -> covered.whole().stream())
                        .filter(place -> place.type().equals(cg("Country")))
                        .forEach(country -> countries
                                .computeIfAbsent(link.subject(), model -> new HashMap<>())
                                .merge(country, count, Long::sum));
            }
        });
        countries.forEach((model, places) ->
                places.forEach((place, count) -> link(model, "coversPlace", place.id(), place.label(), count)));
        for (Thing domain : domains) {
            coverage.of(domain.code())
                    .ifPresentOrElse(
                            covered -> {
                                covered.whole()
                                        .forEach(place -> domain.add(Attribute.link(cg("coversPlace"), place.id())));
                                covered.part()
                                        .forEach(place -> domain.add(Attribute.link(cg("coversPartOf"), place.id())));
                            },
                            () -> notes.accept(
                                    "the domain " + domain.code()
                                            + " covers no place, since its extent is unknown; import its CORDEX grid table too"));
        }
    }

    private void addEnsemble(Pair pair, Map<Thing, Long> members) {
        Thing experiment = pair.experiments().get(0);
        String label = pair.source().label() + " " + experiment.label() + " ensemble";
        long count = ensembleSizes.getOrDefault(pair, 0L);
        List<Attribute> attributes = new ArrayList<>(List.of(Attribute.integer(DATASET_COUNT, count)));
        members.keySet().stream()
                .sorted(Thing.BY_ID)
                .forEach(member -> attributes.add(Attribute.link(cg("hasMember"), member.id())));
        String id = node("Ensemble", List.of(pair.source().id(), experiment.id()), label, attributes);
        link(pair.source(), "hasEnsemble", id, label, count);
        link(experiment, "hasEnsemble", id, label, count);
    }

    /** Members with the same variables share one holding, which keeps a large ensemble small. */
    private void addHoldings() {
        Map<Scope, Map<List<Thing>, BitSet>> scopes = new HashMap<>();
        census.held.forEach((profile, byMember) -> {
            if (!isData(profile)) {
                Map<List<Thing>, BitSet> members = scopes.computeIfAbsent(scope(profile), key -> new HashMap<>());
                byMember.forEach(
                        (member, variables) -> members.computeIfAbsent(census.members(member), key -> new BitSet())
                                .or(variables));
            }
        });
        scopes.forEach((scope, members) -> {
            Map<BitSet, SortedSet<Thing>> alike = new HashMap<>();
            members.forEach((member, variables) -> alike.computeIfAbsent(variables, key -> new TreeSet<>(Thing.BY_ID))
                    .addAll(member));
            alike.forEach((variables, sharing) -> addHolding(scope, sharing, variables));
        });
    }

    private Scope scope(Profile profile) {
        Thing source = source(profile);
        List<Link> links = new ArrayList<>(List.of(new Link(source, "ofModel", source)));
        add(links, source, "ofExperiment", all(profile, Facet.EXPERIMENT, Kind.EXPERIMENT));
        add(links, source, "atFrequency", all(profile, Facet.FREQUENCY, Kind.FREQUENCY));
        if (isRegional(profile)) {
            add(links, source, "overDomain", all(profile, Facet.DOMAIN, Kind.DOMAIN));
            add(links, source, "withDriver", all(profile, Facet.DRIVER, Kind.DRIVER));
        }
        return new Scope(source, links);
    }

    private void addHolding(Scope scope, Collection<Thing> members, BitSet variables) {
        List<Attribute> attributes = new ArrayList<>();
        scope.links()
                .forEach(link -> attributes.add(
                        Attribute.link(cg(link.property()), link.object().id())));
        members.forEach(member -> attributes.add(Attribute.link(cg("ofMember"), member.id())));
        variables.stream()
                .forEach(i -> attributes.add(Attribute.link(
                        cg("holdsVariable"), census.variables.get(i).id())));
        String label = scope.links().stream()
                .map(link -> link.object().label())
                .collect(Collectors.joining(", ", "Holding: ", ""));
        node("Holding", attributes.stream().map(Attribute::value).toList(), label, attributes);
    }

    private void addRetraction(Pair pair, List<Retracted> versions) {
        List<Attribute> attributes = new ArrayList<>(
                List.of(Attribute.link(cg("ofModel"), pair.source().id())));
        StringBuilder label = new StringBuilder("Retraction: " + pair.source().label());
        for (Thing experiment : pair.experiments()) {
            attributes.add(Attribute.link(cg("ofExperiment"), experiment.id()));
            label.append(", ").append(experiment.label());
        }
        List<String> key = attributes.stream().map(Attribute::value).toList();
        SortedSet<String> ids = new TreeSet<>();
        Set<String> replaced = new HashSet<>();
        for (Retracted version : versions) {
            ids.add(version.id());
            if (version.replaced()) {
                replaced.add(version.id());
            }
        }
        attributes.add(Attribute.integer(cg("retractedCount"), ids.size()));
        attributes.add(Attribute.integer(cg("replacedCount"), replaced.size()));
        ids.forEach(id -> attributes.add(Attribute.text(cg("retractedVersion"), id)));
        node("Retraction", key, label.toString(), attributes);
    }

    private void link(Thing subject, String property, String object, String objectLabel, long datasets) {
        subject.add(Attribute.link(cg(property), object));
        if (datasets > 0) {
            node(
                    "LinkCount",
                    List.of(subject.id(), property, object),
                    "Count: " + subject.label() + ", " + objectLabel,
                    List.of(
                            Attribute.link(cg("countedSubject"), subject.id()),
                            Attribute.link(cg("countedProperty"), cg(property)),
                            Attribute.link(cg("countedObject"), object),
                            Attribute.integer(DATASET_COUNT, datasets)));
        }
    }

    private String node(String className, List<String> key, String label, List<Attribute> attributes) {
        String id = Ids.mint(cg(className), Ids.hash(key.toArray(String[]::new)));
        nodes.add(new Entity(id, cg(className), List.of(new Name(label, "", true)), attributes));
        return id;
    }

    private Thing source(Profile profile) {
        Kind kind = isData(profile) ? Kind.DATASET : isRegional(profile) ? Kind.REGIONAL_MODEL : Kind.MODEL;
        return all(profile, Facet.MODEL, kind).get(0);
    }

    private List<Thing> all(Profile profile, Facet facet, Kind kind) {
        return codes.of(profile, facet).stream()
                .map(code -> things.of(kind, code))
                .toList();
    }

    private static void add(List<Link> links, Thing subject, String property, List<Thing> objects) {
        objects.forEach(object -> links.add(new Link(subject, property, object)));
    }

    private static boolean isData(Profile profile) {
        return DATA_PROJECT.matcher(profile.get(Facet.PROJECT)).matches();
    }

    private static boolean isRegional(Profile profile) {
        return !profile.get(Facet.DRIVER).isEmpty();
    }
}
