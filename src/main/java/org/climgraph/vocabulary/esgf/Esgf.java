package org.climgraph.vocabulary.esgf;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.InputFiles;
import org.climgraph.model.Entity;
import org.climgraph.vocabulary.Importer;
import org.climgraph.vocabulary.Source;
import org.climgraph.vocabulary.Vocabulary;

/** Imports ESGF's records from Solr, Globus and STAC JSON and from intake-esm catalogues. */
public final class Esgf implements Importer {
    private static final String ORIGIN = "https://esgf.llnl.gov/";
    private static final String TERMS_OF_USE = "https://pcmdi.llnl.gov/CMIP6/TermsOfUse/";

    @Override
    public List<Source> read(List<Path> files, Consumer<String> badRows) {
        // Codes are looked up in the starter alone, so that the order of imports does not matter.
        Vocabulary vocabulary = Vocabulary.starter();
        Coverage coverage = new Coverage(vocabulary);
        Backbone backbone = new Backbone(archive(files, coverage, badRows), vocabulary);
        List<Entity> entities = backbone.entities(coverage, badRows);
        return List.of(new Source("esgf", backbone.datasets() + " datasets", TERMS_OF_USE, ORIGIN, entities));
    }

    @Override
    public String address() {
        return "https://esgf-node.ornl.gov/esgf-1-5-bridge?project=CMIP6&project=CMIP5&project=CORDEX";
    }

    @Override
    public void download(Downloader downloader, String address, Path folder) {
        new Search(new Pages(downloader, folder), Search.REACH).fetch(address);
    }

    private static Archive archive(List<Path> files, Coverage coverage, Consumer<String> badRows) {
        Archive archive = new Archive();
        InputFiles.walk(files, file -> {
            if (file.isJson()) {
                JsonListings.read(file, archive, badRows);
            } else {
                Tables.read(file, archive, coverage, badRows);
            }
        });
        return archive;
    }
}
