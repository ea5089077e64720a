package org.climgraph.cli;

import picocli.CommandLine.Command;

@Command(
        name = "import",
        description = "Adds a vocabulary or catalogue from files or, with none, from its official address.",
        subcommands = {
            ImportCandidatesCommand.class,
            ImportPreparedCommand.class,
            ImportOpenAlexCommand.class,
            ImportSourceCommands.EsgfCommand.class,
            ImportSourceCommands.CmipCommand.class,
            ImportSourceCommands.GcmdCommand.class,
            ImportSourceCommands.GeoNamesCommand.class,
            ImportSourceCommands.RorCommand.class,
            ImportSourceCommands.DatasetsCommand.class,
            ImportSourceCommands.RdfCommand.class,
            ImportRemoveCommand.class,
        })
final class ImportCommand {}
