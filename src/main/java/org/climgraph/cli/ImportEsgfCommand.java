package org.climgraph.cli;

import org.climgraph.vocabulary.Importer;
import org.climgraph.vocabulary.esgf.Esgf;
import picocli.CommandLine.Command;

@Command(name = "esgf", description = "What output the models have: Solr, Globus or STAC JSON, or intake-esm CSV.")
final class ImportEsgfCommand extends SourceCommand {
    @Override
    Importer importer() {
        return new Esgf();
    }
}
