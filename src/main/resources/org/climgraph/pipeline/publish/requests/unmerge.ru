DELETE { GRAPH ${merged} { ?s ?p ?o } }
WHERE {
  GRAPH ${slice} { ?s ?p ?o }
  FILTER NOT EXISTS {
    GRAPH ?other { ?s ?p ?o }
    GRAPH ${record} { ?other <http://purl.org/dc/terms/hasVersion> ?version }
    FILTER (?other != ${graph})
  }
}
