package org.climgraph.sparql;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.collections4.ListUtils;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.algebra.OpAsQuery;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.op.OpService;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.Rename;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingBuilder;
import org.apache.jena.sparql.engine.iterator.QueryIterPlainWrapper;
import org.apache.jena.sparql.engine.join.Join;
import org.apache.jena.sparql.syntax.ElementData;
import org.apache.jena.sparql.syntax.ElementGroup;
import org.apache.jena.sparql.syntax.ElementSubQuery;
import org.climgraph.model.InputException;

/** Joins one query's rows with SERVICE patterns, sending the values that they share in batches. */
final class Federation {
    private static final int BATCH = 200;

    private final ServiceClient client;

    /** Rows that go to one endpoint and have values for the same shared variables. */
    private record Kind(Node endpoint, List<Var> keys) {}

    Federation(ServiceClient client) {
        this.client = client;
    }

    QueryIterator join(QueryIterator input, OpService service, ExecutionContext execution) {
        List<Var> shared = OpVars.visibleVars(service.getSubOp()).stream()
                .filter(variable -> Var.isNamedVar(Rename.reverseVarRename(variable)))
                .sorted(Comparator.comparing(Var::getVarName))
                .toList();
        Map<Kind, Map<Binding, List<Binding>>> groups = new LinkedHashMap<>();
        for (Binding row : Iter.toList(input)) {
            List<Var> keys = shared.stream()
                    .filter(key -> row.contains(key) && !row.get(key).isBlank())
                    .toList();
            groups.computeIfAbsent(new Kind(Var.lookup(row, service.getService()), keys), kind -> new LinkedHashMap<>())
                    .computeIfAbsent(project(row, keys), values -> new ArrayList<>())
                    .add(row);
        }
        List<Binding> joined = new ArrayList<>();
        groups.forEach((kind, rows) -> {
            for (List<Binding> batch : ListUtils.partition(List.copyOf(rows.keySet()), BATCH)) {
                List<Binding> local = batch.stream()
                        .flatMap(values -> rows.getOrDefault(values, List.of()).stream())
                        .toList();
                List<Binding> remote = fetch(service, kind, batch, shared);
                Join.join(iterate(local, execution), iterate(remote, execution), execution)
                        .forEachRemaining(joined::add);
            }
        });
        return iterate(joined, execution);
    }

    static Binding project(Binding row, List<Var> variables) {
        BindingBuilder values = Binding.builder();
        variables.forEach(variable -> values.add(variable, row.get(variable)));
        return values.build();
    }

    static QueryIterator iterate(List<Binding> rows, ExecutionContext execution) {
        return QueryIterPlainWrapper.create(rows.iterator(), execution);
    }

    private List<Binding> fetch(OpService service, Kind kind, List<Binding> batch, List<Var> shared) {
        if (!kind.endpoint().isURI()) {
            throw new InputException("SERVICE " + service.getService() + " needs an IRI, bound before it");
        }
        try {
            return client.select(kind.endpoint().getURI(), request(service, kind.keys(), batch)).stream()
                    .map(row -> localNames(row, shared))
                    .toList();
        } catch (ServiceException e) {
            if (service.getSilent()) {
                return List.of(Binding.builder().build());
            }
            throw e;
        }
    }

    private static Query request(OpService service, List<Var> keys, List<Binding> batch) {
        Query pattern = OpAsQuery.asQuery(Rename.reverseVarRename(service.getSubOp(), true));
        if (keys.isEmpty()) {
            return pattern;
        }
        ElementData values = new ElementData();
        keys.forEach(key -> values.add(written(key)));
        for (Binding row : batch) {
            BindingBuilder renamed = Binding.builder();
            row.forEach((key, value) -> renamed.add(written(key), value));
            values.add(renamed.build());
        }
        boolean plain = pattern.isQueryResultStar()
                && !(pattern.isDistinct() || pattern.hasLimit() || pattern.hasOffset() || pattern.hasValues());
        ElementGroup both = new ElementGroup();
        both.addElement(values);
        both.addElement(plain ? pattern.getQueryPattern() : new ElementSubQuery(pattern));
        Query request = new Query();
        request.setQuerySelectType();
        request.setQueryResultStar(true);
        request.setQueryPattern(both);
        return request;
    }

    private static Binding localNames(Binding remote, List<Var> shared) {
        BindingBuilder row = Binding.builder();
        shared.stream()
                .filter(variable -> remote.contains(written(variable)))
                .forEach(variable -> row.add(variable, remote.get(written(variable))));
        return row.build();
    }

    /** Jena renames the variables that a subquery hides, to names that SPARQL cannot write. */
    private static Var written(Var variable) {
        return Var.alloc(Rename.reverseVarRename(variable));
    }
}
