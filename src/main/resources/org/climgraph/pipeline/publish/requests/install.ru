INSERT { GRAPH ${graph} { ?s ?p ?o } } WHERE { GRAPH ${staged} { ?s ?p ?o } } ;
INSERT { GRAPH ${merged} { ?s ?p ?o } } WHERE { GRAPH ${staged} { ?s ?p ?o } }
