package org.climgraph.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.junit.jupiter.api.Test;

class VocabularyTest {
    private static final String PLACES = """
            [Country]
            Kenya\t\tgeonamesId="192950"
            [Subdivision]
            Nakuru\t\tgn:parentFeature=Country:Kenya
            Turkana\t\tgn:parentFeature=Country:Kenya
            [Region]
            East Africa\t\tcontains=Country:Kenya
            Lake Naivasha\t\tgn:parentFeature=Subdivision:Nakuru
            """;

    @Test
    void readsAliasesLanguagesAmbiguityAndAttributes() {
        Source source = source(
                "a",
                "# note\r\n[Variable]\r\nprecipitation\t?pr|降水@zh\tid=Variable:pr|unit=\"mm\"|skos:broader=Realm:atmos");
        assertThat(source.entities())
                .containsExactly(new Entity(
                        "variable/pr",
                        Terms.cg("Variable"),
                        List.of(Name.of("precipitation"), new Name("pr", "", true), new Name("降水", "zh", false)),
                        List.of(
                                Attribute.text(Terms.cg("unit"), "mm"),
                                Attribute.link(Terms.SKOS + "broader", "realm/atmos"))));
    }

    @Test
    void namesTheLineOfABadRow() {
        assertThatThrownBy(() -> source("a", "[Model]\nCESM2\t\tdevelopedBy=NCAR"))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("a.tsv, line 2: expected Class:Label");
    }

    @Test
    void theCuratedLabelAndLiteralsWinInEitherOrder() {
        Source curated = source("starter-lexicon", "[Variable]\nrain\t\tid=Variable:pr|unit=\"mm\"");
        Source imported = source("cmip", "[Variable]\n?Rain\tpr\tid=Variable:pr|unit=\"kg\"|standardName=\"flux\"");
        for (List<Source> sources : List.of(List.of(curated, imported), List.of(imported, curated))) {
            Vocabulary vocabulary = Vocabulary.of(sources);
            Entity rain = vocabulary.entity("variable/pr").orElseThrow();
            assertThat(rain.names()).containsExactly(Name.of("rain"), Name.of("Rain"), Name.of("pr"));
            assertThat(rain.attributes()).extracting(Attribute::value).containsExactly("mm", "flux");
            Entity published = vocabulary.published(imported).get(0);
            assertThat(published.label()).isEqualTo("rain");
            assertThat(published.attributes()).extracting(Attribute::value).containsExactly("flux");
        }
    }

    @Test
    void aNamesakeOfACuratedNameIsAmbiguousUnlessOnlyOneIsAnAcronym() {
        Vocabulary vocabulary = Vocabulary.of(List.of(
                source("starter-places", "[Region]\nRed Sea\n[Instrument]\nIASI"),
                source("starter-geonames", "[Subdivision]\nRed Sea\n[City]\nIasi")));
        assertThat(vocabulary.senses("red-sea"))
                .extracting(sense -> sense.entity().id() + " " + sense.name().ambiguous())
                .containsExactly("region/redsea false", "subdivision/redsea true");
        assertThat(vocabulary.senses("iasi"))
                .extracting(sense -> sense.name().ambiguous())
                .containsExactly(false, false);
    }

    @Test
    void findsTheAncestorsOfAMintedPlaceNearestFirst() {
        Entity minted = new Entity(
                "region/northernturkana",
                Places.REGION,
                List.of(Name.of("northern Turkana")),
                List.of(Attribute.link(Places.PARENT, "subdivision/turkana")));
        assertThat(Vocabulary.of(List.of(source("a", PLACES))).ancestors(minted))
                .extracting(Entity::id)
                .containsExactly("subdivision/turkana", "https://sws.geonames.org/192950/", "region/eastafrica");
    }

    @Test
    void publishesASubdivisionOnlyIfSomethingPublishedLinksToIt() {
        Source source = source("a", PLACES);
        Vocabulary vocabulary = Vocabulary.of(List.of(source));
        assertThat(vocabulary.published(source))
                .extracting(Entity::label)
                .containsExactly("Kenya", "East Africa", "Lake Naivasha", "Nakuru");
        assertThat(vocabulary.isPublished("subdivision/turkana")).isFalse();
        assertThat(vocabulary.ofType(Places.SUBDIVISION)).hasSize(2);
    }

    @Test
    void bytesKeepASourceWhateverTheOrderOfItsEntities() {
        Source source = source("a", PLACES);
        List<Entity> reversed = new ArrayList<>(source.entities());
        Collections.reverse(reversed);
        byte[] bytes = new Source("a", source.version(), source.licence(), source.origin(), reversed).toBytes();
        assertThat(bytes).isEqualTo(source.toBytes());
        assertThat(Source.fromBytes(bytes)).isEqualTo(source);
    }

    @Test
    void refusesBytesThatAreCutOff() {
        byte[] bytes = source("a", PLACES).toBytes();
        for (int length = 0; length < bytes.length; length++) {
            byte[] cut = Arrays.copyOf(bytes, length);
            assertThatThrownBy(() -> Source.fromBytes(cut)).isInstanceOf(InputException.class);
        }
    }

    @Property(tries = 200, seed = "1")
    void theIndexAgreesWithAScan(
            @ForAll @Size(max = 12) List<@CharRange(from = 'a', to = 'c') @StringLength(min = 1, max = 4) String> names,
            @ForAll @CharRange(from = 'a', to = 'c') @StringLength(min = 1, max = 3) String query) {
        Vocabulary vocabulary = Vocabulary.of(List.of(source("a", "[Model]\n" + String.join("\n", names))));
        assertThat(vocabulary.senses(query)).hasSize(names.contains(query) ? 1 : 0);
        assertThat(vocabulary.hasNameStartingWith(query))
                .isEqualTo(names.stream().anyMatch(name -> name.startsWith(query)));
    }

    private static Source source(String name, String list) {
        List<Entity> entities = new Lexicon().read(new TreeMap<>(Map.of(name + ".tsv", list)));
        return new Source(name, "1", Source.CC_BY, "https://example.org/", entities);
    }
}
