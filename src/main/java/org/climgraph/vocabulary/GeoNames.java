package org.climgraph.vocabulary;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.fetch.Downloader;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;

/** Imports continents, countries, subdivisions, towns and natural features from GeoNames dump files. */
public final class GeoNames implements Importer {
    public static final long SMALLEST_CITY = 15_000;

    private final long smallestCity;

    /** @param smallestCity the population below which a town that is no capital is left out */
    public GeoNames(long smallestCity) {
        this.smallestCity = smallestCity;
    }

    @Override
    public List<Source> read(List<Path> files, Consumer<String> badRows) {
        Set<String> minted = Vocabulary.starter().ofType(Places.REGION).stream()
                .filter(region -> !Ids.isPublic(region.id()))
                .flatMap(region -> region.names().stream())
                .map(name -> name.text().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        GeoNamesRows rows = new GeoNamesRows(files, smallestCity, minted, badRows);
        if (rows.countries().isEmpty()
                && rows.subdivisions().isEmpty()
                && rows.features().isEmpty()) {
            throw new InputException(files.get(0) + ": no GeoNames places that pass the filter found");
        }
        return List.of(new Source(
                "geonames",
                rows.lastModified(),
                Source.CC_BY,
                address(),
                new GeoNamesPlaces(rows, Vocabulary.starter().ofType(Places.COUNTRY)).places()));
    }

    @Override
    public String address() {
        return "https://download.geonames.org/export/dump/";
    }

    @Override
    public void download(Downloader downloader, String address, Path folder) {
        Stream.of("countryInfo.txt", "admin1CodesASCII.txt", "allCountries.zip", "alternateNamesV2.zip")
                .forEach(new Downloads(downloader, address, folder)::file);
    }
}
