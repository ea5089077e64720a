package org.climgraph.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.climgraph.model.Decision;
import org.climgraph.model.Spreadsheets;
import org.climgraph.pipeline.Faults;
import org.climgraph.pipeline.ReviewItem;

/** Prints the review queue and the log of decisions. */
final class ReviewListing {
    private ReviewListing() {}

    static void text(List<ReviewItem> items, PrintWriter out) {
        for (ReviewItem item : items) {
            ReviewItem.Quote quote = item.quotes().get(0);
            out.println(Faults.oneLine(item.id() + "  " + kind(item) + "  " + item.words() + ": " + item.reason()));
            Stream.concat(
                            Stream.of(
                                    "\"" + quote.text() + "\"",
                                    item.title() + (quote.page() == null ? "" : ", page " + quote.page())),
                            options(item))
                    .forEach(line -> out.println("          " + Faults.oneLine(line)));
        }
        out.println(items.size() == 1 ? "(1 item)" : "(" + items.size() + " items)");
    }

    /** An item is given by its IRI, since a spreadsheet would take an id such as 1234e567 for a number. */
    static void csv(List<ReviewItem> items, PrintWriter out) throws IOException {
        CSVFormat.DEFAULT.printRecord(
                out,
                "decision",
                "target",
                "note",
                "kind",
                "words",
                "reason",
                "options",
                "quotation",
                "page",
                "paper",
                "item");
        for (ReviewItem item : items) {
            ReviewItem.Quote quote = item.quotes().get(0);
            CSVFormat.DEFAULT.printRecord(
                    out,
                    Stream.of(
                                    "",
                                    "",
                                    "",
                                    kind(item),
                                    item.words(),
                                    item.reason(),
                                    String.join(" | ", options(item).toList()),
                                    quote.text(),
                                    Objects.toString(quote.page(), ""),
                                    item.title(),
                                    item.iri())
                            .map(Spreadsheets::inert)
                            .toArray());
        }
    }

    static void log(List<Decision> decisions, PrintWriter out) {
        new TextTable(
                        List.of("number", "when", "who", "undone", "decision"),
                        decisions.stream().map(ReviewListing::row).toList())
                .print(out);
    }

    private static List<String> row(Decision decision) {
        Decision.Signature undone = decision.withdrawal();
        return List.of(
                Integer.toString(decision.number()),
                decision.signature().time().toString(),
                decision.signature().curator(),
                undone == null ? "" : undone.time() + " by " + undone.curator(),
                decision.summary() + (decision.note().isEmpty() ? "" : " (" + decision.note() + ")"));
    }

    private static Stream<String> options(ReviewItem item) {
        return IntStream.range(0, item.options().size())
                .mapToObj(i -> (i + 1) + ". " + item.options().get(i).label() + " <"
                        + item.options().get(i).iri() + ">");
    }

    private static String kind(ReviewItem item) {
        return item.kind().name().toLowerCase(Locale.ROOT);
    }
}
