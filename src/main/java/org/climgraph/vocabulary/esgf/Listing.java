package org.climgraph.vocabulary.esgf;

import static org.climgraph.vocabulary.esgf.Facet.ACTIVITY;
import static org.climgraph.vocabulary.esgf.Facet.BIAS_CORRECTION;
import static org.climgraph.vocabulary.esgf.Facet.DOMAIN;
import static org.climgraph.vocabulary.esgf.Facet.DRIVER;
import static org.climgraph.vocabulary.esgf.Facet.EXPERIMENT;
import static org.climgraph.vocabulary.esgf.Facet.FREQUENCY;
import static org.climgraph.vocabulary.esgf.Facet.GRID;
import static org.climgraph.vocabulary.esgf.Facet.ID;
import static org.climgraph.vocabulary.esgf.Facet.INSTITUTION;
import static org.climgraph.vocabulary.esgf.Facet.MEMBER;
import static org.climgraph.vocabulary.esgf.Facet.MODEL;
import static org.climgraph.vocabulary.esgf.Facet.MODEL_FAMILY;
import static org.climgraph.vocabulary.esgf.Facet.MODEL_VERSION;
import static org.climgraph.vocabulary.esgf.Facet.PRODUCT;
import static org.climgraph.vocabulary.esgf.Facet.PROJECT;
import static org.climgraph.vocabulary.esgf.Facet.REALM;
import static org.climgraph.vocabulary.esgf.Facet.SUB_EXPERIMENT;
import static org.climgraph.vocabulary.esgf.Facet.TABLE;
import static org.climgraph.vocabulary.esgf.Facet.VARIABLE;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One record or catalogue row as it is written, whatever its format. */
final class Listing {
    /** Stands between the values of a facet that has several. */
    static final String SEPARATOR = "\u001f";

    private static final Pattern VERSION = Pattern.compile("[vV]?(\\d{1,18})(\\.0)?");
    private static final Pattern START_YEAR = Pattern.compile("s?(\\d{4})(\\.0)?");

    /** The order of the facets in a dataset's id, by project. */
    private static final List<Facet> CMIP6 =
            List.of(PROJECT, ACTIVITY, INSTITUTION, MODEL, EXPERIMENT, MEMBER, TABLE, VARIABLE, GRID);

    private static final List<Facet> CMIP5 =
            List.of(PROJECT, PRODUCT, INSTITUTION, MODEL, EXPERIMENT, FREQUENCY, REALM, TABLE, MEMBER);
    private static final List<Facet> CORDEX = List.of(
            PROJECT,
            PRODUCT,
            DOMAIN,
            INSTITUTION,
            DRIVER,
            EXPERIMENT,
            MEMBER,
            MODEL,
            MODEL_VERSION,
            BIAS_CORRECTION,
            FREQUENCY,
            VARIABLE);
    private static final List<Facet> OTHER =
            List.of(PROJECT, INSTITUTION, MODEL, EXPERIMENT, MEMBER, FREQUENCY, REALM, TABLE, VARIABLE, GRID);

    /** A version of a dataset. The master id spans versions and replicas; the version is 0 where none is given. */
    record Instance(String master, long version) {
        String id() {
            return version == 0 ? master : master + ".v" + version;
        }
    }

    private final String[] values = new String[Facet.COUNT];
    private final int[] ranks = new int[Facet.COUNT];

    Listing() {
        Arrays.fill(values, "");
    }

    /** Takes the value, unless a more trusted field has given one. */
    @SuppressWarnings("EnumOrdinal")
    void offer(Facet.Field field, String value) {
        int at = field.facet().ordinal();
        if (!value.isEmpty() && (values[at].isEmpty() || field.rank() < ranks[at])) {
            values[at] = value;
            ranks[at] = field.rank();
        }
    }

    @SuppressWarnings("EnumOrdinal")
    String get(Facet facet) {
        return values[facet.ordinal()];
    }

    @SuppressWarnings("EnumOrdinal")
    void set(Facet facet, String value) {
        values[facet.ordinal()] = value;
    }

    boolean has(Facet facet) {
        return !get(facet).isEmpty();
    }

    /** Fills the facets that some projects only imply. */
    void complete() {
        if (!has(MODEL) && has(MODEL_FAMILY) && has(MODEL_VERSION)) {
            set(MODEL, get(MODEL_FAMILY) + "-" + get(MODEL_VERSION).replace('_', '-'));
        }
        if (has(DRIVER) && !has(DOMAIN)) {
            set(DOMAIN, get(GRID));
        }
        String member = get(MEMBER);
        if (member.indexOf('-') > 0
                && START_YEAR.matcher(member).region(0, member.indexOf('-')).matches()) {
            set(SUB_EXPERIMENT, member.substring(0, member.indexOf('-')));
            set(MEMBER, member.substring(member.indexOf('-') + 1));
        } else if (has(DRIVER) && member.startsWith(get(DRIVER))) {
            // NA-CORDEX gives the pair of models as the member.
            set(MEMBER, "");
        }
        Matcher year = START_YEAR.matcher(get(SUB_EXPERIMENT));
        if (year.matches()) {
            set(SUB_EXPERIMENT, "s" + year.group(1));
        } else if (get(SUB_EXPERIMENT).equals("none")) {
            set(SUB_EXPERIMENT, "");
        }
        if (!has(PROJECT)) {
            set(PROJECT, impliedProject());
        }
    }

    /** From the record's id or, in a catalogue with none, from its facets as ESGF would join them. */
    Instance instance() {
        String id = hasId() ? get(ID) : composedId();
        int node = id.indexOf('|');
        id = node < 0 ? id : id.substring(0, node);
        int last = id.lastIndexOf(".v");
        Matcher version = VERSION.matcher(id).region(last + 1, id.length());
        if (last > 0 && version.matches()) {
            return new Instance(id.substring(0, last), Long.parseLong(version.group(1)));
        }
        version = VERSION.matcher(get(Facet.VERSION));
        return new Instance(id, version.matches() ? Long.parseLong(version.group(1)) : 0);
    }

    private boolean hasId() {
        return get(ID).indexOf('.') > 0;
    }

    private String impliedProject() {
        if (hasId()) {
            return get(ID).substring(0, get(ID).indexOf('.'));
        } else if (has(DRIVER)) {
            return "CORDEX";
        } else if (has(Facet.ERA)) {
            return get(Facet.ERA);
        } else if (has(TABLE)) {
            return get(MEMBER).contains("f") ? "CMIP6" : "CMIP5";
        }
        return "";
    }

    private String composedId() {
        List<Facet> order = OTHER;
        if (has(DRIVER)) {
            order = CORDEX;
        } else if (get(PROJECT).equalsIgnoreCase("CMIP5")) {
            order = CMIP5;
        } else if (has(ACTIVITY) && has(TABLE)) {
            order = CMIP6;
        }
        StringJoiner id = new StringJoiner(".");
        for (Facet facet : order) {
            if (facet == MEMBER && has(SUB_EXPERIMENT)) {
                id.add(get(SUB_EXPERIMENT) + "-" + get(MEMBER));
            } else if (has(facet)) {
                id.add(facet == ACTIVITY ? get(facet).split(" ", 2)[0] : get(facet));
            }
        }
        return id.toString();
    }
}
