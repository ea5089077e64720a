package org.climgraph.link;

import static org.climgraph.link.DatasetNames.DATASET;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.climgraph.model.Attribute;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.DatasetUse.Product;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Vocabulary;

/** Links dataset uses to their datasets, and their details to places, institutions and resolutions. */
final class DatasetLinker {
    private static final String DERIVED_FROM = Terms.cg("derivedFrom");

    private final Schema schema;
    private final DatasetNames names;
    private final Supplier<Products> products;

    DatasetLinker(Schema schema, Vocabulary vocabulary, SimilarNames similar) {
        this.schema = schema;
        this.names = new DatasetNames(vocabulary, similar);
        this.products = Suppliers.memoize(() -> new Products(vocabulary));
    }

    /** Several uses when a catalogue has a family for each variable that the paper takes from one instrument. */
    List<DatasetUse> link(DatasetUse found, Document document, PaperLinks links) {
        DatasetUse use = found.withDetails(found.details().stream()
                .flatMap(detail -> link(detail, document, links).stream())
                .toList());
        Optional<Entity> cited =
                use.detail(Aspect.DOI).flatMap(doi -> products.get().withCode(doi.value()));
        if (cited.isPresent()) {
            return List.of(use.linkedTo(cited.get(), null));
        }
        Entity origin = use.name().entity();
        return switch (use.form()) {
            case NAMED -> List.of(named(use, links));
            case BY_ORIGIN -> origin == null ? List.of(use) : byOrigin(use, origin, links.mentions());
            case DESCRIBED -> List.of(use.linkedTo(described(use, document), null));
        };
    }

    private static Optional<Detail> link(Detail detail, Document document, PaperLinks links) {
        String type = detail.aspect().type();
        if (type == null || detail.entity() != null) {
            return Optional.of(detail);
        }
        return links.entityOf(
                        new Mention(detail.words(), detail.words().of(document.text()), detail.value(), type, null))
                .map(detail::linkedTo);
    }

    private DatasetUse named(DatasetUse use, PaperLinks links) {
        Entity dataset = links.record(use.name(), names.link(use)).orElse(null);
        Optional<Product> twin = Optional.ofNullable(dataset)
                .filter(entity -> entity.values(Terms.cg("identifier")).isEmpty())
                .flatMap(entity -> products.get().withCode(entity.label()))
                .map(entity -> new Product(entity, false));
        return use.linkedTo(dataset, twin.orElse(null));
    }

    private List<DatasetUse> byOrigin(DatasetUse use, Entity origin, List<Mention> mentions) {
        if (!schema.licenses(DATASET, DERIVED_FROM, origin.type())) {
            return List.of(use.linkedTo(mint(origin.label() + " data", List.of()), null));
        }
        Attribute derived = Attribute.link(DERIVED_FROM, origin.id());
        // A platform that the paper names only with other instruments rules nothing out.
        List<Entity> platforms = platforms(use.names()).isEmpty() ? List.of() : platforms(mentions);
        List<DatasetUse> uses = new ArrayList<>();
        for (Detail detail : use.details(Aspect.VARIABLE)) {
            Optional.ofNullable(detail.entity())
                    .ifPresent(variable -> products.get()
                            .of(use, origin, Optional.of(variable), platforms)
                            .filter(product -> uses.stream().noneMatch(other -> product.equals(other.product())))
                            .ifPresent(product -> {
                                Attribute holds = Attribute.link(Terms.cg("providesVariable"), variable.id());
                                uses.add(use.withDetails(use.details().stream()
                                                .filter(d -> d.aspect() != Aspect.VARIABLE || d.equals(detail))
                                                .toList())
                                        .linkedTo(
                                                mint(origin.label() + " " + variable.label(), List.of(derived, holds)),
                                                product));
                            }));
        }
        if (uses.isEmpty()) {
            Optional<Product> only = products.get().of(use, origin, Optional.empty(), platforms);
            uses.add(use.linkedTo(mint(origin.label() + " data", List.of(derived)), only.orElse(null)));
        }
        return uses;
    }

    private static List<Entity> platforms(List<Mention> mentions) {
        return mentions.stream()
                .flatMap(mention -> Stream.ofNullable(mention.entity()))
                .filter(entity -> entity.type().equals(Terms.cg("Platform")))
                .distinct()
                .toList();
    }

    /** A description joins no other paper: "weather data" from one provider are other stations in the next. */
    private static Entity described(DatasetUse use, Document document) {
        String name = use.name().name();
        Optional<Entity> provider = use.detail(Aspect.PROVIDER).map(Detail::entity);
        String scope = Optional.ofNullable(document.doi()).orElseGet(document::textHash);
        String label =
                name + provider.map(entity -> " (" + entity.label() + ")").orElse("");
        return new Entity(
                Ids.mint(DATASET, name) + "-" + Ids.hash(scope).substring(0, 12),
                DATASET,
                List.of(DatasetNames.name(label)),
                List.of());
    }

    private static Entity mint(String label, List<Attribute> attributes) {
        return new Entity(Ids.mint(DATASET, label), DATASET, List.of(Name.of(label)), attributes);
    }
}
