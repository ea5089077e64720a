package org.climgraph.rdf;

import static org.climgraph.model.Terms.PROV;
import static org.climgraph.model.Terms.cg;

import org.apache.jena.graph.Node;
import org.climgraph.extract.normal.Period;
import org.climgraph.extract.normal.Resolution;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.DatasetUse.Product;
import org.climgraph.model.DatasetUse.Role;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;

/** Writes one paper's dataset uses, each attribute with its own evidence. */
record DatasetWriter(
        Triples triples, Iris iris, EntityWriter entities, Provenance provenance, String paperId, String text) {

    void write(DatasetUse use) {
        Entity dataset = use.dataset();
        Triples.Subject node = triples.about(iris.hashed(
                        "use",
                        paperId,
                        dataset != null ? dataset.id() : use.name().name(),
                        use.detail(Aspect.PERIOD).map(Detail::value).orElse("")))
                .type(cg("DatasetUse"))
                .link(cg("statedIn"), paperId)
                .link(cg("inRole"), use.role().iri())
                .add(PROV + "wasDerivedFrom", provenance.evidence(use.evidence(), null, null))
                .add(PROV + "wasGeneratedBy", provenance.extraction(use.proposer()));
        use.names().forEach(name -> node.text(cg("mentionText"), name.text()));
        use.details().forEach(detail -> detail(node, detail));
        if (dataset == null) {
            return;
        }
        node.add(cg("ofDataset"), plainly(use, dataset));
        Product product = use.product();
        if (product != null) {
            Node listed = product.inferred() ? entities.use(product.entity()) : plainly(use, product.entity());
            node.add(cg(product.inferred() ? "inferredProduct" : "statedProduct"), listed);
            triples.about(listed).link(cg("inDatasetFamily"), dataset.id());
        }
    }

    /** Adds the plain triple, for plain queries. */
    private Node plainly(DatasetUse use, Entity dataset) {
        Node node = entities.use(dataset);
        String property =
                use.role() == Role.SOURCE ? "usesDataset" : use.role() == Role.OUTPUT ? "producesDataset" : "mentions";
        triples.about(iris.node(paperId)).add(cg(property), node);
        return node;
    }

    private void detail(Triples.Subject use, Detail detail) {
        String property = detail.aspect().property();
        Entity entity = detail.entity();
        if (entity != null) {
            Node value = entities.use(entity);
            use.add(property, value);
            if (detail.aspect() == Aspect.RESOLUTION) {
                Resolution.of(detail.value())
                        .ifPresent(resolution -> triples.about(value)
                                .literal(
                                        cg("metres"),
                                        FindingsWriter.decimal(
                                                resolution.metres().doubleValue()),
                                        Terms.XSD + "decimal"));
            }
        } else {
            use.literal(property, detail.value(), datatype(detail.aspect()));
        }
        if (detail.aspect() == Aspect.PERIOD) {
            Period period = Period.of(detail.value());
            use.integer(cg("startYear"), period.startYear());
            period.endYear().ifPresent(year -> use.integer(cg("endYear"), year));
        }
        use.add(
                cg("hasDetail"),
                triples.about(iris.hashed("detail", use.node().getURI(), property, detail.value()))
                        .type(cg("DatasetDetail"))
                        .link(cg("detailProperty"), property)
                        .text(cg("mentionText"), detail.words().of(text))
                        .add(PROV + "wasDerivedFrom", provenance.evidence(detail.evidence(), null, detail.words()))
                        .add(PROV + "wasGeneratedBy", provenance.extraction(detail.proposer()))
                        .node());
    }

    private static String datatype(Aspect aspect) {
        return switch (aspect) {
            case EXTENT -> Terms.GEO + "wktLiteral";
            case URL -> Terms.XSD + "anyURI";
            default -> Terms.XSD + "string";
        };
    }
}
