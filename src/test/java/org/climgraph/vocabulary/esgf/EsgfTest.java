package org.climgraph.vocabulary.esgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.model.Terms.cg;
import static org.climgraph.vocabulary.esgf.Records.cmip6;
import static org.climgraph.vocabulary.esgf.Records.counts;
import static org.climgraph.vocabulary.esgf.Records.ofType;
import static org.climgraph.vocabulary.esgf.Records.solr;
import static org.climgraph.vocabulary.esgf.Records.values;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.climgraph.model.Entity;
import org.climgraph.model.InputException;
import org.climgraph.vocabulary.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EsgfTest {
    private static final String RAIN = "CESM2.historical.r1i1p1f1.Amon.pr";
    private static final String HEADER =
            "activity_id,institution_id,source_id,experiment_id,member_id,table_id,variable_id,grid_label,version\n";
    private static final String ROW = "CMIP,NCAR,CESM2,historical,r1i1p1f1,Amon,pr,gn,20190101\n";

    @TempDir
    Path dir;

    private Source read(String... contents) {
        return Records.read(dir, contents);
    }

    @Test
    void readsOneDatasetFromEveryFormat() {
        ObjectNode record = cmip6(RAIN, 20190101);
        ObjectNode file = cmip6(RAIN, 20190101).put("type", "File").put("version", "1");
        file.put("dataset_id", record.path("id").asText()).put("id", "CMIP6.x.pr_185001-201412.nc|node");
        String item = """
                {"type": "Feature", "id": "CMIP6.CMIP.NCAR.CESM2.historical.r1i1p1f1.Amon.pr.gn.v20190101",
                 "collection": "CMIP6", "bbox": [[null, null]], "assets": {"data": {"type": "x"}},
                 "properties": {"retracted": null, "variable": "precipitation_flux", "cmip6:variable_id": "pr",
                   "cmip6:activity_id": "CMIP", "cmip6:institution_id": "NCAR", "cmip6:source_id": "CESM2",
                   "cmip6:experiment": "The recent past", "cmip6:experiment_id": "historical",
                   "cmip6:variant_label": "r1i1p1f1", "cmip6:table_id": "Amon"}}""";
        String[] formats = {
            solr(List.of(record)),
            "[" + file + "]",
            record + "\n" + record,
            "{\"gmeta\": [{\"subject\": \"x\", \"entries\": [{\"content\": " + record + "}]}], \"total\": 1}",
            item,
            "{\"type\": \"FeatureCollection\", \"features\": [" + item + "]}",
            HEADER + ROW,
            ("\uFEFFMy catalogue\n\n" + HEADER.replace("source_id", "Source ID") + ROW + ",,\n")
                    .replace(',', ';')
                    .replace("\n", "\r\n")
        };
        Source expected = read(formats[0]);

        assertThat(counts(expected))
                .contains(
                        "model/cesm2 producesVariable variable/pr 1",
                        "model/cesm2 hasFrequency frequency/mon 1",
                        "model/cesm2 participatesIn mip-era/cmip6 1");
        assertThat(formats).allSatisfy(format -> assertThat(read(format)).isEqualTo(expected));
        assertThat(read(formats)).isEqualTo(expected);
    }

    @Test
    void countsReplicasAndVersionsOnceAndBelievesTheNewest() {
        ObjectNode replica = cmip6(RAIN, 2);
        replica.put("id", replica.path("id").asText().replace("node.", "mirror."));
        Source source = read(solr(List.of(
                cmip6(RAIN, 1).put("nominal_resolution", "250 km"),
                cmip6(RAIN, 2).put("nominal_resolution", "100km"),
                replica,
                cmip6("CESM2.historical.r2i1p1f1.Amon.pr", 1))));

        assertThat(values(source, "model/cesm2", "datasetCount")).containsExactly("2");
        assertThat(counts(source))
                .contains(
                        "model/cesm2 ranExperiment experiment/historical 2", "model/cesm2 hasMember member/r1i1p1f1 1");
        assertThat(values(source, "model/cesm2", "hasResolution")).containsExactly("resolution/100km");
    }

    @Test
    void keepsRetractionsOutOfTheCountsEvenWhereAReplicaLags() {
        String heat = "CESM2.historical.r1i1p1f1.Amon.tas";
        Source source = read(solr(List.of(
                cmip6(RAIN, 1).put("retracted", true),
                cmip6(RAIN, 2),
                cmip6(heat, 1),
                cmip6(heat, 1).put("retracted", true))));

        assertThat(values(source, "model/cesm2", "producesVariable")).containsExactly("variable/pr");
        assertThat(ofType(source, "Retraction")).singleElement().satisfies(retraction -> {
            assertThat(retraction.values(cg("retractedVersion")))
                    .containsExactly("CMIP6.CMIP.NCAR." + RAIN + ".gn.v1", "CMIP6.CMIP.NCAR." + heat + ".gn.v1");
            assertThat(retraction.values(cg("replacedCount"))).containsExactly("1");
        });
    }

    @Test
    void readsTheFacetsOfCmip5AndTellsVariablesApartByCase() {
        Source source = read("""
                [{"id": "cmip5.output1.BCC.bcc-csm1-1.rcp45.mon.atmos.Amon.r1i1p1.v1|node", "project": ["CMIP5"],
                  "model": ["BCC-CSM1.1"], "institute": ["BCC"], "experiment": ["rcp45"], "ensemble": ["r1i1p1"],
                  "experiment_family": ["All", "RCP"], "forcing": ["GHG, Vl (Sl is fixed)"], "realm": ["atmos"],
                  "time_frequency": ["mon"], "variable": ["ts", "TS", "sic"], "variable_units": ["K", "degC", "%"]}]""");

        assertThat(counts(source))
                .contains(
                        "model/bcccsm11 developedBy institution/bcc 1",
                        "model/bcccsm11 appliesToRealm realm/atmos 1",
                        "model/bcccsm11 producesVariable variable/siconc 1",
                        "experiment/rcp45 runBy institution/bcc 1");
        assertThat(values(source, "experiment/rcp45", "hasForcing"))
                .containsExactly("forcing/greenhousegasforcing", "forcing/volcanicforcing");
        assertThat(ofType(source, "ExperimentFamily"))
                .map(Entity::label)
                .containsExactly("Representative Concentration Pathways");
        assertThat(ofType(source, "Variable")).hasSize(3).anySatisfy(variable -> {
            assertThat(variable.label()).isEqualTo("TS");
            assertThat(variable.values(cg("unit"))).containsExactly("degC");
        });
        assertThat(ofType(source, "Ensemble").get(0).values(cg("hasMember"))).containsExactly("member/r1i1p1");
    }

    @Test
    void countsTheFilesOfOneCmip5DatasetOnceAndKeepsAllTheirVariables() {
        Source source = read("""
                product_id,institute,model,experiment,frequency,modeling_realm,mip_table,ensemble_member,variable,version,path
                output1,NCAR,CCSM4,rcp85,day,atmos,day,r1i1p1,pr,v1,a.nc
                output1,NCAR,CCSM4,rcp85,day,atmos,day,r1i1p1,pr,v1,b.nc
                output1,NCAR,CCSM4,rcp85,day,atmos,day,r1i1p1,tas,v2,c.nc
                """);

        assertThat(source.version()).isEqualTo("1 datasets");
        assertThat(values(source, "model/ccsm4", "producesVariable")).containsExactly("variable/pr", "variable/tas");
    }

    @Test
    void takesTheStartYearOutOfAMemberAndObservationsForADataset() {
        Source source = read(
                HEADER.replace("\n", ",dcpp_init_year\n")
                        + ROW.replace("historical", "dcppA-hindcast").replace("\n", ",1960.0\n"),
                cmip6("CESM2.dcppA-hindcast.s1960-r1i1p1f1.Amon.pr", 20190101).toString(),
                """
                {"id": "obs4MIPs.GPCP.v1", "project": "obs4MIPs", "source_id": "GPCP-V2.3", "variable": "pr"}""");

        assertThat(counts(source))
                .contains(
                        "experiment/dcppahindcast hasSubExperiment sub-experiment/s1960 1",
                        "model/cesm2 hasMember member/r1i1p1f1 1",
                        "dataset/gpcpv23 providesVariable variable/pr 1");
    }

    @Test
    void givesTheSameBytesInAnyOrder() {
        List<ObjectNode> records = new ArrayList<>();
        Random random = new Random(1);
        for (int i = 0; i < 3_000; i++) {
            String codes = (random.nextBoolean() ? "New-1" : "NEW1") + ".amip.r" + random.nextInt(40) + "i1p1f1.day.v"
                    + random.nextInt(40);
            records.add(cmip6(codes, 1 + random.nextInt(3)).put("retracted", random.nextInt(9) == 0));
        }
        byte[] bytes = read(solr(records)).toBytes();
        Collections.shuffle(records, random);

        assertThat(read(solr(records)).toBytes()).isEqualTo(bytes);
    }

    @Test
    void reportsABadRecordWithItsLineAndRefusesACutOffFile() {
        Path json = Records.write(dir, "[" + cmip6(RAIN, 1) + ",\n{\"id\": \"a.b\"}]");
        Path csv = Records.write(dir, HEADER + ROW + "CMIP,NCAR,CESM2\n");
        List<String> badRows = new ArrayList<>();

        assertThat(new Esgf().read(List.of(json, csv), badRows::add).get(0).version())
                .isEqualTo("1 datasets");
        assertThat(badRows)
                .containsExactly(
                        json + ":2: the record names no model (source_id, model or rcm_name)",
                        csv + ":3: the row names no variable");
        assertThatThrownBy(() -> read("{\"response\": {\"docs\": [\n" + cmip6(RAIN, 1)))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith(":2: the JSON is cut off or damaged");
    }
}
