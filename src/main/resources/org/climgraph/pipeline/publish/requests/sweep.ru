DELETE { GRAPH ${merged} { ?s ?p ?o } }
WHERE {
  GRAPH ${merged} { ?s ?p ?o }
  FILTER NOT EXISTS {
    GRAPH ?other { ?s ?p ?o }
    GRAPH ${record} { ?other <http://purl.org/dc/terms/hasVersion> ?version }
    FILTER (?other != ${merged})
  }
}
