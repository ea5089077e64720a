package org.climgraph.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.apache.jena.query.Query;
import org.climgraph.model.InputException;
import org.climgraph.store.QueryText;
import org.climgraph.store.SavedQueries;
import org.climgraph.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "query", description = "Answers a SPARQL query. With none, lists the saved queries.")
final class QueryCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private StoreOption folder;

    @Mixin
    private ServiceOptions services;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE|NAME|-",
            description = "A SPARQL file, the name of a saved query, or - for standard input.")
    private @Nullable String source;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), csv, tsv or json.")
    private AnswerFormat format = AnswerFormat.TABLE;

    @Option(names = "--bind", paramLabel = "NAME=VALUE", description = "Sets a parameter to a name, number or IRI.")
    private Map<String, String> values = new LinkedHashMap<>();

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        if (source == null) {
            list(out);
            return Main.DONE;
        }
        Query query = find(source).parse(values);
        try (Store store = Store.open(folder.path())) {
            boolean empty = store.query(query, services.allowed(), answer -> {
                boolean none = answer.isRowSet() && !answer.rowSet().hasNext();
                format.print(answer, query.getPrefixMapping(), out);
                StandardOutput.requireWritten(out);
                return none;
            });
            if (empty) {
                values.values().stream()
                        .flatMap(value -> Spelling.hint(store, value).stream())
                        .forEach(hint -> spec.commandLine().getErr().println("climgraph: " + hint));
            }
        }
        return Main.DONE;
    }

    private QueryText find(String name) throws IOException {
        if (name.equals("-")) {
            return new QueryText("standard input", new String(System.in.readAllBytes(), StandardCharsets.UTF_8));
        }
        Path file = Path.of(name);
        if (Files.exists(file) && !Files.isDirectory(file)) {
            try {
                return new QueryText(name, Files.readString(file));
            } catch (CharacterCodingException e) {
                throw new InputException(name + ": a query must be saved as UTF-8", e);
            }
        }
        Optional<QueryText> saved = SavedQueries.named(name);
        if (saved.isEmpty()) {
            list(spec.commandLine().getErr());
        }
        return saved.orElseThrow(() -> new InputException(
                name.lines().findFirst().orElse("") + ": no such file, and none of the saved queries above"));
    }

    private static void list(PrintWriter out) {
        String topic = "";
        for (QueryText query : SavedQueries.all().stream()
                .sorted(Comparator.comparing(QueryText::topic))
                .toList()) {
            if (!query.topic().equals(topic)) {
                out.println((topic.isEmpty() ? "" : System.lineSeparator()) + query.topic());
                topic = query.topic();
            }
            out.println("  " + query.name()
                    + query.parameters().entrySet().stream()
                            .map(parameter -> " [--bind " + parameter + "]")
                            .collect(Collectors.joining()));
            out.println("      " + query.question());
        }
    }
}
