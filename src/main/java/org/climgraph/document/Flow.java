package org.climgraph.document;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.climgraph.model.Passage.Kind;
import org.jspecify.annotations.Nullable;

/** Joins the parts of each paragraph across columns and pages, and around the floats and notes between them. */
final class Flow {
    private static final Pattern LEADS_TO_FIGURE = Pattern.compile("\\b(?:in|see|of|and|from|to)$");
    private static final int MOST_BLOCKS_BETWEEN = 60;

    private final Typography typography;
    private final List<List<Block>> chains = new ArrayList<>();

    private Flow(Typography typography) {
        this.typography = typography;
    }

    /** Whole blocks, in the order in which they begin. */
    static List<Block> of(List<Block> blocks, Typography typography) {
        Flow flow = new Flow(typography);
        for (Block block : blocks) {
            List<Block> chain = flow.continuedBy(block);
            if (chain == null) {
                chain = new ArrayList<>();
                flow.chains.add(chain);
            }
            chain.add(block);
        }
        return flow.chains.stream()
                .map(chain -> new Block(
                        chain.get(0).kind(),
                        chain.stream().flatMap(part -> part.lines().stream()).toList(),
                        false,
                        false))
                .toList();
    }

    private @Nullable List<Block> continuedBy(Block block) {
        boolean body = typography.isBody(block.typical());
        boolean falseCaption = block.kind() == Kind.CAPTION
                && body
                && block.first().leadFont().equals(typography.body().font());
        if ((block.kind() != Kind.PARAGRAPH && !falseCaption) || standsAlone(block)) {
            return null;
        }
        boolean lowerCase = Character.isLowerCase(block.first().text().charAt(0))
                || ",;)".indexOf(block.first().text().charAt(0)) >= 0;
        for (int i = chains.size() - 1; i >= Math.max(0, chains.size() - MOST_BLOCKS_BETWEEN); i--) {
            List<Block> chain = chains.get(i);
            Kind kind = chain.get(0).kind();
            Block before = chain.get(chain.size() - 1);
            boolean alike = (before.typical().hasSizeOf(block.typical())
                            || (lowerCase && before.last().hasSizeOf(block.first())))
                    && (lowerCase
                            || before.typical().font().equals(block.typical().font()));
            if (kind == Kind.TITLE || (kind == Kind.HEADING && !lowerCase)) {
                return null;
            }
            if (kind == Kind.CAPTION
                    && alike
                    && !body
                    && (isBeside(before, block) || (lowerCase && !before.isFinished() && i == chains.size() - 1))) {
                return chain;
            }
            if (kind == Kind.PARAGRAPH
                    && alike
                    && !FrontMatter.isImprint(chain.get(0).text())) {
                boolean joins = falseCaption
                        ? LEADS_TO_FIGURE.matcher(before.last().text()).find()
                        : runsOn(before, block, lowerCase);
                if (joins || !lowerCase || before.lines().size() > 2) {
                    return joins ? chain : null;
                }
            }
        }
        return null;
    }

    private static boolean standsAlone(Block block) {
        String text = block.text();
        return Outline.opensWithLabel(text) || FrontMatter.isImprint(text) || text.startsWith("•");
    }

    /** Whether a caption goes on in the next column. */
    private static boolean isBeside(Block caption, Block block) {
        return caption.first().page() == block.first().page()
                && block.left() > caption.right()
                && Math.abs(block.top() - caption.top()) < block.first().size();
    }

    private static boolean runsOn(Block before, Block block, boolean lowerCase) {
        boolean newColumn = block.first().page() > before.last().page()
                || block.top() < before.top() + 1
                || !before.sharesColumnWith(block);
        if (before.isFinished()) {
            return newColumn
                    && before.full()
                    && !block.indented()
                    && before.lines().size() > 1
                    && !References.isEntry(block.text());
        }
        boolean prose = before.lines().stream().anyMatch(Typography::isProse);
        boolean pastFloat = block.top() - before.bottom() > 4 * block.first().size();
        boolean reachesEdge = before.full() || before.last().width() > 0.8 * (before.right() - before.left());
        return (lowerCase && (prose || before.full() || before.last().text().length() > 40))
                || (prose
                        && reachesEdge
                        && (newColumn || pastFloat)
                        && !block.indented()
                        && !References.isEntry(block.text()));
    }
}
