package org.climgraph.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdentitiesTest {
    @TempDir
    static Path folder;

    private static final List<Source> SOURCES = new ArrayList<>(Starter.sources());
    private static Vocabulary vocabulary = Vocabulary.starter();

    @BeforeAll
    static void importAll() {
        Stream.of(Upstream.INSTRUMENTS, Upstream.PLATFORMS, Upstream.PROJECTS, Upstream.PROVIDERS)
                .forEach(scheme -> SOURCES.addAll(read(new Gcmd(), scheme)));
        SOURCES.addAll(read(new Ror(), Upstream.ROR));
        SOURCES.addAll(read(new GeoNames(GeoNames.SMALLEST_CITY), Upstream.GEONAMES));
        vocabulary = Vocabulary.of(SOURCES);
    }

    @Test
    void aStarterThingTakesItsPublicIriAndKeepsItsLabel() {
        assertThat(entity("instrument/modis").id()).isEqualTo(Upstream.MODIS);
        assertThat(entity("region/tibetanplateau").id()).isEqualTo(Upstream.PLATEAU);
        assertThat(entity(Upstream.PLATEAU).label()).isEqualTo("Tibetan Plateau");
        assertThat(entity("institution/ncar").id()).isEqualTo(Upstream.NCAR);
        assertThat(entity(Upstream.NCAR).values(Properties.EXACT_MATCH))
                .containsExactlyInAnyOrder("institution/ncar", Gcmd.CONCEPTS + Upstream.uuid(31));
    }

    @Test
    void linksFollow() {
        assertThat(entity("model/cesm2").values(Terms.cg("developedBy"))).containsExactly(Upstream.NCAR);
        assertThat(vocabulary.ancestors(entity("region/qaidambasin")))
                .extracting(Entity::id)
                .contains(Upstream.PLATEAU);
    }

    @Test
    void aRegionIsNotPutInTheCountryOfItsCentre() {
        assertThat(vocabulary.ancestors(entity(Upstream.PLATEAU)))
                .extracting(Entity::label)
                .contains("Asia")
                .doesNotContain("China");
    }

    @Test
    void lookAlikesStayApart() {
        assertThat(entity("instrument/mls").id()).isEqualTo("instrument/mls");
        assertThat(entity("region/rockymountains").id()).isEqualTo("region/rockymountains");
        assertThat(entity("https://ror.org/0example2").values(Properties.EXACT_MATCH))
                .isEmpty();
        assertThat(vocabulary.senses("TRMM").stream()
                        .map(sense -> sense.entity().type())
                        .distinct())
                .containsExactlyInAnyOrder(Terms.cg("Platform"), Terms.cg("Project"));
    }

    @Test
    void twoEqualCandidatesLeaveTheThingAsItWas() {
        String twice = Upstream.organisation(1, "National Center for Atmospheric Research", "NCAR")
                + Upstream.organisation(2, "National Center for Atmospheric Research", "NCAR");
        List<Source> sources = new ArrayList<>(Starter.sources());
        sources.addAll(read(new Ror(), twice));
        assertThat(Vocabulary.of(sources).entity("institution/ncar"))
                .map(Entity::id)
                .contains("institution/ncar");
    }

    @Test
    void gcmdIsMappedByBranch() {
        assertThat(entity("model/cesm").id()).isEqualTo(Gcmd.CONCEPTS + Upstream.uuid(11));
        assertThat(entity("dataset/merra2").id()).isEqualTo(Gcmd.CONCEPTS + Upstream.uuid(12));
        assertThat(entity(Upstream.MODIS).values(Properties.BROADER)).contains(Gcmd.CONCEPTS + Upstream.uuid(2));
        assertThat(vocabulary.senses("Passive")).isEmpty();
    }

    @Test
    void anIdMintedFromAPaperLeadsToItsSuccessor() {
        assertThat(vocabulary.successor("place/quillbyville")).map(Entity::id).contains(Places.iri("900003"));
        assertThat(vocabulary.successor("instrument/xqzr2")).map(Entity::id).contains(Gcmd.CONCEPTS + Upstream.uuid(5));
        assertThat(vocabulary.successor("model/xqzr2")).isEmpty();
    }

    @Test
    void aWholeRegisterNeitherFillsTheGraphNorCrowdsOutKnownNames() {
        assertThat(vocabulary.isPublished(Upstream.NCAR)).isTrue();
        assertThat(vocabulary.isPublished("https://ror.org/0example3")).isFalse();
        assertThat(vocabulary.isPublished(Places.iri("900002"))).isFalse();
        for (String name : List.of("QIH", "March", "Paris", "Rocky Mountains")) {
            assertThat(vocabulary.senses(name)).isEqualTo(Vocabulary.starter().senses(name));
            assertThat(vocabulary.namesakes(name))
                    .hasSize(vocabulary.senses(name).size() + 1);
        }
    }

    @Test
    void theOrderOfTheSourcesDoesNotMatter() {
        List<Source> shuffled = new ArrayList<>(SOURCES);
        Collections.shuffle(shuffled, new Random(4));
        Vocabulary other = Vocabulary.of(shuffled);
        SOURCES.forEach(source -> assertThat(other.published(source)).isEqualTo(vocabulary.published(source)));
    }

    private static Entity entity(String id) {
        return vocabulary.entity(id).orElseThrow();
    }

    private static List<Source> read(Importer importer, String content) {
        return Upstream.read(importer, folder.resolve("upstream"), content, Assertions::fail);
    }
}
