DELETE WHERE { GRAPH ${record} { ${merged} ?p ?o } } ;
INSERT DATA { GRAPH ${record} { ${record} <http://purl.org/dc/terms/source> "${owner}" } } ;
DELETE { GRAPH ${record} { ${record} ?p ?o } } WHERE { GRAPH ${record} { ${record} ?p ?o } FILTER (STR(?o) != "${owner}") }
