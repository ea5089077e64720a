package org.climgraph.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files are examples in CMIP's formats. */
class CmipTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("cv.json"), """
                {"realm": {"atmos": "Atmosphere", "land": "Land Surface"},
                 "institution_id": {"EX-LAB": "Department of Air, Example University, 1 Main Street"},
                 "activity_id": {"ExMIP": "Example Intercomparison"},
                 "experiment_id": {
                   "abrupt-4xCO2": {"activity_id": ["ExMIP"], "parent_experiment_id": ["historical", "no parent"]},
                   "historical": {}},
                 "source_id": {
                   "EX-1": {"institution_id": ["EX-LAB"], "model_component": {
                     "atmos": {"description": "EXAM v6.1 (T63; 47 levels)"}, "land": {"description": "none"}}},
                   "EX-2": {"source": "EX-2 (2020): \\natmos: EXAM6.1\\nland: EX-1 (offline)"}}}
                """);
        Files.writeString(folder.resolve("table.json"), """
                {"variable_entry": {
                  "pr": {"modeling_realm": "atmos", "long_name": "Precipitation", "units": "kg m-2 s-1"},
                  "prClim": {"modeling_realm": "atmos", "long_name": "Precipitation", "out_name": "pr"},
                  "pR": {"modeling_realm": "land", "long_name": "Plant Root Respiration"}}}
                """);
        Files.writeString(folder.resolve("CMIP5_Amon"), """
                expt_id_ok: 'abrupt 4XCO2' 'abrupt4xCO2'
                expt_id_ok: 'run initialized in year XXXX' 'decadalXXXX'
                variable_entry:    tro3
                modeling_realm:    atmos ! a comment
                standard_name:     mole_fraction_of_ozone_in_air
                """);
    }

    @Test
    void linksModelsToInstitutionsAndComponents() {
        assertThat(entity("model/ex1").attributes())
                .extracting(Attribute::value)
                .containsExactly("EX-1", "institution/exlab", "mip-era/cmip6", "model-component/exam61");
        assertThat(entity("model/ex2").values(Terms.cg("hasComponent")))
                .containsExactly("model-component/exam61", "model/ex1");
        assertThat(entity("institution/exlab").names())
                .containsExactly(Name.of("EX-LAB"), Name.of("Example University"));
    }

    @Test
    void anExperimentOfBothErasIsOne() {
        assertThat(vocabulary().ofType(Terms.cg("Experiment"))).hasSize(2);
        Entity abrupt = entity("experiment/abrupt4xco2");
        assertThat(abrupt.values(Terms.cg("participatesIn")))
                .containsExactly("activity/exmip", "mip-era/cmip6", "mip-era/cmip5");
        assertThat(abrupt.values(Terms.cg("hasParentExperiment"))).containsExactly("experiment/historical");
        assertThat(entity("experiment/historical").names()).containsExactly(new Name("historical", "", true));
    }

    @Test
    void variablesWhoseCodesDifferOnlyInCaseStayApart() {
        assertThat(vocabulary().senses("pr"))
                .extracting(sense -> sense.entity().label())
                .containsExactly("Precipitation", "Plant Root Respiration");
        assertThat(entity("variable/pr").values(Terms.cg("unit"))).containsExactly("kg m-2 s-1");
        assertThat(entity("variable/o3").attributes())
                .extracting(Attribute::value)
                .containsExactly("tro3", "mole_fraction_of_ozone_in_air", "realm/atmos");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CAM5.3 with UNICON (1 degree)|CAM5.3",
                "CLASS3.6/CTEM1.2|CLASS3.6 CTEM1.2",
                "OECO ver.2.0; NPZD-type|OECO2.0",
                "Gelato 6.1|Gelato 6.1",
                "none, prescribed MACv2-SP|''",
                "Prescribed from MRI-ESM2.0|''",
                "Thermodynamic ice model|''",
                "R30L14|''"
            })
    void findsComponentNamesInFreeText(String description, String names) {
        assertThat(String.join(
                        " ",
                        CmipText.components(description).stream()
                                .map(CmipText::canonical)
                                .toList()))
                .isEqualTo(names);
    }

    @Test
    void namesABrokenFile() throws IOException {
        Files.writeString(folder.resolve("table.json"), "{\n\"variable_entry\": {");
        assertThatThrownBy(this::vocabulary)
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("table.json:2: the JSON is cut off or damaged");
    }

    private Entity entity(String id) {
        return vocabulary().entity(id).orElseThrow();
    }

    private Vocabulary vocabulary() {
        return Vocabulary.of(new Cmip().read(List.of(folder), Assertions::fail));
    }
}
