package org.climgraph.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes made-up papers in Markdown from the templates in {@code sentences.txt}. A paper follows from its number. */
final class GeneratedPapers {
    private static final Pattern SLOT = Pattern.compile("\\{(\\w+)}");
    /** The spread of the logarithm of a paper's length. */
    private static final double SPREAD = 0.5;
    /** How often a paper comes back to a name that it has used. */
    private static final double RETURNS = 0.45;

    private static final int PLAIN_PER_TEMPLATE = 2;
    private static final int PARAGRAPH = 6;

    private final Names names = new Names();
    private final Map<String, List<String>> sections = Names.sections("sentences.txt");
    private final int length;

    /** The length multiplies the sentences that state nothing. */
    GeneratedPapers(int length) throws IOException {
        this.length = length;
    }

    static String doi(int number) {
        return "10.5555/example." + number;
    }

    static String title(int number, Names names) {
        Random random = Names.random(number, 0);
        return "Example study " + number + " of " + names.draw("Variable", random) + " in "
                + names.draw("Country", random);
    }

    /** Writes the papers with numbers in a range. Another edition has the same files, DOIs and titles, and new text. */
    Path write(Path folder, int from, int to, int edition) throws IOException {
        Files.createDirectories(folder);
        for (int number = from; number < to; number++) {
            String text = new Draft(Names.random(number, 10 + edition)).paper(number);
            Files.writeString(folder.resolve(String.format(Locale.ROOT, "%06d.md", number)), text);
        }
        return folder;
    }

    private final class Draft {
        private final Random random;
        private final Map<String, List<String>> used = new HashMap<>();

        Draft(Random random) {
            this.random = random;
        }

        String paper(int number) {
            StringBuilder text = new StringBuilder("# " + title(number, names) + "\n\nhttps://doi.org/" + doi(number));
            double size = Math.exp(SPREAD * random.nextGaussian());
            sections.forEach((heading, templates) -> {
                String[] titleAndCount = heading.split(": ", -1);
                int count = (int) (size * Double.parseDouble(titleAndCount[1]) + random.nextDouble());
                text.append(count > 0 ? "\n\n## " + titleAndCount[0] : "");
                int each = 1 + PLAIN_PER_TEMPLATE * length;
                for (int i = 0; i < count * each; i++) {
                    String template = i % each == 0
                            ? templates.get(random.nextInt(templates.size()))
                            : "{Subject} {Predicate}, {Aside}.";
                    text.append(i % PARAGRAPH == 0 ? "\n\n" : " ").append(fill(template));
                }
            });
            return text.append('\n').toString();
        }

        private String fill(String template) {
            return SLOT.matcher(template).replaceAll(slot -> Matcher.quoteReplacement(value(slot.group(1))));
        }

        private String value(String kind) {
            return switch (kind) {
                case "n" -> String.valueOf(2 + random.nextInt(40));
                case "start" -> String.valueOf(2005 - Names.rank(100, random));
                case "end" -> String.valueOf(2024 - Names.rank(18, random));
                case "word" -> Names.unlisted(random);
                case "WORD" -> Names.acronym(random);
                case "Subject", "Predicate", "Aside" -> {
                    List<String> all = names.all(kind);
                    yield fill(all.get(random.nextInt(all.size())));
                }
                default -> name(kind);
            };
        }

        private String name(String kind) {
            List<String> before = used.computeIfAbsent(kind, unused -> new ArrayList<>());
            String name = !before.isEmpty() && random.nextDouble() < RETURNS
                    ? before.get(random.nextInt(before.size()))
                    : fill(names.draw(kind, random));
            before.add(name);
            return name;
        }
    }
}
