package org.climgraph.server.web;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a quotation where the two ends of its fact begin and stop. */
final class Highlights {
    /** In code points from the start of the quotation. What lies outside the quotation is not shown. */
    record End(int start, int stop) {
        boolean holds(int position) {
            return start <= position && position < stop;
        }
    }

    /** A run of the quotation, whose role is "subject", "object" or empty. */
    record Piece(String text, String role) {}

    private Highlights() {}

    static List<Piece> of(String quotation, End subject, End object) {
        int[] points = quotation.codePoints().toArray();
        int[] cuts = IntStream.of(0, points.length, subject.start(), subject.stop(), object.start(), object.stop())
                .filter(cut -> 0 <= cut && cut <= points.length)
                .distinct()
                .sorted()
                .toArray();
        // One end may hold the other, as in "Madagascar drought"; the inner one then shows.
        boolean objectIsShorter = object.stop() - object.start() < subject.stop() - subject.start();
        List<Piece> pieces = new ArrayList<>();
        for (int i = 1; i < cuts.length; i++) {
            int from = cuts[i - 1];
            String role = subject.holds(from) ? "subject" : "";
            if (object.holds(from) && (role.isEmpty() || objectIsShorter)) {
                role = "object";
            }
            pieces.add(new Piece(new String(points, from, cuts[i] - from), role));
        }
        return pieces;
    }
}
