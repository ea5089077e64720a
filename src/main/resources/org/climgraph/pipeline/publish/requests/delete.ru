DELETE { GRAPH ${graph} { ?s ?p ?o } } WHERE { GRAPH ${staged} { ?s ?p ?o } }
