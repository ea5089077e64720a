DELETE WHERE { GRAPH ${record} { ${graph} ?p ?o } }
