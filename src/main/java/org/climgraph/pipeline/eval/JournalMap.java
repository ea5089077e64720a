package org.climgraph.pipeline.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.extract.normal.Extent;
import org.climgraph.model.InputException;
import org.climgraph.model.Span;

/** JournalMap's coordinates: each printed string, in a sentence, must give the labelled point or a box around it. */
record JournalMap(String latitude, String longitude, String printed) {
    private static final Pattern SIGNED = Pattern.compile("-?\\d+(?:\\.\\d+)?");
    private static final Pattern PRINTED_NUMBER = Pattern.compile("\\d+(?:[.·]\\d+)?");

    /** The degrees that the printed numbers from one index up to another can stand for. */
    private record Angle(int from, int to, double degrees) {}

    static List<Example> read(Path labels) throws IOException {
        Path file = LabelFiles.file(labels, "test_set_full.csv");
        List<Example> examples = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(file, UTF_8, CSVFormat.DEFAULT)) {
            for (CSVRecord row : parser) {
                examples.add(new Example("row " + row.getRecordNumber(), marks -> of(row).mark(marks)));
            }
        }
        return examples;
    }

    private static JournalMap of(CSVRecord row) {
        if (row.size() < 3
                || !SIGNED.matcher(row.get(0).strip()).matches()
                || !SIGNED.matcher(row.get(1).strip()).matches()) {
            throw new InputException("expected a latitude, a longitude and the printed words");
        }
        return new JournalMap(row.get(0).strip(), row.get(1).strip(), row.get(2));
    }

    private void mark(Marks marks) {
        String sentence =
                "The plot lies at " + printed.replaceAll("(?U)\\s+", " ").strip() + " in the forest.";
        String wkt = Extent.in(sentence, new Span(0, sentence.length())).stream()
                .map(found -> found.value().wkt())
                .findFirst()
                .orElse("");
        List<Double> numbers = numbers(SIGNED, wkt);
        boolean right = fits(centre(numbers, 1), latitude) && fits(centre(numbers, 0), longitude);
        Marks.Item item =
                new Marks.Item(printed, "", printed, "labelled " + latitude + ", " + longitude + "; found " + wkt);
        marks.rate("right, of all rows", right, item);
        if (isValid()) {
            marks.check("right, of valid rows", right, item);
        }
    }

    /** Whether the label can be made from the printed numbers and letters at all. The parser has no part in this. */
    private boolean isValid() {
        List<Double> numbers = numbers(PRINTED_NUMBER, printed);
        List<Angle> angles = angles(numbers);
        return (isPair(angles, numbers.size(), latitude, longitude)
                        || isPair(angles, numbers.size(), longitude, latitude))
                && agrees(latitude, "N", "S")
                && agrees(longitude, "E", "W");
    }

    private static boolean isPair(List<Angle> angles, int numbers, String first, String second) {
        return angles.stream()
                .filter(a -> a.from() == 0 && fits(a.degrees(), first.replace("-", "")))
                .anyMatch(a -> angles.stream()
                        .anyMatch(b ->
                                b.from() == a.to() && b.to() == numbers && fits(b.degrees(), second.replace("-", ""))));
    }

    /** Degrees with any minutes and seconds, and the middle of two such in a row. */
    private static List<Angle> angles(List<Double> numbers) {
        List<Angle> single = new ArrayList<>();
        for (int from = 0; from < numbers.size(); from++) {
            double degrees = 0;
            for (int at = from;
                    at < Math.min(from + 3, numbers.size()) && (at == from || numbers.get(at) <= 60);
                    at++) {
                degrees += numbers.get(at) / Math.pow(60, at - from);
                single.add(new Angle(from, at + 1, degrees));
            }
        }
        Stream<Angle> middles = single.stream()
                .flatMap(a -> single.stream()
                        .filter(b -> b.from() == a.to())
                        .map(b -> new Angle(a.from(), b.to(), (a.degrees() + b.degrees()) / 2)));
        return Stream.concat(single.stream(), middles).toList();
    }

    private boolean agrees(String label, String positive, String negative) {
        double value = Double.parseDouble(label);
        return value == 0
                || !Pattern.compile("(?<![A-Za-z])" + (value < 0 ? positive : negative) + "(?![a-z])")
                        .matcher(printed)
                        .find();
    }

    /** A label with few decimals was rounded. */
    private static boolean fits(double degrees, String label) {
        return Math.abs(degrees - Double.parseDouble(label))
                <= (StringUtils.substringAfter(label, '.').length() <= 2 ? 0.01 : 0.002);
    }

    private static double centre(List<Double> pairs, int axis) {
        DoubleSummaryStatistics values = IntStream.range(0, pairs.size() / 2)
                .mapToDouble(i -> pairs.get(2 * i + axis))
                .summaryStatistics();
        return (values.getMin() + values.getMax()) / 2;
    }

    private static List<Double> numbers(Pattern number, String text) {
        return number.matcher(text)
                .results()
                .map(match -> Double.valueOf(match.group().replace('·', '.')))
                .toList();
    }
}
