INSERT { GRAPH ${merged} { ?s ?p ?o } } WHERE { GRAPH ${graph} { ?s ?p ?o } }
