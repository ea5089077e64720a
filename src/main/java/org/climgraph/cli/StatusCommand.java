package org.climgraph.cli;

import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.fetch.Classpath;
import org.climgraph.store.Ledger;
import org.climgraph.store.QueryText;
import org.climgraph.store.Sizes;
import org.climgraph.store.Store;
import picocli.CommandLine.Command;

@Command(name = "status", description = "Says what the store holds.")
final class StatusCommand extends Subcommand {
    private static final int NAME_WIDTH = 30;

    @Override
    public Integer call() {
        String text = Classpath.text(StatusCommand.class, "status.rq");
        try (Store opened = Store.open(store.path())) {
            // Read first, since the query alone would not notice a damaged journal.
            print("Base IRI", opened.ledger(), "settings", "baseIri");
            print("Schema version", opened.ledger(), "schema", "version");
            opened.query(new QueryText("status", text).parse(Map.of()), answer -> {
                answer.rowSet()
                        .forEach(row -> print(
                                row.get("name").getLiteralLexicalForm(),
                                row.get("value").getLiteralLexicalForm()));
                return answer;
            });
            Sizes sizes = opened.sizes();
            print(
                    "Disk",
                    String.format(
                            Locale.ROOT,
                            "%.1f MB ledger, %.1f MB database",
                            sizes.ledger() / 1e6,
                            sizes.database() / 1e6));
        }
        return Main.DONE;
    }

    private void print(String name, Ledger ledger, String key, String field) {
        print(name, ledger.entry(key).map(entry -> entry.meta().get(field)).orElse("none yet"));
    }

    private void print(String name, String value) {
        out().println(StringUtils.rightPad(name, NAME_WIDTH) + " " + value);
    }
}
