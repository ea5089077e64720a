package org.climgraph.cli;

import org.climgraph.vocabulary.Catalogues;
import org.climgraph.vocabulary.Cmip;
import org.climgraph.vocabulary.Gcmd;
import org.climgraph.vocabulary.GeoNames;
import org.climgraph.vocabulary.Importer;
import org.climgraph.vocabulary.RdfVocabulary;
import org.climgraph.vocabulary.Ror;
import org.climgraph.vocabulary.esgf.Esgf;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The subcommands of {@code import} that only choose an importer. */
final class ImportSourceCommands {
    private ImportSourceCommands() {}

    @Command(name = "esgf", description = "What output the models have: Solr, Globus or STAC JSON, or intake-esm CSV.")
    static final class EsgfCommand extends SourceCommand {
        @Override
        Importer importer() {
            return new Esgf();
        }
    }

    @Command(
            name = "cmip",
            description = "CMIP6, CMIP5, CORDEX and obs4MIPs vocabularies and tables; CF standard names.")
    static final class CmipCommand extends SourceCommand {
        @Override
        Importer importer() {
            return new Cmip();
        }
    }

    @Command(name = "gcmd", description = "NASA's GCMD keywords, as CSV, JSON or RDF.")
    static final class GcmdCommand extends SourceCommand {
        @Override
        Importer importer() {
            return new Gcmd();
        }
    }

    @Command(
            name = "geonames",
            description = "GeoNames dumps up to allCountries, with their tables of names and areas.")
    static final class GeoNamesCommand extends SourceCommand {
        @Option(
                names = "--min-population",
                paramLabel = "N",
                description = "The smallest town to keep (default: ${DEFAULT-VALUE}).")
        private long smallestCity = GeoNames.SMALLEST_CITY;

        @Override
        Importer importer() {
            return new GeoNames(smallestCity);
        }
    }

    @Command(name = "ror", description = "Research organisations from ROR.")
    static final class RorCommand extends SourceCommand {
        @Override
        Importer importer() {
            return new Ror();
        }
    }

    @Command(name = "datasets", description = "Datasets from NASA's CMR, STAC collections, or your own CSV.")
    static final class DatasetsCommand extends SourceCommand {
        @Override
        Importer importer() {
            return new Catalogues();
        }
    }

    @Command(name = "rdf", description = "Any SKOS, OWL or RDF vocabulary.")
    static final class RdfCommand extends SourceCommand {
        @Option(
                names = "--class",
                paramLabel = "CLASS",
                description = "The class of things that have none of the ontology's (default: ${DEFAULT-VALUE}).")
        private String defaultClass = "Keyword";

        @Override
        Importer importer() {
            return new RdfVocabulary(schema(), defaultClass);
        }
    }
}
