package org.climgraph.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.climgraph.model.Passage.Kind;

/** Finds the title on a paper's first page, and the front matter around it. */
final class TitlePage {
    private static final Pattern COVER = Wording.anyOf("cover");
    private static final Pattern JOURNAL = Wording.anyOf("journal");
    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\d]+");
    private static final int LINES_OF_AN_ABSTRACT = 7;

    private TitlePage() {}

    /** Whether a publisher or a repository put this page before or after the paper. */
    static boolean isCover(List<Block> page) {
        return page.stream().anyMatch(block -> COVER.matcher(block.text()).find())
                && page.stream()
                        .noneMatch(block -> block.lines().stream()
                                                .filter(Typography::isProse)
                                                .count()
                                        >= LINES_OF_AN_ABSTRACT
                                && FrontMatter.isProse(block.first().text())
                                && !FrontMatter.isImprint(block.text())
                                && !COVER.matcher(block.text()).find());
    }

    /**
     * The page with its title first and its front matter marked.
     *
     * @param declared the title in the file's metadata, which counts only if the page shows it
     */
    static List<Block> mark(List<Block> page, String declared, Typography typography) {
        int title = -1;
        double best = 1.1 * typography.body().size();
        for (int i = 0; i < page.size(); i++) {
            double score = score(page, i, key(declared), typography);
            if (score > best) {
                best = score;
                title = i;
            }
        }
        if (title < 0) {
            return page;
        }
        Block found = page.get(title);
        List<Block> marked = new ArrayList<>(List.of(found.as(Kind.TITLE)));
        boolean inByline = true;
        for (int i = 0; i < page.size(); i++) {
            Block block = page.get(i);
            String text = block.text();
            if (i == title || (block.top() < found.bottom() && FrontMatter.isMasthead(text))) {
                continue;
            }
            boolean prose = FrontMatter.isProse(text)
                    && (block.isFinished() || block.lines().size() > 2);
            boolean opensBody = Outline.opensWithLabel(text)
                    || (Headings.isNumbered(text) && !FrontMatter.isAffiliation(text) && text.length() < 80);
            boolean under = block.top() > found.top() && block.sharesColumnWith(found);
            inByline &= !under || !(prose || opensBody) || FrontMatter.isImprint(text);
            boolean above =
                    block.bottom() < found.top() && (!prose || block.lines().size() < 4);
            boolean front = above
                    || (inByline && under && !prose && !opensBody)
                    || FrontMatter.isImprint(text)
                    || (block.kind() != Kind.TABLE
                            && FrontMatter.isAffiliation(text)
                            && !typography.isBody(block.typical()));
            marked.add(front ? block.as(Kind.FRONT_MATTER) : block);
        }
        return marked;
    }

    /** Marks the notes in a margin beside the running text as front matter, except for key points and data statements. */
    static List<Block> markSidebar(List<Block> page, Typography typography) {
        double margin = page.stream()
                .filter(block -> block.lines().size() > 2
                        && block.typical().size() > 0.95 * typography.body().size())
                .filter(block -> block.kind() == Kind.PARAGRAPH && Typography.isProse(block.typical()))
                .mapToDouble(Block::left)
                .min()
                .orElse(0);
        return page.stream()
                .map(block -> {
                    String text = block.text();
                    boolean aside = block.kind() == Kind.PARAGRAPH
                            && block.right() < margin
                            && block.right() - block.left()
                                    < 0.7 * typography.body().width()
                            && block.typical().size() < 0.95 * typography.body().size();
                    return aside && !text.startsWith("•") && !Outline.opensContent(text)
                            ? block.as(Kind.FRONT_MATTER)
                            : block;
                })
                .toList();
    }

    private static double score(List<Block> page, int index, String declared, Typography typography) {
        Block block = page.get(index);
        String text = block.text();
        String key = key(text);
        if (block.kind() == Kind.PARAGRAPH
                && !FrontMatter.withoutTitleLabel(text).equals(text)) {
            return Double.MAX_VALUE;
        }
        if (block.kind() != Kind.PARAGRAPH
                || key.length() < 6
                || text.length() > 400
                || (typography.isBody(block.typical()) && !key.equals(declared))
                || FrontMatter.isMasthead(text)
                || FrontMatter.isImprint(text)
                || Outline.isStockHeading(text)
                || text.matches("\\d\\.? \\S+")
                || (Documents.announcesSupplement(text) && text.length() < 40)) {
            return 0;
        }
        double score = block.typical().size();
        score *= Typography.isBold(block.typical().font()) ? 1.15 : 1;
        score *= key.getBytes(UTF_8).length < 32
                        && block.typical().size() > 1.2 * typography.body().size()
                ? 0.75
                : 1;
        score *= JOURNAL.matcher(text).matches() ? 0.5 : 1;
        score *= key.equals(declared) ? 2 : 1;
        boolean signed = page.stream()
                .anyMatch(other -> other.top() > block.bottom()
                        && other.top() - block.bottom() < 4 * block.last().size()
                        && other.first().size() <= block.last().size()
                        && other.sharesColumnWith(block)
                        && FrontMatter.isByline(other.text()));
        return signed && block.typical().size() >= typography.body().size() ? 1.4 * score : score;
    }

    private static String key(String words) {
        return NOT_A_LETTER.matcher(words).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
