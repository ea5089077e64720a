package org.climgraph.extract.dataset;

/** The part of a paper that a passage is in, which tells how likely a dataset named there is to be used. */
enum Zone {
    /** Title and abstract. */
    OPENING(1.5),
    INTRODUCTION(0.2),
    METHODS(1),
    DATA(1.5),
    AVAILABILITY(3),
    BODY(0.75);

    private final double weight;

    Zone(double weight) {
        this.weight = weight;
    }

    boolean isAlwaysRead() {
        return this == DATA || this == AVAILABILITY;
    }

    double weight() {
        return weight;
    }

    /** The zone that a heading opens. One that says nothing of its part stays in that of the heading above it. */
    Zone under(String heading, boolean subheading) {
        boolean data = Wording.DATA_HEADING.isIn(heading);
        if (Wording.AVAILABILITY.isIn(heading) && (data || heading.length() < 30)) {
            return AVAILABILITY;
        }
        if (Wording.SUMMARY.begins(heading)) {
            return OPENING;
        }
        if (Wording.INTRODUCTION.isIn(heading)) {
            return INTRODUCTION;
        }
        if (Wording.FINDINGS.isIn(heading) || (subheading && this == BODY && heading.length() > 40)) {
            return BODY;
        }
        if (data) {
            return DATA;
        }
        if (Wording.METHODS.isIn(heading)) {
            return METHODS;
        }
        return subheading && this != OPENING && this != AVAILABILITY ? this : BODY;
    }
}
