package org.climgraph.pipeline;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.climgraph.extract.normal.Extent;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.DatasetUse.Product;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;
import org.climgraph.rdf.CodePoints;
import org.climgraph.rdf.Iris;
import org.jspecify.annotations.Nullable;

/** The datasets and coordinates of one document, as {@code annotate} prints them. */
record DatasetJson(Iris iris, Document document) {

    void addDataset(ObjectNode node, DatasetUse use) {
        Optional<Product> product = Optional.ofNullable(use.product());
        Optional<Entity> dataset = Optional.ofNullable(use.dataset());
        node.put("name", use.name().text())
                .put("iri", dataset.map(entity -> iris.of(entity.id())).orElse(null))
                .put(
                        "catalogId",
                        product.map(Product::entity)
                                .or(() -> dataset)
                                .flatMap(entity -> entity.values(Terms.cg("identifier")).stream()
                                        .findFirst())
                                .orElse(null))
                .put("inferred", product.filter(Product::inferred).isPresent())
                .put("time", values(use, Aspect.PERIOD))
                .put("location", values(use, Aspect.PLACE))
                .put("provider", values(use, Aspect.PROVIDER))
                .put("resolution", values(use, Aspect.RESOLUTION))
                .put("doi", values(use, Aspect.DOI))
                .put("url", values(use, Aspect.URL))
                .put("role", use.role().name().toLowerCase(Locale.ROOT))
                .put("evidence", use.evidence().of(document.text()));
        ArrayNode names = node.putArray("names");
        use.names().forEach(name -> names.add(name.text()));
        ArrayNode details = node.putArray("details");
        for (Detail detail : use.details()) {
            Entity entity = detail.entity();
            details.addObject()
                    .put("attribute", detail.aspect().name().toLowerCase(Locale.ROOT))
                    .put("value", detail.value())
                    .put("iri", entity == null ? null : iris.of(entity.id()))
                    .put("text", detail.words().of(document.text()))
                    .put("evidence", detail.evidence().of(document.text()));
        }
    }

    void addCoordinates(ArrayNode coordinates) {
        CodePoints codePoints = new CodePoints(document.text());
        document.content().stream()
                .flatMap(passage -> Extent.in(document.text(), passage.span()).stream())
                .forEach(found -> coordinates
                        .addObject()
                        .put("text", found.span().of(document.text()))
                        .put("start", codePoints.offset(found.span().start()))
                        .put("end", codePoints.offset(found.span().end()))
                        .put("wkt", found.value().wkt()));
    }

    private static @Nullable String values(DatasetUse use, Aspect aspect) {
        List<Detail> details = use.details(aspect);
        return details.isEmpty()
                ? null
                : details.stream().map(Detail::value).distinct().collect(Collectors.joining("; "));
    }
}
