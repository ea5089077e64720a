package org.climgraph.extract.llm;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.climgraph.llm.Prompt;
import org.climgraph.llm.Row;
import org.climgraph.llm.Stage;
import org.climgraph.llm.Tokens;
import org.climgraph.model.Ids;

/** Asks the rows of tables for results. Each part of a table is sent under its caption and header. */
final class ResultStage implements Stage<TableLine> {
    private final Prompt prompt = Prompt.of(
            "results",
            Map.of(),
            "results",
            Stream.of("model", "metric", "value", "unit", "dataset", "experiment", "member")
                    .map(Prompt.Field::text)
                    .toArray(Prompt.Field[]::new));

    @Override
    public Prompt prompt() {
        return prompt;
    }

    @Override
    public String identity(TableLine line) {
        return line.heading() + "\n" + line.words();
    }

    /** Each number of a row may come back as a result, some ten times as long, and the reply must fit. */
    @Override
    public int weight(TableLine line) {
        return Tokens.count(line.words()) + 25 * line.numbers().size();
    }

    @Override
    public boolean continues(TableLine previous, TableLine next) {
        return previous.table().span().equals(next.table().span());
    }

    @Override
    public String text(List<TableLine> batch) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < batch.size(); i++) {
            TableLine line = batch.get(i);
            int from;
            if (i > 0 && continues(batch.get(i - 1), line)) {
                from = batch.get(i - 1).index() + 1;
            } else {
                text.append("\n\n").append(line.heading());
                from = line.index();
            }
            // Rows with no number head the rows below them.
            for (int row = Math.max(1, from); row <= line.index(); row++) {
                if (row == line.index() || line.at(row).numbers().isEmpty()) {
                    text.append('\n').append(line.at(row).words());
                }
            }
        }
        return text.toString().strip();
    }

    @Override
    public Map<TableLine, List<Row>> answers(List<Row> rows, List<TableLine> batch) {
        return Stage.byFit(rows, batch, ResultStage::fit);
    }

    private static double fit(Row row, TableLine line) {
        Optional<BigDecimal> value = Numeral.parse(row.get("value"));
        boolean holdsValue = line.numbers().stream().anyMatch(number -> value.equals(Optional.of(number.value())));
        String words = Ids.key(line.words());
        String heading = Ids.key(line.heading());
        return (holdsValue ? 100 : 0)
                + Stream.of("model", "metric", "dataset", "experiment", "member")
                        .map(field -> Ids.key(row.get(field)))
                        .mapToInt(name -> words.contains(name) ? 2 : heading.contains(name) ? 1 : 0)
                        .sum();
    }
}
