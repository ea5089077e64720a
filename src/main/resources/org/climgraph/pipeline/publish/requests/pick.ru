CLEAR SILENT GRAPH ${staged} ;
INSERT { GRAPH ${staged} { ?s ?p ?o } } WHERE { { SELECT ?s ?p ?o { GRAPH ${graph} { ?s ?p ?o } } LIMIT ${limit} } }
