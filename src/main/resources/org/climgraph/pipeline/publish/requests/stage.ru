INSERT DATA { GRAPH ${staged} {
${triples}} }
