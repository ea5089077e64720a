# The graph has a version throughout, and so stays ours.
DELETE WHERE { GRAPH ${record} { ${graph} <http://rdfs.org/ns/void#triples> ?triples } } ;
INSERT DATA { GRAPH ${record} { ${graph} <http://purl.org/dc/terms/hasVersion> "${version}" } } ;
DELETE { GRAPH ${record} { ${graph} <http://purl.org/dc/terms/hasVersion> ?version } }
WHERE { GRAPH ${record} { ${graph} <http://purl.org/dc/terms/hasVersion> ?version } FILTER (STR(?version) != "${version}") } ;
INSERT DATA { GRAPH ${record} { ${graph} <http://rdfs.org/ns/void#triples> ${triples} } }
