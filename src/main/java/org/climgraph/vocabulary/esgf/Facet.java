package org.climgraph.vocabulary.esgf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a record can say, with the names that projects and catalogues give it, the most trusted first. */
enum Facet {
    ID("dataset_id", "id", "instance_id", "master_id"),
    TYPE("type"),
    VERSION("date", "version"),
    RETRACTED("retracted"),

    PROJECT("project", "project_id", "collection"),
    ERA("mip_era"),
    ACTIVITY("activity_id", "activity_drs", "activity"),
    PRODUCT("product", "product_id"),
    INSTITUTION("institution_id", "institute", "institute_id", "institution"),
    MODEL("rcm_name", "rcm", "source_id", "model_id", "model"),
    MODEL_FAMILY("source"),
    MODEL_VERSION("rcm_version", "version_realization", "model_version"),
    MODEL_TYPE("source_type"),
    EXPERIMENT("experiment_id", "driving_experiment_id", "scenario", "experiment"),
    SUB_EXPERIMENT("sub_experiment_id", "dcpp_init_year"),
    FAMILY("experiment_family"),
    FORCING("forcing"),
    MEMBER("variant_label", "driving_variant_label", "member_id", "ensemble", "ensemble_member", "member"),
    TABLE("table_id", "cmor_table", "mip_table"),
    FREQUENCY("frequency", "time_frequency"),
    REALM("realm", "modeling_realm"),
    RESOLUTION("nominal_resolution"),
    GRID("grid_label", "grid"),
    BIAS_CORRECTION("bias_correction", "bias_adjustment"),
    DOMAIN("domain_id", "domain"),
    DRIVER("driving_source_id", "driving_model_id", "driving_model", "driver"),
    VARIABLE("variable_id", "variable"),
    LONG_NAME("variable_long_name", "long_name"),
    STANDARD_NAME("cf_standard_name", "standard_name"),
    UNIT("variable_units", "units");

    static final int COUNT = values().length;

    private static final Map<String, Field> FIELDS = fields();

    /** One name of a facet. A lower rank wins. */
    record Field(Facet facet, int rank) {}

    private final String names;

    Facet(String... names) {
        this.names = String.join("|", names);
    }

    /** The field of this name, which may have a STAC prefix such as {@code cmip6:}. */
    static @Nullable Field field(String name) {
        return FIELDS.get(name.substring(name.indexOf(':') + 1));
    }

    /** Its names, as a sheet is asked for a column. */
    String column() {
        return names;
    }

    static Map<String, Field> fields() {
        Map<String, Field> fields = new HashMap<>();
        for (Facet facet : values()) {
            List<String> names = List.of(facet.names.split("\\|", -1));
            names.forEach(name -> fields.put(name, new Field(facet, names.indexOf(name))));
        }
        return Map.copyOf(fields);
    }
}
