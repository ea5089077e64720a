package org.climgraph.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.shared.PrefixMapping;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingBuilder;
import org.apache.jena.sparql.exec.QueryExecResult;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.sparql.exec.RowSetStream;
import org.apache.jena.sparql.resultset.ResultsWriter;
import org.climgraph.model.Spreadsheets;
import org.jspecify.annotations.Nullable;

/** The ways to print the answer to a query. Triples are printed as rows of subject, predicate and object. */
enum AnswerFormat {
    TABLE,
    CSV,
    TSV,
    JSON;

    void print(QueryExecResult answer, PrefixMapping prefixes, PrintWriter out) {
        if (this == TABLE) {
            if (answer.isBoolean()) {
                out.println(answer.booleanResult());
            } else {
                printTable(rows(answer), prefixes, out);
            }
            return;
        }
        Lang lang = this == CSV ? ResultSetLang.RS_CSV : this == TSV ? ResultSetLang.RS_TSV : ResultSetLang.RS_JSON;
        ResultsWriter writer = ResultsWriter.create().lang(lang).build();
        try (OutputStream bytes = StandardOutput.text(out)) {
            if (answer.isBoolean()) {
                writer.write(bytes, answer.booleanResult());
            } else {
                writer.write(bytes, this == CSV ? withoutFormulas(rows(answer)) : rows(answer));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void printTable(RowSet rows, PrefixMapping prefixes, PrintWriter out) {
        List<Var> columns = rows.getResultVars();
        List<List<String>> cells = new ArrayList<>();
        rows.forEach(row -> cells.add(
                columns.stream().map(column -> cell(row.get(column), prefixes)).toList()));
        new TextTable(columns.stream().map(Var::getName).toList(), cells).print(out);
    }

    private static String cell(@Nullable Node node, PrefixMapping prefixes) {
        if (node == null) {
            return "";
        }
        if (node.isURI()) {
            return prefixes.shortForm(node.getURI());
        }
        return node.isLiteral() ? node.getLiteralLexicalForm() : node.toString();
    }

    private static RowSet rows(QueryExecResult answer) {
        if (answer.isRowSet()) {
            return answer.rowSet();
        }
        List<Var> columns = Var.varList(List.of("subject", "predicate", "object"));
        return RowSetStream.create(
                columns,
                answer.graph().stream()
                        .sorted(Comparator.comparing(Triple::toString))
                        .map(triple -> Binding.builder()
                                .add(columns.get(0), triple.getSubject())
                                .add(columns.get(1), triple.getPredicate())
                                .add(columns.get(2), triple.getObject())
                                .build())
                        .iterator());
    }

    private static RowSet withoutFormulas(RowSet rows) {
        return RowSetStream.create(rows.getResultVars(), Iter.map(rows, row -> {
            BindingBuilder safe = Binding.builder();
            row.forEach((column, node) -> safe.add(
                    column,
                    node.isLiteral()
                            ? NodeFactory.createLiteralString(Spreadsheets.inert(node.getLiteralLexicalForm()))
                            : node));
            return safe.build();
        }));
    }
}
