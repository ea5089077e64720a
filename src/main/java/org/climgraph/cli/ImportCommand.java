package org.climgraph.cli;

import picocli.CommandLine.Command;

@Command(
        name = "import",
        description = "Adds a vocabulary or catalogue from files or, with none, from its official address.",
        subcommands = {
            ImportCandidatesCommand.class,
            ImportOpenAlexCommand.class,
            ImportEsgfCommand.class,
            ImportRemoveCommand.class,
        })
final class ImportCommand {}
