package org.climgraph.bench;

import picocli.CommandLine.Command;

@Command(
        name = "generate",
        description = "Generates the papers and their store, unless they are there, and says where.")
final class GeneratePart extends Part {
    @Override
    void run(Workspace workspace) throws Exception {
        System.out.println("Papers: " + workspace.papers(options.papers));
        System.out.println("Store:  " + workspace.store(options.papers));
    }
}
